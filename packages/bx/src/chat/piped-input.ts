import { Socket } from "node:net";
import { BoxError } from "@boxmaker/bxcore";
import { note } from "../terminal/output.ts";

/** Escaped as JSON, this still fits in one message. */
const MAX_PIPED_BYTES = 4 * 1024 * 1024;
/** A pipe that was only inherited never speaks. */
const MAX_SILENCE_MS = 3000;

/**
 * Standard input, or nothing if it is a terminal or blank. Unless `patient`, a pipe that never speaks is given up on.
 * One that has begun is read to its end, because the model would take a part for the whole.
 * `onLate` is called if one that was given up on speaks after all, while this process lasts.
 */
export async function readPiped(patient: boolean, onLate: () => void): Promise<string | undefined> {
  const { stdin } = process;
  if (stdin.isTTY) return undefined;
  const chunks: Buffer[] = [];
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  let bytes = 0;
  let givenUp = false;
  const timer = setTimeout(() => {
    if (patient || bytes > 0) return note("Waiting for the end of standard input.");
    note(
      `Standard input was silent for ${MAX_SILENCE_MS / 1000} s; going on without it. --stdin waits for its end.`,
    );
    givenUp = true;
    resolve();
  }, MAX_SILENCE_MS);

  stdin.on("end", resolve).on("error", reject);
  stdin.on("data", (chunk: Buffer) => {
    if (givenUp) {
      stdin.destroy();
      return onLate();
    }
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes <= MAX_PIPED_BYTES) return;
    const remedy = "put it in a file for the agent to search";
    reject(
      new BoxError("too_large", `piped input may have at most ${MAX_PIPED_BYTES / 2 ** 20} MiB; ${remedy}`),
    );
  });
  try {
    await promise;
  } finally {
    clearTimeout(timer);
    if (givenUp && stdin instanceof Socket) stdin.unref();
    else stdin.destroy();
  }
  const text = Buffer.concat(chunks).toString();
  return text.trim() === "" ? undefined : text;
}
