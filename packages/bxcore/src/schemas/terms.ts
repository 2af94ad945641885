import { z } from "zod";
import { canonicalTool } from "../builtins.ts";
import type { JsonObject } from "../canonical.ts";
import { ERROR_CODES } from "../errors.ts";
import { CLASSES, type Label, type State } from "../label.ts";
import { MAX_ARGUMENT_DEPTH } from "../limits.ts";

export const ClassName = z.enum(CLASSES);
export const LabelSchema: z.ZodType<Label> = z.strictObject({ class: ClassName, untrusted: z.boolean() });
export const stateShape = { taint: ClassName, untrusted: z.boolean() };
export const StateSchema: z.ZodType<State> = z.object(stateShape);
export const Code = z.enum(ERROR_CODES);
export const Sha256 = z.string().regex(/^[0-9a-f]{64}$/, "must be a SHA-256 in lower-case hex");
export const Time = z.iso.datetime();

export const SessionName = z
  .string()
  .regex(
    /^\w[\w.:@-]{0,127}$/,
    "must be 1 to 128 letters, digits or _ . : @ -, and start with a letter or digit",
  );

/** `#` and `node:` are kept for the names of gates. */
export const CallId = z
  .string()
  .regex(
    /^(?!node:)[!"$-~]{1,128}$/,
    'must be 1 to 128 visible ASCII characters, with no "#" and no leading "node:"',
  );

export const ToolName = z
  .string()
  .regex(/^[^\s*\p{C}]{1,200}$/u, 'must be 1 to 200 visible characters, with no space and no "*"')
  .overwrite(canonicalTool);

function nestsWithin(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((member) => nestsWithin(member, levels - 1));
}

/** Parsed JSON, checked in place: a copy could drop a member such as `__proto__`. */
export const Arguments = z
  .custom<JsonObject>(
    (value) => typeof value === "object" && value !== null && !Array.isArray(value),
    "must be a JSON object",
  )
  .refine(
    (value) => nestsWithin(value, MAX_ARGUMENT_DEPTH),
    `nests deeper than ${MAX_ARGUMENT_DEPTH} levels`,
  );

export const Outcome = z.enum(["allowed", "denied", "pending"]);
export type Outcome = z.infer<typeof Outcome>;

/** `own`: a grant says to ask. `taint`: the session has read untrusted content. */
export const Gate = z.enum(["own", "taint"]);
export type Gate = z.infer<typeof Gate>;

/** Who runs the tool once the call is allowed. */
export const Runner = z.enum(["broker", "caller"]);
export type Runner = z.infer<typeof Runner>;

/** How long a host stays open: for the command that first uses it, for one session, or until it is revoked. */
export const Term = z.enum(["once", "session", "always"]);
export type Term = z.infer<typeof Term>;

export const Verdict = z.enum(["approved", "denied"]);
export type Verdict = z.infer<typeof Verdict>;

/** A place in the log and the hash of the line there. It stands for every line up to it. */
export const Head = z.object({ seq: z.int(), sha256: Sha256 });
export type Head = z.infer<typeof Head>;

/** One line that says which members of a message are wrong. */
export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message).slice(0, 200))
    .join("; ");
}
