import type { Meter } from "@boxmaker/servicekit/service";
import { and, eq, gt, isNotNull, isNull, sql } from "drizzle-orm";
import type { Database } from "./db/connect.ts";
import { machines, requests, reviews } from "./db/schema.ts";
import type { Tally } from "./world.ts";

/** Counters are this instance's own. Gauges are read from the database, so every instance gives the same. */
export function measureConsole(meter: Meter, db: Database): Tally {
  const enrolled = isNull(machines.revoked);
  meter.gauge("console_machines", "Enrolled machines", () => db.$count(machines, enrolled));
  meter.gauge("console_machines_heard", "Those heard from in the last minute", () =>
    db.$count(machines, and(enrolled, gt(machines.seen, sql`now() - interval '1 minute'`))),
  );
  meter.gauge("console_alarms", "Machines whose log shows damage that nobody has acknowledged", () =>
    db.$count(machines, and(enrolled, isNotNull(machines.alarm))),
  );
  meter.gauge("console_requests_waiting", "Open requests", () =>
    db.$count(requests, and(isNull(requests.closedAs), gt(requests.expires, sql`now()`))),
  );
  meter.gauge("console_reviews_unconfirmed", "Reviews that their machine has yet to confirm", () =>
    db.$count(reviews, eq(reviews.state, "sent")),
  );
  const messages = meter.counterBy("console_messages_total", "Messages from machines", "result", [
    "answered",
    "refused",
    "busy",
  ]);
  const timed = meter.timer("console_answer_seconds", "From a machine's message to its answer");
  const batches = meter.counter("console_batches_total", "Batches stored");
  const decisions = meter.counter("console_decisions_total", "Decisions stored");
  const gaps = meter.counter("console_gaps_total", "Gaps stored");
  return {
    message(result, tookMs) {
      messages(result);
      if (tookMs !== undefined) timed(tookMs);
    },
    batch(decisionCount, gapCount) {
      batches();
      decisions(decisionCount);
      gaps(gapCount);
    },
  };
}
