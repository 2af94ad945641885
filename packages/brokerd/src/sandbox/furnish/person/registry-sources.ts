// Where each package manager keeps its registries, from the weakest setting to the strongest.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { at, entriesOf, type Format } from "./config-file.ts";
import { configFolder, type Environment, fromHome, pathFolders } from "./person.ts";

export type Manager = "npm" | "pnpm" | "yarn" | "pip" | "uv" | "cargo" | "go";

/** `main`, `extra`, an npm scope such as `@shop`, or the name of a Cargo registry; and its URLs as written. */
type Slots = [slot: string, value: unknown][];

export interface Source {
  readonly manager: Manager;
  readonly format: Format;
  readonly files: (env: Environment) => (string | undefined)[];
  readonly projectFiles: readonly string[];
  readonly slots: (config: unknown) => Slots;
}

function npmSlots(config: unknown): Slots {
  return entriesOf(config).flatMap(([key, value]): Slots => {
    const match = /^(?:(@[\w.~-]+):)?registry$/.exec(key);
    return match ? [[match[1] ?? "main", value]] : [];
  });
}

function uvSlots(config: unknown): Slots {
  const uv = at(config, "tool", "uv") ?? config;
  const indexes = entriesOf(at(uv, "index")).map(([, index]) => index);
  const urls = (main: boolean): unknown[] =>
    indexes.filter((index) => (at(index, "default") === true) === main).map((index) => at(index, "url"));
  return [
    ["main", [...urls(true), at(uv, "index-url")]],
    ["extra", [...urls(false), at(uv, "extra-index-url")].flat()],
  ];
}

function cargoSlots(config: unknown): Slots {
  const mirror = String(at(config, "source", "crates-io", "replace-with"));
  return [
    ["main", at(config, "source", mirror, "registry") ?? at(config, "registries", mirror, "index")],
    ...entriesOf(at(config, "registries")).map(([name, table]): Slots[0] => [name, at(table, "index")]),
  ];
}

/** npm's global file is under the prefix that Node is installed in. */
function nodePrefix(env: Environment): string {
  const node = pathFolders(env)
    .map((folder) => join(folder, "node"))
    .find((file) => existsSync(file));
  return node ? dirname(dirname(realpathSync(node))) : "/usr/local";
}

export const SOURCES: readonly Source[] = [
  {
    manager: "npm",
    format: "ini",
    files: (env) => [
      "/etc/npmrc",
      env.npm_config_globalconfig ?? env.NPM_CONFIG_GLOBALCONFIG ?? join(nodePrefix(env), "etc/npmrc"),
      env.npm_config_userconfig ?? env.NPM_CONFIG_USERCONFIG ?? "~/.npmrc",
    ],
    projectFiles: [".npmrc"],
    slots: npmSlots,
  },
  {
    manager: "pnpm",
    format: "ini",
    files: (env) => [join(configFolder(env), "pnpm/rc"), "~/Library/Preferences/pnpm/rc"],
    projectFiles: [],
    slots: npmSlots,
  },
  {
    manager: "pnpm",
    format: "yaml",
    files: (env) => [join(configFolder(env), "pnpm/config.yaml"), "~/Library/Preferences/pnpm/config.yaml"],
    projectFiles: ["pnpm-workspace.yaml"],
    slots: (config) => [
      ...npmSlots(config),
      ...entriesOf(at(config, "registries")).map(([key, url]): Slots[0] => [
        key === "default" ? "main" : key,
        url,
      ]),
    ],
  },
  { manager: "yarn", format: "yarn", files: () => ["~/.yarnrc"], projectFiles: [".yarnrc"], slots: npmSlots },
  {
    manager: "yarn",
    format: "yaml",
    files: () => ["~/.yarnrc.yml"],
    projectFiles: [".yarnrc.yml"],
    slots: (config) => [
      ["main", at(config, "npmRegistryServer")],
      ...entriesOf(at(config, "npmScopes")).map(([scope, table]): Slots[0] => [
        `@${scope}`,
        at(table, "npmRegistryServer"),
      ]),
    ],
  },
  {
    manager: "pip",
    format: "pip",
    files: (env) =>
      env.PIP_CONFIG_FILE === "/dev/null"
        ? []
        : [
            "/etc/xdg/pip/pip.conf",
            "/etc/pip.conf",
            "~/.pip/pip.conf",
            "~/Library/Application Support/pip/pip.conf",
            join(configFolder(env), "pip/pip.conf"),
            env.PIP_CONFIG_FILE,
          ],
    projectFiles: [],
    slots: (config) =>
      ["global", "install"].flatMap(
        (section): Slots => [
          ["main", at(config, section, "index-url")],
          ["extra", at(config, section, "extra-index-url")],
        ],
      ),
  },
  {
    manager: "uv",
    format: "toml",
    files: (env) => ["/etc/uv/uv.toml", env.UV_CONFIG_FILE ?? join(configFolder(env), "uv/uv.toml")],
    projectFiles: ["pyproject.toml", "uv.toml"],
    slots: uvSlots,
  },
  {
    manager: "cargo",
    format: "toml",
    files: (env) =>
      ["config.toml", "config"].map((name) => join(fromHome(env, env.CARGO_HOME || ".cargo"), name)),
    projectFiles: [".cargo/config.toml"],
    slots: cargoSlots,
  },
  {
    manager: "go",
    format: "ini",
    files: (env) => ["~/Library/Application Support/go/env", env.GOENV || join(configFolder(env), "go/env")],
    projectFiles: [],
    slots: (config) => [["main", at(config, "GOPROXY")]],
  },
];

/** Variables beat files. A group in a pattern is the slot. */
export const VARIABLES: readonly [name: RegExp, manager: Manager, slot: string][] = [
  [/^npm_config_(?:(@[\w.~-]+):)?registry$/i, "npm", "main"],
  [/^pnpm_config_registry$/i, "pnpm", "main"],
  [/^YARN_(?:NPM_REGISTRY_SERVER|REGISTRY)$/, "yarn", "main"],
  [/^PIP_INDEX_URL$/, "pip", "main"],
  [/^PIP_EXTRA_INDEX_URL$/, "pip", "extra"],
  [/^UV_(?:DEFAULT_INDEX|INDEX_URL)$/, "uv", "main"],
  [/^UV_(?:INDEX|EXTRA_INDEX_URL)$/, "uv", "extra"],
  [/^CARGO_REGISTRIES_(\w+)_INDEX$/, "cargo", "main"],
  [/^GOPROXY$/, "go", "main"],
];
