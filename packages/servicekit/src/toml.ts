import { readFileSync, statSync } from "node:fs";
import { MAX_TOML_BYTES, messageOf, type Problem } from "@boxmaker/bxcore";
import { parse, TomlError } from "smol-toml";
import type { z } from "zod";

const MAX_PROBLEMS_PER_FILE = 20;
/** A parsed value takes up to 100 times the room of its text, so a limit on bytes alone would not guard the heap. */
const MAX_PARTS = 1_000_000;
/** Finding lines takes ten times as much again. */
const MAX_LOCATED_PARTS = 200_000;

/** Counts the marks of which one stands before each key and value, also where they are only text. */
function hasMorePartsThan(limit: number, text: string): boolean {
  return (
    text.length > limit &&
    !text
      .matchAll(/[.,=[]/g)
      .drop(limit)
      .next().done
  );
}

export type Checked<Value> =
  { value: Value; problems?: undefined } | { value?: undefined; problems: Problem[] };

/** A problem at a key, before its line is known. */
export interface KeyIssue {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** The text of a file that a person wrote, without any byte-order mark. */
export function readTextFile(file: string): Checked<string> {
  const wrong = (message: string): Checked<string> => ({ problems: [{ file, message }] });
  let bytes: Buffer;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return wrong("is not a regular file; move it away");
    if (stats.size > MAX_TOML_BYTES) return wrong(`is larger than ${MAX_TOML_BYTES / 2 ** 20} MiB; split it`);
    bytes = readFileSync(file);
  } catch (error) {
    return wrong(`cannot be read (${messageOf(error)}); check that it exists and that you may read it`);
  }
  try {
    return { value: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    return wrong("is not UTF-8 text; save it again with the encoding UTF-8");
  }
}

/** Parses TOML and checks it against a schema. Each problem names its line and key. */
export async function parseToml<Value>(
  file: string,
  text: string,
  schema: z.ZodType<Value>,
): Promise<Checked<Value>> {
  if (hasMorePartsThan(MAX_PARTS, text))
    return { problems: [{ file, message: `has over ${MAX_PARTS} keys, values and dots; split it` }] };
  let document: unknown;
  try {
    document = parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { problems: [syntaxProblem(file, text, error)] };
  }
  const checked = schema.safeParse(document);
  return checked.success
    ? { value: checked.data }
    : { problems: await locate(file, text, checked.error.issues) };
}

/** Gives each issue its line. The parser that keeps positions is slower, so it is loaded only now. */
export async function locate(file: string, text: string, issues: readonly KeyIssue[]): Promise<Problem[]> {
  const { lineFinder } = await import("./toml-lines.ts");
  const lineOf = lineFinder(hasMorePartsThan(MAX_LOCATED_PARTS, text) ? "" : text);
  return issues.slice(0, MAX_PROBLEMS_PER_FILE).map(({ path, message }) => ({
    file,
    line: lineOf(path),
    key: path.filter((part) => typeof part === "string").join(".") || undefined,
    message,
  }));
}

function syntaxProblem(file: string, text: string, error: TomlError): Problem {
  const source = text.split("\n")[error.line - 1] ?? "";
  const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "") ?? "";
  const key = /^\s*([\w.-]+)\s*[=:]/.exec(source)?.[1];
  return {
    file,
    line: error.line,
    key,
    message: `is not valid TOML (${cause}); ${syntaxFix(source, cause)}`,
  };
}

function syntaxFix(source: string, cause: string): string {
  if (/\r(?!$)/.test(source)) return "save the file with LF or CRLF line ends, not CR alone";
  if (source.startsWith("```")) return "remove the lines of backticks around the text";
  if (/[“”‘’]/.test(source)) return 'use straight quotes (") in place of curly ones';
  if (/[^\P{Z} ]|\p{Cf}/u.test(source)) return "retype the line, which holds an invisible character";
  if (cause.includes("redefine")) return "give each key once, and start each entry with its own header";
  if (cause.includes("escape")) return "put text with a backslash in single quotes";
  if (/^\s*[\w.-]+\s*:/.test(source)) return "write key = value";
  if (/=\s*(True|False|TRUE|FALSE)\b/.test(source)) return "write true and false in lower case";
  return "put text in quotes, and check the brackets and commas here and on the line before";
}
