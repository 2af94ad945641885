import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Notice } from "./contents.ts";

const RULE = `\n\n${"-".repeat(80)}\n\n`;

/** The text of THIRD-PARTY-NOTICES.txt. */
export function writeUpNotices(notices: readonly Notice[]): string {
  const sections = new Map(
    notices.map(({ name, version, identifier = "see its text", text }) => [
      `${name} ${version}`,
      `${name} ${version} (${identifier})\n\n${text || "Its package names this licence and holds no text of it."}`,
    ]),
  );
  const preface = readFileSync(join(import.meta.dirname, "notices-preface.txt"), "utf8").trim();
  return `${[preface, ...[...sections.values()].sort()].join(RULE)}\n`;
}
