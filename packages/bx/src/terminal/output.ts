import {
  BoxError,
  type ErrorReply,
  errnoOf,
  messageOf,
  printableJson,
  printableLine,
} from "@boxmaker/bxcore";
import { EXIT } from "../exit.ts";
import { paint } from "./colour.ts";
import { wipeProgress } from "./progress.ts";

export interface OutputOptions {
  readonly json?: boolean;
}

/** `text` must be printable already. */
export function print(text: string): void {
  wipeProgress();
  process.stdout.write(`${text}\n`);
}

/** Progress and hints, which stay out of a pipe. `text` must be printable already. */
export function note(text: string): void {
  wipeProgress();
  // Unlike a write to the stream, this ignores a closed pipe.
  console.error(text);
}

/** Prints `data` as one line of JSON, or in words. */
export function report<Data>({ json }: OutputOptions, data: Data, inWords: (data: Data) => string): void {
  print(json ? printableJson(data) : inWords(data));
}

function errorOf(thrown: unknown): ErrorReply["error"] {
  return { code: thrown instanceof BoxError ? thrown.code : "internal_error", message: messageOf(thrown) };
}

export function reportFailure({ json }: OutputOptions, thrown: unknown): void {
  const error = errorOf(thrown);
  process.exitCode = error.code === "invalid_request" ? EXIT.usage : EXIT.failed;
  if (json) print(printableJson({ error }));
  else note(`${paint("red", "bx:", process.stderr)} ${printableLine(error.message)}`);
}

/** A reader that has seen enough, such as `head`, is no failure. */
export function endWhenOutputCloses(): void {
  process.stdout.on("error", (error) => {
    if (errnoOf(error) !== "EPIPE") reportFailure({}, error);
    process.exit();
  });
}
