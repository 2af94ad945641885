import { chmodSync, readFileSync, realpathSync, statSync } from "node:fs";
import { BoxError } from "@boxmaker/bxcore";
import { readTextFile, replaceDurably } from "@boxmaker/servicekit";
// The package's main file is UMD, whose requires no bundler can follow.
import {
  applyEdits,
  modify,
  type ParseError,
  parse,
  printParseErrorCode,
} from "jsonc-parser/lib/esm/main.js";
import { type Client, clientOf } from "./clients.ts";

const BOM = "\uFEFF";

/** A client's config as it was read. */
export interface ConfigFile {
  readonly path: string;
  readonly bytes: Buffer;
  readonly text: string;
  readonly client: Client;
  readonly servers: Readonly<Record<string, unknown>>;
}

export function readConfig(path: string): ConfigFile {
  const { value: text, problems } = readTextFile(path);
  if (problems) throw invalid(`${path} ${problems[0]?.message}`);
  const document: unknown = parse(text, [], { allowTrailingComma: true });
  const client = clientOf(path, isTable(document) ? document : {});
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: !client.comments, allowTrailingComma: client.comments });
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    const cause = printParseErrorCode(errors[0].error);
    throw invalid(`${path}:${line} is not JSON that ${client.name} can read (${cause}); mend that line`);
  }
  const servers = client.at.reduce((table, key) => (isTable(table) ? table[key] : undefined), document);
  if (!isTable(servers))
    throw invalid(`${path} has no "${client.at.join(".")}" object; name the file that lists the MCP servers`);
  return { path, bytes: readFileSync(path), text, client, servers };
}

/** The text with these servers set, or removed where the value is `undefined`. The rest stays as it was typed. */
export function editedText(
  { bytes, text, client }: ConfigFile,
  changes: readonly [string, unknown][],
): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = {
    insertSpaces: !indent.startsWith("\t"),
    tabSize: indent.length,
    eol: text.includes("\r\n") ? "\r\n" : "\n",
  };
  const edited = changes.reduce(
    (now, [name, value]) => applyEdits(now, modify(now, [...client.at, name], value, { formattingOptions })),
    text,
  );
  return bytes.toString().startsWith(BOM) ? BOM + edited : edited;
}

/** Keeps the file's mode, and any link to it. */
export function writeConfig({ path }: ConfigFile, text: string): void {
  const real = realpathSync(path);
  const { mode } = statSync(real);
  replaceDurably(real, text);
  chmodSync(real, mode);
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function invalid(message: string): BoxError {
  return new BoxError("invalid_request", message);
}
