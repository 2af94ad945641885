/** From the one that most needs a person's eye to the one that least does. */
export const EFFECTS = ["widens", "may_widen", "narrows", "same"] as const;
type Effect = (typeof EFFECTS)[number];

export interface Judgement {
  readonly effect: Effect;
  /** Empty where the values say it all. */
  readonly why: string;
}

export const SAME: Judgement = { effect: "same", why: "" };
export const NARROWS: Judgement = { effect: "narrows", why: "" };
export const widens = (why: string): Judgement => ({ effect: "widens", why });
export const mayWiden = (why: string): Judgement => ({ effect: "may_widen", why });

export function widest(judgements: readonly Judgement[]): Judgement {
  return EFFECTS.map((effect) => judgements.find((one) => one.effect === effect)).find(Boolean) ?? SAME;
}

/** For an amount of which more is laxer. */
export function byAmount(before: number, after: number, why: string): Judgement {
  if (before === after) return SAME;
  return after > before ? widens(why) : NARROWS;
}

/** An absent value stands for a default that depends on the tool, so it could be any in the order. */
export function byOrder<Value>(
  laxestFirst: readonly Value[],
  before: Value | undefined,
  after: Value | undefined,
  why: string,
): Judgement {
  if (before === after) return SAME;
  if (before !== undefined && after !== undefined)
    return byAmount(-laxestFirst.indexOf(before), -laxestFirst.indexOf(after), why);
  return before === laxestFirst[0] || after === laxestFirst.at(-1)
    ? NARROWS
    : mayWiden(`${why}, depending on the tool's default`);
}

/** For a list of which each item gives something. */
export function byItems(
  before: readonly string[] | undefined,
  after: readonly string[] | undefined,
  why: string,
): Judgement {
  const [old, fresh] = [new Set(before), new Set(after)];
  if ([...fresh].some((item) => !old.has(item))) return widens(why);
  return fresh.size < old.size ? NARROWS : SAME;
}
