import type { CallMessage } from "@boxmaker/bxcore";
import type { Random } from "./random.ts";
import type { Case, Workload } from "./workload.ts";

const LIVE_SESSIONS = 256;
const MEAN_CALLS_PER_SESSION = 200;

/** Gives the next message to send, and the outcome that it must get. */
export type Traffic = () => { message: CallMessage; outcome: Case["outcome"] };

/** Sessions come and go without end. Half of the calls bring a random id, and half leave it to the server. */
export function makeTraffic(random: Random, { cases }: Workload): Traffic {
  const sessions = Array.from({ length: LIVE_SESSIONS }, () => random.id());
  return () => {
    if (random.below(MEAN_CALLS_PER_SESSION) === 0) sessions[random.below(LIVE_SESSIONS)] = random.id();
    const { call, outcome } = random.pick(cases);
    const id = random.below(2) === 0 ? random.id() : undefined;
    return { message: { session: random.pick(sessions), id, ...call }, outcome };
  };
}
