// What each installed package manager uses where nothing is set. Nothing here goes to the network.
import { execFile } from "node:child_process";
import { globSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fromHome, type Person, type Registry, urlsIn } from "@boxmaker/brokerd/person";
import { readTextFile } from "@boxmaker/servicekit";

const ANSWER_LIMIT_MS = 10_000;

const PIP_INDEX =
  "from pip._internal.models.index import PyPI as p; print(p.simple_url, 'https://' + p.file_storage_domain)";

/** Each prints its registry, then any other place that it takes files from. */
const QUESTIONS: readonly [manager: Registry["manager"], program: string, ...args: string[]][] = [
  ["npm", "npm", "config", "get", "registry"],
  ["yarn", "yarn", "config", "get", "registry"],
  ["pip", "python3", "-I", "-c", PIP_INDEX],
  ["go", "go", "env", "GOPROXY"],
];

const OFFLINE = {
  npm_config_update_notifier: "false",
  npm_config_logs_max: "0",
  COREPACK_ENABLE_NETWORK: "0",
  GOTOOLCHAIN: "local",
};

export interface DefaultRegistry {
  readonly manager: Registry["manager"];
  readonly urls: readonly string[];
}

export async function defaultRegistries(
  person: Person,
  set: readonly Registry[],
): Promise<DefaultRegistry[]> {
  const isUnset = (manager: string): boolean =>
    !set.some((registry) => registry.manager === manager && registry.slot === "main" && !registry.inProject);
  const asked = QUESTIONS.filter(([manager]) => isUnset(manager)).map(
    async ([manager, program, ...args]) => ({
      manager,
      urls: urlsIn(await answerOf(person, program, args)),
    }),
  );
  return [...(await Promise.all(asked)), ...(isUnset("cargo") ? cargoCaches(person) : [])];
}

/** Asked outside the project, whose files can choose the program that answers. */
function answerOf({ env }: Person, program: string, args: string[]): Promise<string> {
  const options = { cwd: "/", env: { ...env, ...OFFLINE }, timeout: ANSWER_LIMIT_MS };
  return new Promise((done) => execFile(program, args, options, (error, text) => done(error ? "" : text)));
}

/** Cargo has no command that prints its default, but its cache is named for each index that it has used. */
function cargoCaches({ env }: Person): DefaultRegistry[] {
  const cwd = join(fromHome(env, env.CARGO_HOME || ".cargo"), "registry/index");
  return globSync("index.*-*/config.json", { cwd }).map((file) => {
    const index = `https://${basename(dirname(file)).replace(/-\w+$/, "")}`;
    return { manager: "cargo", urls: [index, ...cargoDownloads(readTextFile(join(cwd, file)).value ?? "")] };
  });
}

/** Where an index's `config.json` says that crates are, up to its first `{marker}`. */
export function cargoDownloads(config: string): string[] {
  return urlsIn(/"dl"\s*:\s*"([^"{]*)/.exec(config)?.[1]);
}
