import type { NamedQuorum } from "@boxmaker/bxcore";
import { byAmount, byItems, type Judgement, mayWiden, NARROWS, SAME, widens, widest } from "./effect.ts";

export function judgeQuorum(before: NamedQuorum | undefined, after: NamedQuorum | undefined): Judgement {
  if (!before) return after ? NARROWS : SAME;
  if (!after) return widens("any one reviewer can approve");
  const people = ({ of }: NamedQuorum): string[] => of.map((name) => name.toLowerCase());
  return widest([
    byAmount(-before.need, -after.need, "fewer people must approve"),
    byItems(people(before), people(after), "someone new can approve"),
  ]);
}

export function judgeDeadline(beforeMs: number | undefined, afterMs: number | undefined): Judgement {
  const why = "a request stays open for longer";
  return beforeMs === undefined || afterMs === undefined
    ? mayWiden(`${why}, depending on the default`)
    : byAmount(beforeMs, afterMs, why);
}
