import { readTextFile } from "@boxmaker/servicekit";
import { parse as parseIni } from "ini";
import { parse as parseToml } from "smol-toml";
import { parse as parseYaml } from "yaml";
import type { Watch } from "./person.ts";

const PARSERS = {
  ini: parseIni,
  toml: parseToml,
  yaml: (text: string): unknown => parseYaml(text, { logLevel: "error" }),
  /** Python's kind: `:` may stand for `=`, and an indented line goes on with the value above it. */
  pip: (text: string): unknown =>
    parseIni(
      text
        .replace(/^\s*[#;].*$/gm, "")
        .replace(/\n+[ \t]+(?![\w-]+\s*(=|:\s))(?=\S)/g, " ")
        .replace(/^[ \t]*([\w-]+)\s*[:=]/gm, (_, key: string) => `${key.replaceAll("_", "-")}=`),
    ),
  /** Yarn 1's kind: a key, a space and a value. */
  yarn: (text: string): unknown => parseIni(text.replace(/^("[^"]+"|\S+)[ \t]+/gm, "$1=")),
};
export type Format = keyof typeof PARSERS;

export function readText(file: string, watch: Watch): string {
  watch(file);
  return (readTextFile(file).value ?? "").replaceAll("\r\n", "\n");
}

/** A file that is missing or broken sets nothing: its own program is the one to complain of it. */
export function readConfig(file: string, format: Format, watch: Watch): unknown {
  try {
    return PARSERS[format](readText(file, watch));
  } catch {
    return undefined;
  }
}

export function entriesOf(table: unknown): [string, unknown][] {
  return typeof table === "object" && table !== null ? Object.entries(table) : [];
}

export function at(table: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => entriesOf(inner).find(([name]) => name === key)?.[1], table);
}
