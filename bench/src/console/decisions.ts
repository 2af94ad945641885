// A month of a team's decisions. Only their number differs between the two sides.
import type { DecisionRecord } from "@boxmaker/bxcore";
import { connectDatabase } from "../../../packages/console-api/src/db/connect.ts";
import { foldTotals } from "../../../packages/console-api/src/decisions/charts.ts";
import { summariseMeetings } from "../../../packages/console-api/src/decisions/meetings.ts";
import { decisionsInsert } from "../../../packages/console-api/src/link/insert-decisions.ts";
import type { Random } from "../workload/random.ts";

export const SPAN_MS = 30 * 24 * 60 * 60 * 1000;
const BATCHES = 1000;
const WRITERS = 2;
const DENIED_PERCENT = 10;
const KINDS = ["connect", "connect", "connect", "fetch", "read_file", "write_file", "shell"];
const REASONS = ["no_grant", "no_grant", "denied_by_grant", "taint_too_high"] as const;

export type Names = Record<"machines" | "sandboxes" | "hosts" | "deniedHosts" | "rules", string[]>;

export function makeNames(random: Random): Names {
  const many = (length: number, make: () => string): string[] => Array.from({ length }, make);
  return {
    machines: many(20, () => `m${random.id().slice(0, 16)}`),
    sandboxes: many(100, () => `${random.word()}-${random.word()}`),
    hosts: many(50, () => `${random.word()}.example.com:443`),
    deniedHosts: many(200, () => `${random.word()}.example.net:443`),
    rules: many(50, () => random.word()),
  };
}

function recordAt(random: Random, names: Names, machine: string, timeMs: number): DecisionRecord {
  const isDenied = random.below(100) < DENIED_PERCENT;
  const kind = random.pick(KINDS);
  const reaches = kind === "connect" || kind === "fetch";
  return {
    time: new Date(timeMs).toISOString(),
    sandbox: random.pick(names.sandboxes),
    machine,
    revision: 1,
    kind,
    outcome: isDenied ? "denied" : "allowed",
    destination: reaches ? random.pick(isDenied ? names.deniedHosts : names.hosts) : null,
    program: null,
    rule: isDenied ? null : random.pick(names.rules),
    reason: isDenied ? random.pick(REASONS) : null,
  };
}

/** By the statement that stores a machine's batch, so the charts' counts are the shipped ones. */
export async function storeDecisions(
  url: string,
  random: Random,
  names: Names,
  count: number,
): Promise<void> {
  await using database = await connectDatabase(url);
  const { db } = database;
  const [startMs, size] = [Date.now() - SPAN_MS, count / BATCHES];
  let next = 0;
  async function write(): Promise<void> {
    for (let batch = next++; batch < BATCHES; batch = next++) {
      const machine = names.machines[batch % names.machines.length] as string;
      const records = Array.from({ length: size }, (_, at) =>
        recordAt(random, names, machine, startMs + (SPAN_MS * (batch * size + at)) / count),
      );
      await db.execute(decisionsInsert(machine, records));
    }
  }
  await Promise.all(Array.from({ length: WRITERS }, write));
  // What a console's housekeeping and Postgres's own would have done over that month.
  await foldTotals(db);
  await summariseMeetings(db);
  await db.execute("vacuum analyze");
  await db.execute("checkpoint");
}
