import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Random } from "../workload/random.ts";
import type { Sizes } from "./sizes.ts";

const FILES_PER_FOLDER = 100;
const LINES = 1024;
const LINES_PER_FILE = 10;
const WORDS_PER_LINE = 8;

/** In the last small file, and on the last line of the large one. Generated words have no capitals. */
export const NEEDLE = "THE-NEEDLE";

/** Fills `workspace` with small files under `src/`, and `large.txt`. Returns the lines of that. */
export function writeWorkspace(workspace: string, random: Random, { files, fileBytes }: Sizes): number {
  const lines = Array.from({ length: LINES }, () => `${sentence(random)}\n`);
  const text = (length: number): string => Array.from({ length }, () => random.pick(lines)).join("");
  for (let at = 0; at < files; at++) {
    const folder = join(workspace, "src", `part-${Math.floor(at / FILES_PER_FOLDER)}`);
    if (at % FILES_PER_FOLDER === 0) mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `file-${at}.ts`), text(LINES_PER_FILE) + (at === files - 1 ? NEEDLE : ""));
  }
  const count = Math.round((fileBytes * LINES) / lines.join("").length);
  writeFileSync(join(workspace, "large.txt"), `${text(count)}${NEEDLE}\n`);
  return count + 1;
}

/** A file for `bx memory import`. The last note alone holds the needle. */
export function writeNotes(file: string, random: Random, { notes }: Sizes): void {
  const texts = Array.from({ length: notes }, (_, at) => (at === notes - 1 ? NEEDLE : sentence(random)));
  writeFileSync(file, texts.map((text) => JSON.stringify({ text })).join("\n"));
}

function sentence(random: Random): string {
  return Array.from({ length: WORDS_PER_LINE }, () => random.word()).join(" ");
}
