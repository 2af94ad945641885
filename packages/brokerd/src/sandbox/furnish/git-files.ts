import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Credential, spellHost } from "@boxmaker/bxcore";
import { isWithin } from "../../policy/controls.ts";
import type { Mounts } from "../contract.ts";
import { readText } from "./person/config-file.ts";
import { readGitSettings } from "./person/git.ts";
import { configFolder, fromHome, type Person } from "./person/person.ts";
import { follow } from "./trail.ts";

/** Above this, git sends a probe before the push, and each POST would ask. Git reserves this much and uses less. */
const POST_BUFFER_BYTES = 500 * 2 ** 20;

/** Keys that hold no secret and need no key, helper or program from outside. */
const HARMLESS =
  /^((user|author|committer)\.(name|email)|init\.defaultbranch|pull\.(rebase|ff)|push\.(default|autosetupremote)|fetch\.prune|merge\.(conflictstyle|ff)|rebase\.auto(stash|squash)|rerere\.enabled|diff\.(algorithm|renames)|core\.(autocrlf|eol|quotepath|whitespace)|color\.ui|filter\.lfs\.\w+)$/;
/** A short name for a web host, with no user or password. */
const SHORTHAND = /^url\.https?:\/\/[^@]*\.insteadof$/;

type Setting = readonly [key: string, value: string];

export interface GitHabits {
  readonly settings: readonly Setting[];
  readonly ignores: string;
}

export async function readGitHabits(person: Person, unsafe: readonly string[]): Promise<GitHabits> {
  // A repository's own settings could name any file as its list of ignores, and have it copied in.
  const own = (await readGitSettings(person)).filter(
    ({ scope, file }) => (scope === "system" || scope === "global") && follow(file, unsafe),
  );
  const named = own.findLast(({ key }) => key === "core.excludesfile")?.value;
  const file = fromHome(person.env, named ?? join(configFolder(person.env), "git/ignore"));
  person.watch(file);
  return {
    settings: own
      .filter(({ key, value }) => HARMLESS.test(key) || (SHORTHAND.test(key) && !/:[^/]*@/.test(value)))
      .map(({ key, value }) => [key, value]),
    ignores: follow(file, unsafe) ? readText(file, person.watch) : "",
  };
}

export function gitConfig({ settings }: GitHabits, credentials: readonly Credential[]): string {
  const overHttps = credentials.flatMap(({ host }) =>
    [`git@${host.host}:`, `ssh://git@${host.host}/`, `ssh://git@${host.host}:22/`].map(
      (address): Setting => [`url.https://${spellHost(host)}/.insteadOf`, address],
    ),
  );
  const all: Setting[] = [
    ...settings,
    ...withoutUpstreams(settings),
    ["http.postBuffer", String(POST_BUFFER_BYTES)],
    ...overHttps,
  ];
  const quoted = (text: string): string => `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  return all
    .map(([key, value]) => {
      const [section, ...middle] = key.split(".");
      const name = middle.pop();
      return `[${section}${middle.length > 0 ? ` ${quoted(middle.join("."))}` : ""}]\n\t${name} = ${quoted(value)}\n`;
    })
    .join("");
}

/** Git notes a branch's upstream in the repository's config, which is read-only. These let it do without. */
function withoutUpstreams(own: readonly Setting[]): Setting[] {
  const push = own.findLast(([key]) => key === "push.default")?.[1] ?? "simple";
  return [
    ["push.default", ["simple", "upstream", "tracking"].includes(push) ? "current" : push],
    ["push.autoSetupRemote", "false"],
    ["branch.autoSetupMerge", "false"],
  ];
}

/** A masked file is a device, and `git add -A` stops at one unless it is ignored. */
export function gitIgnores({ ignores }: GitHabits, { writable, hidden }: Mounts): string {
  const masked = hidden.flatMap((path) => {
    const lines: string[] = [];
    for (let top = dirname(path); top !== "/" && isWithin(writable, top); top = dirname(top)) {
      if (!writable.includes(top) && !existsSync(join(top, ".git"))) continue;
      lines.push(
        `/${relative(top, path)
          .replace(/[\\*?[ ]/g, "\\$&")
          .replace(/[\r\n]/g, "?")}`,
      );
    }
    return lines;
  });
  return `${[ignores, "*.set-aside", ...masked].join("\n")}\n`;
}
