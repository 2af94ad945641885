import { strict as assert } from "node:assert";
import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { alternate, type Side } from "../rig/sampling.ts";
import { startBoxmaker } from "./boxmaker.ts";
import { openLangGraph } from "./langgraph.ts";
import { functional, plainGraph, prebuilt } from "./langgraph-forms.ts";
import { startMockModel } from "./mock-model.ts";
import { unsavedLoop } from "./plain-steps.ts";
import { type Agent, makeTrail } from "./trail.ts";

const STEPS = 200;
const ROUNDS = 9;
const WARM_UPS = 2;
const NOTE =
  "Over the fastest LangGraph set-up. Its SQLite is in WAL mode with synchronous=NORMAL, which does not " +
  "sync each step as loopd and brokerd do; the `fsync` row has synchronous=FULL.";

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const trail = makeTrail(run, STEPS);
  const url = await startMockModel(run);
  function stepsASecond(agent: Agent): Side {
    return async () => {
      const { answer, ms } = await agent(trail);
      assert.equal(answer, trail.answer);
      return (STEPS * 1000) / ms;
    };
  }

  const sides: Record<string, Side> = {};
  for (const [name, form] of Object.entries({ prebuilt, plain_graph: plainGraph, functional })) {
    // The third mode, "exit", saves nothing until the run ends.
    for (const durability of ["async", "sync"] as const) {
      sides[`langgraph_${name}_${durability}_per_s`] = stepsASecond(
        openLangGraph(run, url, { form, durability }),
      );
    }
  }
  const synced = openLangGraph(run, url, { form: functional, durability: "sync", synchronous: "FULL" });
  sides.langgraph_functional_fsync_per_s = stepsASecond(synced);
  const raw = await alternate(
    { rounds: ROUNDS, warmUps: WARM_UPS },
    {
      boxmaker_per_s: stepsASecond(await startBoxmaker(run, url, trail.folder)),
      ...sides,
      unsaved_loop_per_s: stepsASecond(unsavedLoop(url)),
    },
  );
  const { boxmaker_per_s, unsaved_loop_per_s: _ceiling, ...peers } = raw;
  const value = boxmaker_per_s / Math.max(...Object.values<number>(peers));
  yield { figure: "loop.steps", value, target: { atLeast: 2 }, raw, note: NOTE };
}
