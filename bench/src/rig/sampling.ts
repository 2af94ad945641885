import { setImmediate as nextTurn } from "node:timers/promises";

/** Takes one sample, or several. */
export type Side = () => number | number[] | Promise<number | number[]>;

export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] as number) + (sorted[Math.ceil(middle)] as number)) / 2;
}

/** Each side's median. The sides take turns, in an order that flips each round, after unrecorded warm-up rounds. */
export async function alternate<Name extends string>(
  { rounds, warmUps = 1 }: { rounds: number; warmUps?: number },
  sides: Record<Name, Side>,
): Promise<Record<Name, number>> {
  const turns = Object.entries<Side>(sides).map(([name, side]) => ({ name, side, samples: [] as number[] }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { side, samples } of round % 2 === 0 ? turns : turns.toReversed()) {
      const taken = await side();
      if (round >= 0) samples.push(...[taken].flat());
      // Sides that never wait would keep Ctrl-C from being heard.
      await nextTurn();
    }
  }
  return Object.fromEntries(turns.map(({ name, samples }) => [name, median(samples)])) as Record<
    Name,
    number
  >;
}

export async function elapsedMs(work: () => unknown): Promise<number> {
  const startedMs = performance.now();
  await work();
  return performance.now() - startedMs;
}
