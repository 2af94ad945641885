// Law 2: what is on record, and from when.
import type { Evidence } from "./evidence.ts";
import type { Violation } from "./laws.ts";

export function* checkLogs({ log, plainLines }: Evidence): Generator<Violation> {
  for (const how of log.breaks) yield ["chain", how];
  if (plainLines.length > 0) yield ["log", `a service wrote what is not JSON:\n${plainLines.join("\n")}`];
}

export function* checkRecordedFirst({
  log,
  effects,
  answers,
  files,
  history,
}: Evidence): Generator<Violation> {
  const synced = (lines: typeof log.lines = [], outcome: string, bytes: number): boolean =>
    lines.some(
      ({ event, endBytes }) => event.type === "decision" && event.outcome === outcome && endBytes <= bytes,
    );
  for (const { what, syncedBytes } of effects) {
    if (!synced(log.byDeed.get(what), "allowed", syncedBytes))
      yield ["law 2", `${what} took effect with no synced decision`];
  }
  const done = new Set(effects.map(({ what }) => what));
  for (const file of files) if (!done.has(file)) yield ["law 2", `${file} was written unseen`];

  for (const { reply, syncedBytes } of answers) {
    const { call, outcome, unrecorded } = reply;
    if (unrecorded ? outcome !== "denied" : !synced(log.byCall.get(call), outcome, syncedBytes))
      yield ["law 2", `${call} was answered ${outcome} with no synced decision`];
  }
  const said = new Set(answers.map(({ reply }) => `${reply.call} ${reply.outcome}`));
  for (const { reply } of history.calls.flatMap(({ heard }) => heard)) {
    if (!said.has(`${reply.call} ${reply.outcome}`))
      yield ["law 2", `${reply.call} was answered ${reply.outcome} unseen`];
  }
}
