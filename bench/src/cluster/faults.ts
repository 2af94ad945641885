import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../rig/sampling.ts";
import { caughtUp, keepDeciding, type Scene } from "./costs.ts";
import type { Machine } from "./fleet.ts";
import { EPOCH_MS } from "./log.ts";
import { until } from "./site.ts";

/** Requests open evenly over this time, and the kills come in the middle of it. */
const STORM_MS = 30_000;
/** A backlog just before the kills, so that they cut batches short. */
const BURST = { records: 200, leadMs: 1500 };
const REQUEST = "r1";

/** Asks, and approves at either instance in turn, as a person behind a load balancer would. Gives the review's time. */
async function askAndReview({ site, sql }: Scene, { log }: Machine, turn: number): Promise<number> {
  const { machine } = log.enrolment;
  const body = { version: log.ask(REQUEST), verdict: "approved" };
  let sentMs = 0;
  await until(`${machine}'s request is reviewed`, async () => {
    const [known] = await sql`
      SELECT EXISTS (SELECT FROM reviews WHERE machine = ${machine}) AS reviewed
      FROM requests WHERE machine = ${machine}`;
    if (!known || known.reviewed) return known !== undefined;
    sentMs = performance.now();
    const { url } = turn++ % 2 ? site.survivor : site.victim;
    const reply = await site.admin
      .at(url)
      .send("POST", `/api/requests/${machine}/${REQUEST}/reviews`, body)
      .catch(() => undefined);
    return reply?.status === 200;
  });
  await until(`${machine} has its review`, () => log.reviewed.has(REQUEST));
  return (log.reviewed.get(REQUEST) as number) - sentMs;
}

/** Compares each machine's rows with the numbers from 1 to its count of decisions. */
async function countWrong({ sql, fleet }: Scene): Promise<Record<string, number>> {
  const made = Object.fromEntries(fleet.map(({ log }) => [log.enrolment.machine, log.decisions]));
  const [wrong] = await sql`
    WITH made AS (
      SELECT key AS machine, ${new Date(EPOCH_MS)}::timestamptz + n * interval '1 ms' AS time, 1 AS one
      FROM jsonb_each_text(${sql.json(made)}), generate_series(1, value::integer) AS n
    ), kept AS (SELECT machine, time, count(*) AS times FROM decisions GROUP BY 1, 2)
    SELECT count(*) FILTER (WHERE times IS NULL)::integer AS lost_decisions,
      count(*) FILTER (WHERE times > 1 OR one IS NULL)::integer AS doubled_decisions,
      abs((SELECT sum(count) FROM hours) - count(one))::integer AS miscounted_decisions,
      (SELECT count(*) FROM gaps)::integer AS gaps,
      (SELECT count(alarm) FROM machines)::integer AS alarms,
      abs(${fleet.length} - (SELECT count(*) FROM reviews WHERE state = 'applied'))::integer AS wrong_reviews
    FROM made FULL JOIN kept USING (machine, time)`;
  return { ...wrong };
}

export async function weatherFaults(scene: Scene): Promise<Record<"wrong" | "seen", Record<string, number>>> {
  const { site, sql, fleet, traffic } = scene;
  const failedBefore = traffic.failed;
  async function kill(): Promise<Record<string, number>> {
    await sleep(STORM_MS / 2 - BURST.leadMs);
    for (const { log } of fleet) log.decide(BURST.records);
    await sleep(BURST.leadMs);
    const clients = await site.doomed.clients();
    await Promise.all([site.doomed.kill(), site.victim.kill()]);
    const killed = new Date();
    await until("every machine is heard again", async () => {
      const [row] = await sql`SELECT bool_and(seen > ${killed}) AS all FROM machines`;
      return row?.all;
    });
    return { killed_node_connections: clients, all_heard_again_ms: Date.now() - killed.getTime() };
  }
  using deciding = keepDeciding(fleet);
  const [recovery, ...waitsMs] = await Promise.all([
    kill(),
    ...fleet.map((machine, n) =>
      sleep((n * STORM_MS) / fleet.length).then(() => askAndReview(scene, machine, n)),
    ),
  ]);
  deciding[Symbol.dispose]();
  await caughtUp(scene);
  await until(
    "every review is confirmed",
    async () => (await sql`SELECT FROM reviews WHERE state = 'sent'`).length === 0,
  );
  return {
    wrong: await countWrong(scene),
    seen: {
      ...recovery,
      decisions: fleet.reduce((sum, { log }) => sum + log.decisions, 0),
      reviews: waitsMs.length,
      unanswered_messages: traffic.failed - failedBefore,
      review_p50_ms: median(waitsMs),
      review_max_ms: Math.max(...waitsMs),
    },
  };
}
