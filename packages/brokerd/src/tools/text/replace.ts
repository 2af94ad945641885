import { BoxError } from "@boxmaker/bxcore";
import { MAX_FILE_BYTES } from "../files/replace-file.ts";

const MAX_REPLACEMENTS = 1_000_000;

export interface Edit {
  readonly content: Uint8Array;
  readonly old: string;
  readonly new: string;
  readonly all: boolean;
}

export interface Edited {
  readonly content: Uint8Array;
  readonly replaced: number;
}

/** One character for each byte, so that string methods work and invalid UTF-8 comes back as it was. */
function byteString(data: Uint8Array | string): string {
  return Buffer.from(data).toString("latin1");
}

/**
 * Unless `old` spells out a CR, LF stands for either line end, and `new` takes the kind that it replaces.
 * No error quotes the file: a grant to edit is not a grant to read.
 */
export function replaceText(edit: Edit): Edited {
  const [text, old, given] = [byteString(edit.content), byteString(edit.old), byteString(edit.new)];
  const exact = old.includes("\r") || !text.includes("\r\n");
  // Overlapping matches make a single edit ambiguous, but only one of them can be replaced.
  const starts = findAll(exact ? text : text.replace(/\r\n/g, "\n"), old, edit.all ? old.length : 1);
  if (starts.length === 0) {
    throw new BoxError("no_match", "`old` is not in the file; it must match exactly, white space too");
  }
  if (starts.length > 1 && !edit.all) {
    throw new BoxError("ambiguous_match", "`old` matches more than once; add text around it, or set `all`");
  }
  if (starts.length > MAX_REPLACEMENTS) {
    throw new BoxError("too_large", `one edit makes at most ${MAX_REPLACEMENTS} replacements`);
  }

  const place = exact ? (position: number): number => position : withCarriageReturns(text);
  const withCrlf = exact ? given : given.replace(/\r?\n/g, "\r\n");
  const fileUsesCrlf = text[text.indexOf("\n") - 1] === "\r";
  let [result, done] = ["", 0];
  for (const start of starts) {
    const [from, to] = [place(start), place(start + old.length)];
    const usesCrlf = old.includes("\n") ? to - from > old.length : fileUsesCrlf;
    result += text.slice(done, from) + (usesCrlf ? withCrlf : given);
    done = to;
    if (result.length > MAX_FILE_BYTES) break;
  }
  result += text.slice(done);
  if (result.length > MAX_FILE_BYTES) {
    throw new BoxError("too_large", `the file would grow past ${MAX_FILE_BYTES} bytes`);
  }
  return { content: Buffer.from(result, "latin1"), replaced: starts.length };
}

function findAll(text: string, wanted: string, step: number): number[] {
  const starts: number[] = [];
  for (let at = text.indexOf(wanted); at !== -1; at = text.indexOf(wanted, at + step)) {
    if (starts.push(at) > MAX_REPLACEMENTS) break;
  }
  return starts;
}

/** Maps rising positions in the text with CRLF read as LF to positions in the text itself. */
function withCarriageReturns(text: string): (position: number) => number {
  let [passed, next] = [0, text.indexOf("\r\n")];
  return (position) => {
    for (; next !== -1 && next < position + passed; passed++) next = text.indexOf("\r\n", next + 2);
    return position + passed;
  };
}
