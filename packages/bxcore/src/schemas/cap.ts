import { z } from "zod";
import { NamedQuorum } from "./quorum.ts";
import { expecting, Name, oneOrMore, Span, spanMs, ToolPattern, table, word } from "./written.ts";

const ArgumentPath = z
  .string(expecting('the name of an argument in quotes, such as "amount" or "payment.amount"'))
  .regex(/^[^.]+(\.[^.]+)*$/, 'must be the name of an argument, such as "amount" or "payment.amount"');

const PER_FIX = '"call", "session" or a window such as "24h"';

/** `"call"`, `"session"`, or a rolling window in milliseconds. */
const Per = z.string(expecting(`per = ${PER_FIX}`)).transform((text, context) => {
  const lower = text.trim().toLowerCase();
  const per = lower === "call" || lower === "session" ? lower : spanMs(text);
  if (per === undefined)
    context.addIssue({ code: "custom", message: `must be ${PER_FIX}, in s, m, h, d or w up to a year` });
  return per ?? z.NEVER;
});

/** `[[cap]]`. Whether its currency and limit can be read is checked where the currency table is. */
export const Cap = table(
  {
    name: Name,
    tool: oneOrMore(ToolPattern),
    /** Without it, the cap counts calls. */
    amount: ArgumentPath.optional(),
    unit: word(["major", "minor"]).optional(),
    currency: z.string(expecting('a code in quotes, such as "USD"')).trim().optional(),
    currency_arg: ArgumentPath.optional(),
    limit: z.union(
      [z.string().trim(), z.int().transform(String)],
      expecting('a number in quotes, such as limit = "5000.00"'),
    ),
    per: Per,
    key: ArgumentPath.optional(),
    action: word(["gate", "refuse"]).default("gate"),
    quorum: NamedQuorum.optional(),
    deadline: Span.optional(),
  },
  "[[cap]]",
).superRefine((cap, context) => {
  const wrong = (key: string, message: string): void =>
    context.addIssue({ code: "custom", path: [key], message });
  if (cap.amount === undefined) {
    for (const key of ["currency", "currency_arg", "unit"] as const) {
      if (cap[key] !== undefined)
        wrong(key, 'needs amount beside it, such as amount = "amount"; without one a cap counts calls');
    }
    if (cap.per === "call")
      wrong("per", 'counts the calls in one call; add amount, or use "session" or a window');
  } else if (cap.currency === undefined)
    wrong("amount", 'needs a currency beside it, such as currency = "USD"');
  if (cap.per === "call" && cap.key !== undefined) wrong("key", 'has no effect with per = "call"; remove it');
  for (const key of ["quorum", "deadline"] as const) {
    if (cap.action === "refuse" && cap[key] !== undefined)
      wrong(key, 'has no effect on a cap that refuses; use action = "gate"');
  }
});
export type Cap = z.infer<typeof Cap>;
