import { z } from "zod";
import { canonicalTool } from "../builtins.ts";
import { CLASSES } from "../label.ts";
import { HostPattern, PathPattern, RoutePattern } from "./scope.ts";
import { expecting, FormatVersion, oneOrMore, table, word } from "./written.ts";

/** From laxest to strictest. */
export const MODES = ["allow", "ask", "deny"] as const;
export type Mode = (typeof MODES)[number];

const ToolPattern = z
  .string(expecting('a tool name in quotes, such as tool = "read_file"'))
  .trim()
  .regex(
    /^[^\s*,\p{C}]{1,200}(\.\*)?$/u,
    'must be one name such as "read_file" or "server.*", or a list of names',
  )
  .overwrite(canonicalTool);

const ArgumentNames = z.array(z.string(), expecting('a list of argument names, such as ["url"]'));
const ArgumentValue = z.union([z.string(), z.number(), z.boolean()], "must be text, a number, true or false");

const Expiry = z
  .date(expecting("a date and time without quotes, such as 2028-06-30T00:00:00Z"))
  // A TOML date prints as it was written, so one with no offset shows here.
  .refine(
    (date) => /T.*(Z|[+-]\d\d:\d\d)$/.test(date.toISOString()),
    "has no time zone; write it like 2028-06-30T00:00:00Z",
  );

export const Grant = table(
  {
    name: z
      .string(expecting('a name in quotes, such as name = "docs"'))
      .regex(/^\P{C}{1,100}$/u, "must be 1 to 100 visible characters"),
    tool: oneOrMore(ToolPattern),
    mode: word(MODES).default("allow"),
    paths: oneOrMore(PathPattern).optional(),
    hosts: oneOrMore(HostPattern).optional(),
    routes: oneOrMore(RoutePattern).optional(),
    args: z
      .record(z.string(), oneOrMore(ArgumentValue), expecting('a table, such as { region = ["eu", "us"] }'))
      .optional(),
    max_taint: word(CLASSES).optional(),
    when_untrusted: word(MODES).optional(),
    result: table(
      {
        class: word(CLASSES).optional(),
        untrusted: z.boolean(expecting("true or false, without quotes")).optional(),
      },
      '{ class = "private", untrusted = false }',
    ).optional(),
    vouch: ArgumentNames.optional(),
    show: ArgumentNames.optional(),
    expires: Expiry.optional(),
  },
  "[[grant]]",
).refine((grant) => grant.routes === undefined || grant.hosts !== undefined, {
  path: ["routes"],
  error: 'needs hosts beside it; add hosts = ["example.com"], or ["*"] for any public host',
});
export type Grant = z.infer<typeof Grant>;

export const GrantsFile = table(
  {
    version: FormatVersion,
    grant: z.array(Grant, expecting("written [[grant]], with two pairs of brackets")).default([]),
    cap: z
      .never('cannot be enforced by this Boxmaker; remove it and put mode = "ask" on the grant instead')
      .optional(),
  },
  "[[grant]]",
);
