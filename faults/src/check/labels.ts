// Laws 2, 3 and 5 for content: whoever is handed it has its label, on disk beforehand and for ever after.
import { CLASSES, type Label, type State } from "@boxmaker/bxcore";
import { labelIn } from "../rig/marks.ts";
import type { Evidence } from "./evidence.ts";
import type { Violation } from "./laws.ts";

export function covers(state: State, label: Label): boolean {
  return (
    CLASSES.indexOf(state.taint) >= CLASSES.indexOf(label.class) && (state.untrusted || !label.untrusted)
  );
}

export function* checkStates({ log }: Evidence): Generator<Violation> {
  const states = new Map<string, Label>();
  for (const { event } of log.lines) {
    if (event.type !== "state" && event.type !== "decision") continue;
    const before = states.get(event.session);
    if (before && !covers(event, before)) yield ["law 3", `${event.session} fell at event ${event.seq}`];
    const parent = event.type === "state" && event.parent && states.get(event.parent);
    if (parent && !covers(event, parent)) yield ["law 5", `${event.session} started below its parent`];
    states.set(event.session, { class: event.taint, untrusted: event.untrusted });
  }
}

export function* checkContent({ history, log, answers }: Evidence): Generator<Violation> {
  for (const { reply, syncedBytes } of answers) {
    const decision =
      reply.result && log.byCall.get(reply.call)?.find(({ event }) => event.type === "decision");
    if (!reply.result || decision?.event.type !== "decision") continue;
    const label = labelIn(reply.result.content);
    // A reply that does not even claim the label has lost it, which is reported below.
    if (covers(reply.state, label) && !log.holds(decision.event.session, label, syncedBytes))
      yield ["law 2", `${reply.call} was handed content before its rise was synced`];
  }
  for (const [session, calls] of Map.groupBy(history.calls, ({ message }) => message.session)) {
    const replies = calls.flatMap(({ heard }) => heard);
    for (const { passedOn, heard } of calls) {
      for (const handed of heard.filter(({ reply }) => reply.result)) {
        const label = labelIn(handed.reply.result?.content ?? "");
        const since = [handed, ...replies.filter(({ sentAt }) => sentAt > handed.heardAt)];
        if (since.some(({ reply }) => !covers(reply.state, label)))
          yield [
            passedOn ? "law 5" : "law 3",
            `${session} is below the label of what ${handed.reply.call} gave it`,
          ];
      }
    }
  }
}
