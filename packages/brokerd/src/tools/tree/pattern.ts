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
