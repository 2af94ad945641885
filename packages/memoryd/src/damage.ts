import { BoxError } from "@boxmaker/bxcore";

/** A model may read this, so it names the file and not the place of Boxmaker's home. */
export function damaged(file: string, why: string, cause?: unknown): BoxError {
  const message = `memory/${file} cannot be used and is left as it is: ${why}`;
  return new BoxError("memory_damaged", `${message}; see docs/runbook.md#memory-damaged`, { cause });
}
