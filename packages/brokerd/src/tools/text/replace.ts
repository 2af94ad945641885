import { BoxError } from "@boxmaker/bxcore";
import { notText } from "../files/failures.ts";
import { MAX_WHOLE_FILE_BYTES, readWhole } from "../files/read-range.ts";
import { looksBinary } from "./binary.ts";
import { holdsGitToken } from "./git-token.ts";
import { CR, LF } from "./line-ends.ts";
import { occurrences } from "./occurrences.ts";
import { holdsPrivateKey } from "./private-key.ts";

const MAX_REPLACEMENTS = 1_000_000;

interface Change {
  readonly old: string;
  readonly new: string;
  readonly all: boolean;
}

export interface Edited {
  readonly content: Uint8Array;
  readonly replaced: number;
}

/** Whether `old` matches tells of the content, so a private key or token is reported before anything is tried. */
export async function editedFile(
  {
    fd,
    size,
    path,
    ...change
  }: Change & { readonly fd: number; readonly size: number; readonly path: string },
  reportKey: (path: string) => Promise<void>,
): Promise<Edited> {
  const content = readWhole(fd, size, path);
  if (looksBinary(content)) throw notText(path);
  if (holdsPrivateKey(content) || holdsGitToken(path, content)) await reportKey(path);
  return replaceText({ content, ...change });
}

/**
 * Unless `old` spells out a CR, LF stands for any line end, and `new` takes the kind that it replaces.
 * No error quotes the file: a grant to edit is not a grant to read.
 */
export function replaceText(edit: Change & { readonly content: Buffer }): Edited {
  const { content, all } = edit;
  const spelt = edit.old.includes("\r");
  const firstLf = content.indexOf(LF);
  const onlyCr = !spelt && firstLf === -1 && content.includes(CR);
  const eitherEnd = !spelt && firstLf !== -1;
  const ended = (text: string, end: string): Buffer => Buffer.from(text.replace(/\r?\n/g, end));
  const old = onlyCr ? ended(edit.old, "\r") : Buffer.from(edit.old);
  const given = onlyCr ? ended(edit.new, "\r") : Buffer.from(edit.new);

  // Overlapping matches make a single edit ambiguous, but only one of them can be replaced.
  const found = occurrences(content, { bytes: old, eitherEnd, overlapping: !all });
  const places = [...found.take(all ? MAX_REPLACEMENTS + 1 : 2)];
  if (places.length === 0) {
    throw new BoxError("no_match", "`old` is not in the file; it must match exactly, white space too");
  }
  if (places.length > 1 && !all) {
    throw new BoxError("ambiguous_match", "`old` matches more than once; add text around it, or set `all`");
  }
  if (places.length > MAX_REPLACEMENTS) {
    throw new BoxError("too_large", `one edit makes at most ${MAX_REPLACEMENTS} replacements`);
  }

  const withCrlf = ended(edit.new, "\r\n");
  const spansLines = old.includes(LF);
  const replacementOf = (length: number): Buffer =>
    eitherEnd && (spansLines ? length > old.length : content[firstLf - 1] === CR) ? withCrlf : given;
  return { content: spliced(content, places, replacementOf), replaced: places.length };
}

function spliced(
  content: Buffer,
  places: readonly (readonly [number, number])[],
  replacementOf: (length: number) => Buffer,
): Buffer {
  const size = places.reduce(
    (sum, [from, to]) => sum + replacementOf(to - from).length - (to - from),
    content.length,
  );
  if (size > MAX_WHOLE_FILE_BYTES) {
    throw new BoxError("too_large", `the file would grow past ${MAX_WHOLE_FILE_BYTES} bytes`);
  }
  const result = Buffer.allocUnsafeSlow(size);
  let [read, written] = [0, 0];
  for (const [from, to] of places) {
    written += content.copy(result, written, read, from);
    written += replacementOf(to - from).copy(result, written);
    read = to;
  }
  content.copy(result, written, read);
  return result;
}
