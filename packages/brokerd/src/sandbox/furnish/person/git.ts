import { execFile } from "node:child_process";
import { dirname, join, resolve } from "node:path";
import { configFolder, fromHome, type Person, pathFolders } from "./person.ts";

const GIT_LIMIT_MS = 5000;

export interface GitSetting {
  /** `system`, `global`, `local`, `worktree` or `command`. */
  readonly scope: string;
  readonly file: string;
  readonly key: string;
  readonly value: string;
}

export interface Remote {
  readonly name: string;
  /** Where it is on the web, with no user or password. For an SSH address, its usual HTTPS twin. */
  readonly url: string;
}

/** What git prints, or nothing where it is missing or fails. It is given no command that runs a hook or a helper. */
function git({ env, folder }: Person, args: string[]): Promise<string> {
  const { HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM, GIT_CONFIG_NOSYSTEM } = env;
  const PATH = pathFolders(env).join(":") || "/usr/bin";
  const options = {
    cwd: "/",
    env: { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM, GIT_CONFIG_NOSYSTEM },
    timeout: GIT_LIMIT_MS,
  };
  return new Promise((done) => {
    execFile("git", ["-C", folder ?? "/", ...args], options, (error, text) => done(error ? "" : text));
  });
}

/** Git's settings as they hold in the folder, weakest first. Git reads them, since `includeIf` is its to judge. */
export async function readGitSettings(person: Person): Promise<GitSetting[]> {
  const { env, folder = "/", watch } = person;
  const text = await git(person, ["config", "--list", "--null", "--show-scope", "--show-origin"]);
  const settings = [...text.matchAll(/([^\0]*)\0(?:file:)?([^\0]*)\0([^\0\n]*)(?:\n([^\0]*))?\0/g)].map(
    ([, scope = "", file = "", key = "", value = "true"]) => ({
      scope,
      file: resolve(folder, file),
      key,
      value,
    }),
  );
  watch(fromHome(env, env.GIT_CONFIG_GLOBAL ?? ".gitconfig"));
  watch(join(configFolder(env), "git/config"));
  watch(join(folder, ".git/config"));
  for (const { file, key, value } of settings) {
    watch(file);
    if (!/^include(if\..*)?\.path$/.test(key)) continue;
    watch(value.startsWith("~") ? fromHome(env, value) : resolve(dirname(file), value));
  }
  return settings;
}

/** The remotes of the folder's repository that are on a server, after any `insteadOf`. */
export async function readRemotes(person: Person): Promise<Remote[]> {
  const lines = (await git(person, ["remote", "--verbose"])).matchAll(/^(\S+)\t(.+?) \((?:fetch|push)\)/gm);
  return [...lines].flatMap(([, name = "", address = ""]) => {
    const ssh = !/^https?:\/\//i.test(address);
    const [, host, path] =
      /^(?:git\+)?ssh:\/\/(?:[^@/]*@)?([^/:]+)(?::\d+)?\/(.*)$/.exec(address) ??
      /^(?:[^@/]*@)?([^/:]+):(?!\/\/|:)\/?(.*)$/.exec(address) ??
      [];
    const url = URL.parse(ssh ? (host ? `https://${host}/${path}` : "") : address);
    return url ? [{ name, url: `${url.origin}${url.pathname}` }] : [];
  });
}
