import {
  CLASSES,
  ERROR_CODES,
  expecting,
  FormatVersion,
  Name,
  SessionName,
  Span,
  Term,
  ToolName,
  table,
  word,
} from "@boxmaker/bxcore";
import { z } from "zod";

const Flag = z.boolean(expecting("true or false, without quotes"));
const Text = z.string(expecting("text in quotes"));

const WrittenLabel = table(
  { class: word(CLASSES).default("public"), untrusted: Flag.default(false) },
  '{ class = "private", untrusted = true }',
);

const EXPECTATIONS = ["expect", "reason", "gates", "grant", "state"] as const;

/** Each kind of step, with the keys that may stand beside it. */
const KINDS: Readonly<Record<string, readonly string[]>> = {
  call: ["args", "session", "runner", "result", ...EXPECTATIONS],
  approve: ["remember", "for", ...EXPECTATIONS],
  say: ["session"],
  label: ["session"],
  wait: [],
};

const Step = table(
  {
    call: z.string(expecting("a tool name in quotes")).pipe(ToolName).optional(),
    args: z.record(z.string(), z.unknown(), expecting('a table, such as { path = "notes.md" }')).optional(),
    session: SessionName.optional(),
    runner: word(["broker", "caller"]).optional(),
    /** What the result turns out to carry, beyond what its grants say. */
    result: WrittenLabel.optional(),
    approve: Flag.optional(),
    remember: Flag.optional(),
    for: word(Term.options as [Term, ...Term[]]).optional(),
    say: Text.optional(),
    label: WrittenLabel.optional(),
    wait: Span.optional(),
    expect: word(["allowed", "pending", "denied"]).optional(),
    reason: word(ERROR_CODES).optional(),
    gates: z.array(word(["own", "taint"]), expecting('a list, such as ["own", "taint"] or []')).optional(),
    grant: Name.optional(),
    state: table(
      { taint: word(CLASSES).optional(), untrusted: Flag.optional() },
      '{ taint = "private", untrusted = true }',
    )
      .refine((state) => Object.keys(state).length > 0, "expects nothing; add taint or untrusted")
      .optional(),
  },
  "[[case.step]]",
).superRefine((step, context) => {
  const wrong = (path: string[], message: string): void =>
    context.addIssue({ code: "custom", path, message });
  const keys = Object.keys(step);
  const kind = keys.find((key) => key in KINDS);
  if (kind === undefined) return wrong([], `does nothing; add one of ${Object.keys(KINDS).join(", ")}`);
  for (const key of keys.filter((key) => key !== kind && !KINDS[kind]?.includes(key)))
    wrong([key], `does not go with ${kind}; remove it, or start another [[case.step]]`);
  if (kind === "call" && !step.expect)
    wrong(["expect"], 'is missing; add expect = "allowed", "pending" or "denied"');
});
export type Step = z.infer<typeof Step>;

const TestCase = table(
  {
    name: Name,
    /** Default: the folder of its file. */
    cwd: Text.optional(),
    at: z.date(expecting("a date and time without quotes, such as 2028-06-30T00:00:00Z")).optional(),
    label: WrittenLabel.optional(),
    step: z.array(Step, expecting("steps written [[case.step]], with two pairs of brackets")),
  },
  "[[case]]",
).refine(({ step }) => step.some(({ expect }) => expect), {
  path: ["name"],
  message: "expects nothing; add a step with call and expect",
});
export type TestCase = z.infer<typeof TestCase>;

export const TestsFile = table(
  {
    version: FormatVersion,
    case: z.array(TestCase, expecting("cases written [[case]], with two pairs of brackets")),
  },
  "[[case]]",
);
