import type { Cap } from "@boxmaker/bxcore";
import { byAmount, byOrder, type Judgement, mayWiden, NARROWS, SAME, widens } from "./effect.ts";
import { judgeDeadline, judgeQuorum } from "./gate.ts";
import { toolsBeyond } from "./reach.ts";

/** Up to this many digits, two decimals compare as doubles just as they do exactly. */
const PLAIN_LIMIT = /^(?=.{1,15}$)\d+(\.\d+)?$/;
const COUNTS_OTHERWISE = mayWiden("it counts differently");

const KEYS: Record<string, (before: Cap, after: Cap) => Judgement> = {
  tool(before, after) {
    if (toolsBeyond(before.tool, after.tool) !== "no") return widens("some tools are no longer capped");
    return toolsBeyond(after.tool, before.tool) === "no" ? SAME : NARROWS;
  },
  limit: ({ limit: before }, { limit: after }) =>
    PLAIN_LIMIT.test(before) && PLAIN_LIMIT.test(after)
      ? byAmount(Number(before), Number(after), "the limit is higher")
      : mayWiden("the limits cannot be compared"),
  per({ per: before }, { per: after }) {
    if (before === "call") return NARROWS;
    if (after === "call") return widens("calls are no longer added up");
    return before === "session" || after === "session"
      ? COUNTS_OTHERWISE
      : byAmount(-before, -after, "the window is shorter");
  },
  key(before, after) {
    if (after.key === undefined) return NARROWS;
    return before.key === undefined ? widens("each value gets a limit of its own") : COUNTS_OTHERWISE;
  },
  action: (before, after) =>
    byOrder(["gate", "refuse"], before.action, after.action, "a person can allow what was refused"),
  quorum: (before, after) => (after.action === "refuse" ? SAME : judgeQuorum(before.quorum, after.quorum)),
  deadline: (before, after) =>
    after.action === "refuse" ? SAME : judgeDeadline(before.deadline, after.deadline),
};

export const capJudge = {
  added: (): Judgement => NARROWS,
  removed: (): Judgement => widens("its limit no longer holds"),
  changed: (key: string, before: Cap, after: Cap): Judgement =>
    KEYS[key]?.(before, after) ?? COUNTS_OTHERWISE,
};
