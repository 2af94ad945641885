import { BoxError } from "@boxmaker/bxcore";
import { note } from "../terminal/output.ts";

/** Escaped as JSON, this still fits in one message. */
const MAX_PIPED_BYTES = 4 * 1024 * 1024;
/** A pipe that was only inherited never speaks. One that has begun may have a slow program behind it. */
const MAX_SILENCE_MS = { atFirst: 3000, later: 15_000 };

/** Standard input, or nothing if it is a terminal or blank. Unless `patient`, a silent pipe is given up on. */
export async function readPiped(patient: boolean): Promise<string | undefined> {
  const { stdin } = process;
  if (stdin.isTTY) return undefined;
  const chunks: Buffer[] = [];
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  let bytes = 0;
  let timer: NodeJS.Timeout | undefined;

  function giveUpAfter(ms: number): void {
    clearTimeout(timer);
    if (patient) return;
    timer = setTimeout(() => {
      const taken = bytes === 0 ? "without it" : "with what has come";
      note(`Standard input was silent for ${ms / 1000} s; going on ${taken}. --stdin waits for its end.`);
      resolve();
    }, ms);
  }

  giveUpAfter(MAX_SILENCE_MS.atFirst);
  stdin.on("end", resolve).on("error", reject);
  stdin.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    bytes += chunk.length;
    giveUpAfter(MAX_SILENCE_MS.later);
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
    stdin.destroy();
  }
  const text = Buffer.concat(chunks).toString();
  return text.trim() === "" ? undefined : text;
}
