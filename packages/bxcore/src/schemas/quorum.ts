import { z } from "zod";
import { AT_CONSOLE } from "../tally.ts";
import { expecting, Name, oneOrMore, table } from "./written.ts";

export const KEY_PREFIX = "ed25519:";
/** The prefix, and the key's 32 bytes in base64url. The last character's spare bits are zero: one spelling. */
const PUBLIC_KEY = /^ed25519:[\w-]{42}[AEIMQUYcgkosw048]$/;
const MAX_APPROVERS = 64;

/** `[[approver]]`: a person who can sign. */
export const Approver = table(
  {
    name: Name.refine((name) => !name.startsWith(AT_CONSOLE), `must not begin with "${AT_CONSOLE}"`),
    key: z
      .string(expecting('the public key that bx key prints, such as key = "ed25519:…"'))
      .trim()
      .regex(PUBLIC_KEY, "is not a public key; copy the one that bx key prints"),
  },
  "[[approver]]",
);
export type Approver = z.infer<typeof Approver>;

/** As a grant or cap writes it, by name. */
export const NamedQuorum = table(
  {
    need: z.int(expecting("a whole number, such as need = 2")).min(1, "must be 1 or more"),
    of: oneOrMore(Name),
  },
  '{ need = 2, of = ["ana", "bo", "cy"] }',
).superRefine(({ need, of }, context) => {
  const wrong = (key: string, message: string): void =>
    context.addIssue({ code: "custom", path: [key], message });
  if (of.length > MAX_APPROVERS) return wrong("of", `lists more than ${MAX_APPROVERS} approvers`);
  const twice = of.find(
    (name, at) => of.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < at,
  );
  if (twice !== undefined) wrong("of", `lists "${twice}" twice; one person counts once`);
  if (need > of.length) wrong("need", `is ${need}, but only ${of.length} are listed; lower it or list more`);
});
export type NamedQuorum = z.infer<typeof NamedQuorum>;
