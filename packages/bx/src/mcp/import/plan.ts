import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { BoxError, canonicalJson, messageOf, Settings } from "@boxmaker/bxcore";
import { defaultHomeRoot, type Home, parseToml, readSettingsText } from "@boxmaker/servicekit";
import { parse, stringify } from "smol-toml";
import { type ConfigFile, editedText } from "./config-file.ts";
import { type Entry, entryOf } from "./entry.ts";

/** What the client calls the bridge. */
const BRIDGE = "boxmaker";

export interface Move extends Entry {
  /** Its name in the client's config. */
  readonly was: string;
  /** False if brokerd.toml has this very server, from another config or an import that was cut short. */
  readonly adds: boolean;
  readonly grant: { readonly file: string; readonly text: string } | undefined;
}

/** Everything that an import would write. Making it changes nothing. */
export interface Plan {
  readonly config: ConfigFile;
  readonly moves: readonly Move[];
  readonly left: readonly { readonly name: string; readonly why: string }[];
  readonly backup: string;
  readonly settings: { readonly before: string; readonly after: string };
  readonly configText: string;
}

export async function planImport(home: Home, config: ConfigFile): Promise<Plan> {
  const { value: before = "", problems } = readSettingsText(home);
  if (problems) throw new BoxError("config_invalid", `${home.settings} ${problems[0]?.message}`);
  await checkSettings(home, before, "is wrong as it stands");
  const tables = [parse(before).mcp ?? []].flat() as Entry["table"][];
  const moves: Move[] = [];
  const left: { name: string; why: string }[] = [];
  const given = Object.entries(config.servers);
  for (const [was, server] of given.filter(([, one]) => !isBridge(one))) {
    try {
      const entry = entryOf(was, server, config.client);
      const adds = isNew(home, entry, [...tables, ...moves.map(({ table }) => table)]);
      moves.push({ ...entry, was, adds, grant: adds ? grantFor(home, entry.name) : undefined });
    } catch (error) {
      left.push({ name: was, why: messageOf(error) });
    }
  }

  const added = moves.filter(({ adds }) => adds).map(({ table }) => table);
  const after = added.length > 0 ? `${before}${before && "\n"}${stringify({ mcp: added })}` : before;
  await checkSettings(home, after, "would be wrong with these servers added");
  const changes = moves.map(({ was }): [string, unknown] => [was, undefined]);
  if (!given.some(([, server]) => isBridge(server))) {
    if (Object.hasOwn(config.servers, BRIDGE))
      throw new BoxError("invalid_request", `${config.path} has another server named ${BRIDGE}; rename it`);
    changes.unshift([BRIDGE, bridgeEntry(home, config)]);
  }
  const backup = join(
    home.root,
    "backups",
    `${hash("sha256", config.bytes).slice(0, 16)}-${basename(config.path)}`,
  );
  return {
    config,
    moves,
    left,
    backup,
    settings: { before, after },
    configText: editedText(config, changes),
  };
}

async function checkSettings(home: Home, text: string, fault: string): Promise<void> {
  const [problem] = (await parseToml(home.settings, text, Settings)).problems ?? [];
  if (!problem) return;
  const cause = `${problem.key ?? "it"} ${problem.message}`;
  throw new BoxError(
    "config_invalid",
    `${home.settings} ${fault}: ${cause}; see docs/runbook.md#config-invalid`,
  );
}

/** Throws if its name, or a file for its keys, is another server's. */
function isNew(home: Home, { name, table, keys }: Entry, tables: readonly Entry["table"][]): boolean {
  const namesake = tables.find((other) => `${other.name}`.toLowerCase() === name.toLowerCase());
  if (namesake && canonicalJson(namesake) !== canonicalJson(table))
    throw new Error(`brokerd.toml has another server named ${name}; rename this one, and import again`);
  for (const { file, value } of keys) {
    const path = join(home.root, file);
    if (existsSync(path) && readFileSync(path, "utf8").trim() !== value)
      throw new Error(`${path} holds another key; remove it or rename this server, and import again`);
  }
  return !namesake;
}

/** Nothing if the name is taken: two grants of one name would deny everything. */
function grantFor(home: Home, server: string): Move["grant"] {
  const name = `mcp-${server}`;
  const file = join(home.grants, `${name}.toml`);
  const files = existsSync(home.grants)
    ? readdirSync(home.grants).filter((one) => one.endsWith(".toml"))
    : [];
  const named = new RegExp(`["']${name}["']`, "i");
  if (existsSync(file) || files.some((one) => named.test(readFileSync(join(home.grants, one), "utf8"))))
    return undefined;
  const text = `# Written by bx mcp import, and yours to edit. Every call waits for you, and its result is untrusted.
# A call that this grant matches always asks. To let some tools through, list here only those that should
# still ask, and give the others a grant of their own. bx mcp list names the tools.
[[grant]]
name = "${name}"
tool = "${server}.*"
mode = "ask"
`;
  return { file, text };
}

function isBridge(server: unknown): boolean {
  const { command, args } = Object(server);
  const words: unknown[] = [command, args].flat();
  return words.some((word, at) => /(^|\/)bx(\.cjs)?$/.test(`${word}`) && words[at + 1] === "mcp");
}

/** A project's file is shared, so it names `bx` where it can. A desktop app has no shell's PATH. */
function bridgeEntry(home: Home, { client }: ConfigFile): unknown {
  const onPath = process.env.PATH?.split(delimiter).some((folder) => existsSync(join(folder, "bx")));
  const [command, ...args] =
    client.project && onPath
      ? ["bx", "mcp"]
      : [process.execPath, realpathSync(process.argv[1] as string), "mcp"];
  return {
    type: "stdio",
    command,
    args,
    ...(home.root !== defaultHomeRoot() && { env: { BX_HOME: home.root } }),
  };
}
