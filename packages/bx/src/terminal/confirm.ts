import { createInterface } from "node:readline/promises";

/** Without a terminal, nobody agrees. */
export async function agrees(question: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  using terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl-C and Ctrl-D reject, and are a no.
  return /^y(es)?$/i.test((await terminal.question(`${question} [y/N] `).catch(() => "")).trim());
}
