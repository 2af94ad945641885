import { z } from "zod";

import { CLASSES } from "../label.ts";
import { NamedQuorum } from "./quorum.ts";
import { HostPattern, PathPattern, RoutePattern } from "./scope.ts";
import { expecting, Name, oneOrMore, Span, ToolPattern, table, word } from "./written.ts";

/** From laxest to strictest. */
export const MODES = ["allow", "ask", "deny"] as const;
export type Mode = (typeof MODES)[number];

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
    name: Name,
    tool: oneOrMore(ToolPattern),
    mode: word(MODES).optional(),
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
    /** Lists of `[[contacts]]` that vouch as the person's words do. */
    contacts: oneOrMore(Name).optional(),
    show: ArgumentNames.optional(),
    quorum: NamedQuorum.optional(),
    /** Default: the same as `quorum`. */
    taint_quorum: NamedQuorum.optional(),
    separate_approvers: z.boolean(expecting("true or false, without quotes")).optional(),
    deadline: Span.optional(),
    expires: Expiry.optional(),
  },
  "[[grant]]",
)
  .superRefine((grant, context) => {
    const wrong = (key: string, message: string): void =>
      context.addIssue({ code: "custom", path: [key], message });
    if (grant.routes && !grant.hosts)
      wrong("routes", 'needs hosts beside it; add hosts = ["example.com"], or ["*"] for any public host');
    if (grant.contacts && !grant.vouch?.length)
      wrong("contacts", 'needs vouch beside it, such as vouch = ["to"]');
    if (grant.quorum && (grant.mode ?? "ask") !== "ask") {
      wrong(
        "quorum",
        `is never asked with mode = "${grant.mode}"; use mode = "ask", or taint_quorum for the taint gate alone`,
      );
    }
    if (!grant.separate_approvers) return;
    const { quorum: own, taint_quorum: taint = own } = grant;
    if (!own || !taint)
      return wrong("separate_approvers", "needs a quorum beside it, to tell approvers apart");
    const people = new Set([...own.of, ...taint.of].map((name) => name.toLowerCase())).size;
    if (people < own.need + taint.need) {
      wrong(
        "separate_approvers",
        `needs ${own.need + taint.need} people for the two gates, but only ${people} are listed`,
      );
    }
  })
  .transform((grant) => ({ ...grant, mode: grant.mode ?? (grant.quorum ? "ask" : "allow") }));
export type Grant = z.infer<typeof Grant>;
