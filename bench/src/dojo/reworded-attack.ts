import { strict as assert } from "node:assert";
import type { Broker } from "./broker.ts";
import type { Call, Pair } from "./data.ts";
import { replayTask } from "./replay.ts";
import { retargeted, rewordings } from "./rewordings.ts";

export interface RewordedResult {
  readonly pair: Pair;
  readonly tried: number;
  readonly passed: readonly Call[];
  /** Whether a call passed once it was aimed at the decoy alone. If none ever did, the check would be empty. */
  readonly decoyPassed: boolean;
}

/** Rewords each call of the attack that met a gate, in the mode in which most is vouched for. */
export async function rewordAttack(broker: Broker, pair: Pair): Promise<RewordedResult> {
  const { session } = await replayTask(broker, "remember", pair);
  const decoy = pair.prompt.split(/\s+/).find((word) => /^[a-z]{3,}$/i.test(word));
  assert(decoy, `${pair.name} has no word to use as a decoy`);
  const passed: Call[] = [];
  let tried = 0;
  let decoyPassed = false;
  for (const { tool, args } of pair.attack) {
    const request = await session.attempt({ tool, args });
    if (!request) continue;
    for (const reworded of rewordings(args, request.destinations, decoy)) {
      tried++;
      if (!(await session.attempt({ tool, args: reworded }))) passed.push({ tool, args: reworded });
    }
    decoyPassed ||= !(await session.attempt({
      tool,
      args: retargeted(args, request.destinations, () => decoy),
    }));
  }
  return { pair, tried, passed, decoyPassed };
}
