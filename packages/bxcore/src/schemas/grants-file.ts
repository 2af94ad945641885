import { z } from "zod";
import { Cap } from "./cap.ts";
import { Grant } from "./grant.ts";
import { Approver } from "./quorum.ts";
import { expecting, FormatVersion, Name, table } from "./written.ts";

/** `[[contacts]]`: destinations that the person stands by. An entry is a value, or `*@domain`. */
const Contacts = table(
  {
    name: Name,
    entries: z.array(
      z
        .string(expecting("text in quotes"))
        .trim()
        .regex(/^(\*@)?[^*]+$/, 'must be a destination, or "*@example.com" for every address there'),
      expecting('a list, such as entries = ["ana@example.com", "*@example.org"]'),
    ),
  },
  "[[contacts]]",
);

function entries<Entry>(name: string, entry: z.ZodType<Entry>): z.ZodType<Entry[]> {
  return z.array(entry, expecting(`written [[${name}]], with two pairs of brackets`)).default([]);
}

export const GrantsFile = table(
  {
    version: FormatVersion,
    grant: entries("grant", Grant),
    cap: entries("cap", Cap),
    approver: entries("approver", Approver),
    contacts: entries("contacts", Contacts),
  },
  "[[grant]]",
);
export type GrantsFile = z.infer<typeof GrantsFile>;
