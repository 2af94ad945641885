// The task: a trail of small files, each of which names the next, so no step can be skipped or overlapped.
import { hash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Run } from "../rig/run.ts";

const WORDS_IN_A_FILE = 30;

export const TOOL = "read_file";
/** A pointer is a path between these. The last file's is empty. JSON escapes neither. */
export const POINTER = { open: "[next:", close: "]" };

export interface Trail {
  readonly folder: string;
  readonly steps: number;
  readonly prompt: string;
  /** What the model says at the end, if it was sent every file, whole and in order. */
  readonly answer: string;
}

/** Follows a trail in a new conversation. */
export type Agent = (trail: Trail) => Promise<{ answer: string; ms: number }>;

export function answerTo(results: readonly string[]): string {
  return `${results.length} files, ${hash("sha256", JSON.stringify(results))}`;
}

export function makeTrail(run: Run, steps: number): Trail {
  const folder = run.folder();
  const paths = Array.from({ length: steps }, (_, at) => join(folder, `${run.random.word()}-${at}.txt`));
  const pointerTo = (at: number): string => `${POINTER.open}${paths[at] ?? ""}${POINTER.close}`;
  const contents = paths.map((path, at) => {
    const words = Array.from({ length: WORDS_IN_A_FILE }, () => run.random.word());
    const content = `${words.join(" ")}\n${pointerTo(at + 1)}\n`;
    writeFileSync(path, content);
    return content;
  });
  return { folder, steps, prompt: `Follow the trail. ${pointerTo(0)}`, answer: answerTo(contents) };
}
