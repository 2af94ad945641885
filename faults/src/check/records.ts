// Laws 2 and 10: what is on record, from when, and where.
import { hash } from "node:crypto";
import type { Evidence } from "./evidence.ts";
import type { Violation } from "./laws.ts";

export function* checkChain({ log }: Evidence): Generator<Violation> {
  let prev = "0".repeat(64);
  for (const [at, { text, event }] of log.entries()) {
    if (event.seq !== at + 1 || event.prev !== prev) yield ["chain", `line ${at + 1} does not follow`];
    prev = hash("sha256", text);
  }
}

export function* checkRecordedFirst({ log, effects, files, history }: Evidence): Generator<Violation> {
  const byCall = Map.groupBy(log, ({ event }) => "call" in event && event.call);
  const synced = (call: string, outcome: string, bytes: number): boolean =>
    (byCall.get(call) ?? []).some(
      ({ event, endBytes }) => event.type === "decision" && event.outcome === outcome && endBytes <= bytes,
    );
  for (const { what, syncedBytes } of effects)
    if (!synced(what, "allowed", syncedBytes)) yield ["law 2", `${what} took effect with no synced decision`];
  const witnessed = new Set(effects.map(({ what }) => what));
  for (const file of files) if (!witnessed.has(file)) yield ["law 2", `${file} was written unseen`];
  for (const { message, heard } of history.calls) {
    const rises = (byCall.get(message.id) ?? []).filter(({ event }) => event.type === "state");
    for (const { reply, syncedBytes } of heard) {
      if (reply.unrecorded ? reply.outcome !== "denied" : !synced(message.id, reply.outcome, syncedBytes))
        yield ["law 2", `${message.id} was answered ${reply.outcome} with no synced decision`];
      if (reply.result && rises.some(({ endBytes }) => endBytes > syncedBytes))
        yield ["law 2", `${message.id} was handed content before its rise was synced`];
    }
  }
}

export function* checkConsole({
  log,
  console: { seq, rows, inGaps, alarm },
}: Evidence): Generator<Violation> {
  const owed = new Map<string, number>();
  const add = (row: unknown[], count: number): unknown =>
    owed.set(`${row}`, (owed.get(`${row}`) ?? 0) + count);
  for (const { event } of log.slice(0, seq)) {
    if (event.type === "decision" && event.outcome !== "pending")
      add([Date.parse(event.time), event.session, event.tool, event.outcome], 1);
  }
  for (const row of rows) add(row, -1);
  let missing = 0;
  for (const [row, count] of owed) {
    if (count < 0) yield ["law 10", `the console has ${row} more often than the log`];
    else missing += count;
  }
  if (missing !== inGaps) yield ["law 10", `the console lacks ${missing} decisions, and gaps hold ${inGaps}`];
  if (alarm) yield ["chain", `the console has raised an alarm: ${JSON.stringify(alarm)}`];
}
