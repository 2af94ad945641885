import { MAX_NATIVE_SEARCH_BYTES } from "../text/occurrences.ts";

export interface Pattern {
  readonly pattern: string;
  readonly literal?: boolean;
  readonly ignore_case?: boolean;
}

/** Throws a `SyntaxError` for a bad pattern. Compiling is cheap; only matching can run away. */
export function compilePattern({ pattern, literal, ignore_case }: Pattern): RegExp {
  const source = literal ? RegExp.escape(pattern) : pattern;
  const flags = ignore_case ? "i" : "";
  // Unicode mode refuses everyday spellings such as `\-` and a lone `{`, so it is on only where it is needed.
  return new RegExp(source, /\\[pPu]\{/.test(source) ? `${flags}u` : flags);
}

/** The plain characters that a pattern starts with, but for one that a quantifier may take away. */
const PLAIN_START = /^(?:\^|\\b)?((?:[\w "'#%&,/:;<=>@~-](?![*?{]))+)/;

/** Bytes that every match holds, where that is plain to see. A file without them need not be decoded. */
export function requiredBytes({ pattern, literal, ignore_case }: Pattern): Buffer | undefined {
  if (ignore_case || (!literal && pattern.includes("|"))) return undefined;
  const text = (literal ? /^([ -~]+)/ : PLAIN_START).exec(pattern)?.[1];
  return text === undefined ? undefined : Buffer.from(text.slice(0, MAX_NATIVE_SEARCH_BYTES));
}
