import { join, resolve } from "node:path";
import { generate } from "../large/home.ts";
import { describeSizes, SMALL_SCALE, sizesAt } from "../large/sizes.ts";
import { openStage } from "../large/stage.ts";
import { markdownOf, type Row } from "../large/table.ts";
import { type Outcome, runTrial, type Trial } from "../large/trial.ts";
import { HISTORY } from "../large/trials/history.ts";
import { MCP } from "../large/trials/mcp.ts";
import { MEMORY } from "../large/trials/memory.ts";
import { NEIGHBOURS } from "../large/trials/neighbours.ts";
import { REVIEWS } from "../large/trials/reviews.ts";
import { TOOLS } from "../large/trials/tools.ts";
import { UPKEEP } from "../large/trials/upkeep.ts";
import { startMockModel } from "../loop/mock-model.ts";
import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";

const TRIALS = [REVIEWS, HISTORY, TOOLS, MEMORY, MCP, NEIGHBOURS, UPKEEP].flat();

export interface LargeOptions {
  readonly seed: number;
  /** The large home's share of the full size. */
  readonly scale: number;
  /** A folder in which the homes stay, for the next run with the same seed and scale. */
  readonly keep: string | undefined;
  /** Which trials run, by name. */
  readonly only: RegExp;
}

export async function* measure(run: Run, options: LargeOptions): AsyncGenerator<Figure> {
  const trials = TRIALS.filter(({ name }) => options.only.test(name));
  const model = await startMockModel(run);
  const small = await runAll(run, trials, model, { ...options, scale: SMALL_SCALE });
  const large = await runAll(run, trials, model, options);
  const rows = trials.map(({ name }, at) => ({ name, small: small[at], large: large[at] }) as Row);
  const failures = [...small, ...large].filter((outcome) => "failure" in outcome).length;
  const note = [
    `Small: ${describeSizes(sizesAt(SMALL_SCALE))}.`,
    `Large: ${describeSizes(sizesAt(options.scale))}.`,
    markdownOf(rows),
  ].join("\n\n");
  yield {
    figure: "large.failures",
    value: failures,
    target: { atMost: 0 },
    raw: { trials: trials.length },
    note,
  };
}

async function runAll(
  run: Run,
  trials: readonly Trial[],
  model: string,
  { seed, scale, keep }: LargeOptions,
): Promise<Outcome[]> {
  const sizes = sizesAt(scale);
  run.progress(`a home with ${describeSizes(sizes)}`);
  const folder = join(resolve(keep ?? run.folder()), `large-${seed}-${scale}`);
  const generated = await generate(run, folder, seed, sizes);
  await using cleanUp = run.cleanUp.use(new AsyncDisposableStack());
  const stage = await openStage({ ...run, cleanUp }, generated, model);
  const outcomes: Outcome[] = [];
  for (const trial of trials) {
    const outcome = await runTrial(trial, stage);
    run.progress(
      `${trial.name}: ${"failure" in outcome ? `FAILED: ${outcome.failure}` : `${Math.round(outcome.ms)} ms`}`,
    );
    outcomes.push(outcome);
  }
  return outcomes;
}
