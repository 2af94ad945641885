import { strict as assert } from "node:assert";
import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { alternate, elapsedMs } from "../rig/sampling.ts";
import { BX, makeHome, runNode, startBrokerd } from "../rig/shipped.ts";
import { makeTraffic } from "../workload/traffic.ts";
import { makeWorkload } from "../workload/workload.ts";

const GRANTS = 100;
const ROUNDS = 100;

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const workload = makeWorkload(run, GRANTS);
  const traffic = makeTraffic(run.random, workload);
  const home = makeHome(run, workload);
  await startBrokerd(run, home);

  function bxDecide(): void {
    const { message, outcome } = traffic();
    const { tool, arguments: args, session } = message;
    const { stdout } = runNode(home, [
      BX,
      "decide",
      tool,
      JSON.stringify(args),
      "--session",
      session,
      "--json",
    ]);
    assert.equal(JSON.parse(stdout).outcome, outcome);
  }
  const raw = await alternate(
    { rounds: ROUNDS, warmUps: 5 },
    { bx_decide_ms: () => elapsedMs(bxDecide), node_ms: () => elapsedMs(() => runNode(home, ["-e", "0"])) },
  );
  const note = "Only `bx decide` is measured: there is no `bx hook` yet.";
  yield { figure: "cli.start", value: raw.bx_decide_ms / raw.node_ms, target: { atMost: 1.5 }, raw, note };
}
