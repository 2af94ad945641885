// Building blocks for files that people write: letter case is forgiven and an error says how to mend it.
import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { canonicalTool } from "../builtins.ts";

/** What is wrong in a file, and where. */
export const Problem = z.object({
  file: z.string(),
  line: z.int().optional(),
  key: z.string().optional(),
  message: z.string(),
});
export type Problem = z.infer<typeof Problem>;

export function describeProblem({ file, line, key, message }: Problem): string {
  return `${file}${line === undefined ? "" : `:${line}`}: ${key === undefined ? "" : `${key}: `}${message}`;
}

/** The known word that `word` is probably a slip for. */
export function likelyMeant(word: string, known: readonly string[]): string | undefined {
  const near = closest(word.slice(0, 64), known);
  return distance(word.slice(0, 64), near) <= 2 ? near : undefined;
}

function suggest(word: string, known: readonly string[]): string {
  const near = likelyMeant(word, known);
  return near === undefined ? `use one of ${known.join(", ")}` : `did you mean "${near}"?`;
}

/** An error message for a value that is missing or of the wrong type. */
export function expecting(what: string): { error: (issue: { input?: unknown }) => string } {
  return { error: ({ input }) => (input === undefined ? `is missing; add ${what}` : `must be ${what}`) };
}

/** One of a few words, in any letter case. */
export function word<const Words extends readonly [string, ...string[]]>(
  words: Words,
): z.ZodType<Words[number]> {
  return z.preprocess(
    (value) => (typeof value === "string" ? value.trim().toLowerCase() : value),
    z.enum(words, {
      error: ({ input }) => `${JSON.stringify(input)} is not known; ${suggest(String(input), words)}`,
    }),
  );
}

/** One item or a list of them. An empty list could mean "none" or "any", so it is refused. */
export function oneOrMore<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess(
    (value) => (Array.isArray(value) ? value : [value]),
    z.array(item).min(1, "is an empty list; add an entry or remove the key"),
  );
}

/** A TOML table with exactly these keys, in any letter case. */
export function table<Shape extends z.ZodRawShape>(
  shape: Shape,
  example: string,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  return z.preprocess(
    (value, context) => {
      if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
      const folded: Record<string, unknown> = {};
      for (const [key, member] of Object.entries(value)) {
        const name = key.toLowerCase();
        if (known.includes(name) && !Object.hasOwn(folded, name)) {
          folded[name] = member;
          continue;
        }
        const message = known.includes(name)
          ? "is given twice, in different letter case; remove one"
          : `is not a known key; ${suggest(name, known)}`;
        context.addIssue({ code: "custom", path: [key], message });
      }
      return folded;
    },
    z.object(shape, expecting(`a table, such as ${example}`)),
  );
}

/** The optional `version` key of a file that people write. */
export const FormatVersion = z
  .literal(1, "is not a format that this Boxmaker reads; use 1, or upgrade Boxmaker")
  .optional();

export const Name = z
  .string(expecting('a name in quotes, such as name = "docs"'))
  .regex(/^\P{C}{1,100}$/u, "must be 1 to 100 visible characters");

/** Absolute, under `~/`, or relative to Boxmaker's home. */
export const SecretFile = z.string(expecting("a path in quotes")).min(1, "is empty");

export const VariableName = z
  .string(expecting("the name of a variable in quotes"))
  .regex(/^[A-Za-z_]\w{0,127}$/, "must be the name of a variable, such as MODEL_KEY");

export const ToolPattern = z
  .string(expecting('a tool name in quotes, such as tool = "read_file"'))
  .trim()
  .regex(
    /^[^\s*,\p{C}]{1,200}(\.\*)?$/u,
    'must be one name such as "read_file" or "server.*", or a list of names',
  )
  // Either would match no tool, which in a denial is a hole.
  .refine((name) => !name.endsWith("."), 'ends in a dot; remove it, or write "server.*"')
  .refine((name) => !/[\uff01-\uff5e]/.test(name), "holds full-width letters; retype it in plain ones")
  .overwrite(canonicalTool);

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const MAX_SPAN_MS = 366 * 86_400_000;

/** The milliseconds in "90s" or "24h". A capital M could mean months, so it is not read. */
export function spanMs(text: string): number | undefined {
  const [, count, unit = ""] = /^\s*(\d{1,9}) ?([smhdwSHDW])\s*$/.exec(text) ?? [];
  const ms = Number(count) * (UNIT_MS[unit.toLowerCase()] ?? 0);
  return ms > 0 && ms <= MAX_SPAN_MS ? ms : undefined;
}

/** A length of time, in milliseconds. */
export const Span = z
  .string(expecting('a length of time in quotes, such as "30m"'))
  .transform(spanMs)
  .pipe(z.number('must be a length of time such as "30m", in s, m, h, d or w up to a year'));
