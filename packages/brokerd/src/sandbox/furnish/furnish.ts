import { globSync } from "node:fs";
import { join } from "node:path";
import { type Settings, secretFilesOf } from "@boxmaker/bxcore";
import { expandPath, type Home } from "@boxmaker/servicekit";
import { isWithin } from "../../policy/controls.ts";
import { realPathOrSame } from "../../policy/real-path.ts";
import type { Furnishings, Mounts } from "../contract.ts";
import { npmrc, passedVariables, registryVariables } from "./environment.ts";
import { type GitHabits, gitConfig, gitIgnores, readGitHabits } from "./git-files.ts";
import { closedToOthers, credentialsIn, holdsToken } from "./kept-out.ts";
import { STAND_IN } from "./person/path-tokens.ts";
import { type Environment, fromHome, homeOf, type Person, pathFolders } from "./person/person.ts";
import { type Registry, readRegistries } from "./person/registries.ts";
import { Remembered } from "./remembered.ts";
import { around, systemFolders } from "./system.ts";
import { Toolchains } from "./toolchains.ts";
import { follow, outermost } from "./trail.ts";

/** pyenv rewrites its shims after each `pip install`, and fails the install where they are read-only. */
const PYENV_HOOK = { "pyenv.d/exec/no-rehash.bash": "pyenv-rehash() { :; }\nexport -f pyenv-rehash\n" };

interface Question {
  /** The person's own. */
  readonly env: Environment;
  readonly settings: Settings;
  readonly home: Home;
  readonly sandboxHome: string;
  readonly view: Mounts;
  /** Variables whose real values the proxy adds. */
  readonly standIns: readonly string[];
  /** Whether a grant names `localhost`, which then means this machine and not the sandbox. */
  readonly namesLocalhost: boolean;
}

interface Found extends Omit<Furnishings, "files"> {
  readonly git: GitHabits;
  readonly registries: readonly Registry[];
}

const found = new Remembered<Found>();
const closedInEtc = new Remembered<string[]>();

/** What a sandbox needs besides its grants. It only reads. */
export async function furnish(q: Question): Promise<Furnishings> {
  const { env, settings, home, sandboxHome, view } = q;
  const { toolchain = [], pass_env = [], env: set = {} } = settings.sandbox ?? {};
  const folder = view.writable.find((path) => path !== sandboxHome);
  const { git, registries, ...tools } = await found.get([env, home.root, view.writable, toolchain], (watch) =>
    find({ env, folder, watch }, q),
  );
  const closed = await closedInEtc.get("/etc", (watch) => closedToOthers(realPathOrSame("/etc"), watch));
  const controls = [home.root, ...secretFilesOf(settings).map((file) => expandPath(file, home.root))];
  const hidden = [...closed, ...tools.hidden, ...controls.flatMap((path) => follow(path, [])?.real ?? [])];
  const direct = q.namesLocalhost ? "" : "localhost";
  return {
    readable: tools.readable,
    hidden: outermost(hidden.filter((path) => isWithin(tools.readable, path))),
    env: {
      ...tools.env,
      ...registryVariables(registries),
      HOME: sandboxHome,
      NO_PROXY: direct,
      no_proxy: direct,
      ...(tools.env.PYENV_ROOT && { PYENV_HOOK_PATH: "{files}/pyenv.d" }),
      NPM_CONFIG_USERCONFIG: "{files}/npmrc",
      // In the system's place, so that `git config --global` still works inside.
      GIT_CONFIG_SYSTEM: "{files}/gitconfig",
      // `{files}` is known only to variables.
      GIT_CONFIG_COUNT: "1",
      GIT_CONFIG_KEY_0: "core.excludesFile",
      GIT_CONFIG_VALUE_0: "{files}/gitignore",
      ...Object.fromEntries(pass_env.flatMap((name) => (env[name] === undefined ? [] : [[name, env[name]]]))),
      ...set,
      ...Object.fromEntries(q.standIns.map((name) => [name, STAND_IN])),
    },
    files: {
      gitconfig: gitConfig(git, settings.credential ?? []),
      gitignore: gitIgnores(git, view),
      npmrc: `${npmrc(registries)}prefix=${JSON.stringify(join(sandboxHome, ".local"))}\n`,
      ...(tools.env.PYENV_ROOT && PYENV_HOOK),
    },
  };
}

async function find(person: Person, { settings, home, sandboxHome, view }: Question): Promise<Found> {
  const { env, watch } = person;
  const sandboxHomes = realPathOrSame(home.sandboxHomes);
  const unsafe = [...view.writable, sandboxHome, sandboxHomes, realPathOrSame(home.root)];
  const apart = [realPathOrSame(homeOf(env)), sandboxHomes];
  const system = systemFolders(apart);
  const tools = new Toolchains(person, { system, unsafe });
  const named = (settings.sandbox?.toolchain ?? [])
    .flatMap((pattern) => {
      watch(fromHome(env, pattern.replace(/[^/]*[*?[{].*/, "")));
      return pattern.startsWith("**") ? [] : globSync(pattern.replace(/^~\/*/, "./"), { cwd: homeOf(env) });
    })
    .flatMap((path) => follow(fromHome(env, path), unsafe)?.real ?? [])
    .filter((real) => real !== "/" && !isWithin([real], apart[0] ?? "/"))
    .flatMap((real) => around(real, apart));
  const registries = readRegistries(person);
  // No variable can set Cargo's mirror. It finds this file by itself from a project under the home.
  const mirrors = registries
    .filter(
      ({ manager, slot, source }) => manager === "cargo" && slot === "main" && !holdsToken(source, watch),
    )
    .flatMap(({ source, inProject }) => (inProject ? [] : (follow(source, unsafe)?.real ?? [])));
  const readable = outermost([...system, ...tools.readable, ...named, ...mirrors]);

  const inside = (path: string): string | undefined => {
    const real = follow(path, unsafe)?.real;
    if (real === undefined) return isWithin(view.writable, path) ? path : undefined;
    return isWithin([...readable, ...view.readable], real) ? real : undefined;
  };
  const path = [...new Set(pathFolders(env).flatMap((folder) => inside(folder) ?? []))];
  const ownBins = [".local/bin", ".cargo/bin", "go/bin"].map((name) => join(sandboxHome, name));
  // Git is run out here, so it must not be one that a sandbox could have left on the PATH.
  const PATH = path
    .filter((folder) => !isWithin(unsafe, folder) && !folder.includes("/node_modules/"))
    .join(":");
  return {
    readable,
    hidden: credentialsIn(outermost([...tools.readable, ...named]), [...tools.bins], watch),
    env: {
      ...passedVariables(env, inside),
      ...tools.env,
      PATH: [...new Set([...path, "/usr/bin", "/bin", ...ownBins])].join(":"),
    },
    git: await readGitHabits({ ...person, env: { ...env, PATH } }, unsafe),
    registries,
  };
}
