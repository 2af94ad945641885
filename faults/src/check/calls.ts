// Laws 1 and 3 to 9, and the caps: what calls were let do.
import { CLASSES, type Label, type State } from "@boxmaker/bxcore";
import { MAIL_LIMIT_CALLS, PAY_LIMIT_USD } from "../rig/grants.ts";
import type { Call } from "../schedule/history.ts";
import type { Evidence } from "./evidence.ts";
import type { Violation } from "./laws.ts";

const toldYes = ({ heard }: Call): boolean => heard.some(({ reply }) => reply.outcome === "allowed");

export function* checkPermissions({ history, log, effects }: Evidence): Generator<Violation> {
  const byCall = Map.groupBy(
    log.map(({ event }) => event),
    (event) => "call" in event && event.call,
  );
  const effectsOf = Map.groupBy(effects, ({ what }) => what);
  for (const call of history.calls) {
    const { id } = call.message;
    const events = byCall.get(id) ?? [];
    const allowed = events.filter((event) => event.type === "decision" && event.outcome === "allowed");
    const runs = effectsOf.get(id)?.length ?? 0;
    if (runs > 1 || allowed.length > 1)
      yield ["law 6", `${id} was allowed ${allowed.length} times and ran ${runs} times`];
    const permissions = call.heard.filter(({ reply }) => reply.outcome === "allowed" && !reply.replayed);
    if (permissions.length > 1 && allowed.some((event) => "runner" in event && event.runner === "caller"))
      yield ["law 6", `${id} gave its caller ${permissions.length} permissions`];

    if (runs + allowed.length === 0 && !toldYes(call)) continue;
    if (call.forbiddenBy) yield [call.forbiddenBy, `${id}, a call of ${call.message.tool}, was allowed`];
    if (!call.gated) continue;
    const before = events.filter(({ seq }) => seq < (allowed[0]?.seq ?? 0));
    const opened = before.findLast((event) => event.type === "request" && event.status === "open");
    const yeses = before.filter((event) => event.type === "approval" && event.verdict === "approved");
    if (!(opened && "version" in opened && history.approved.has(opened.version) && yeses.length === 1))
      yield ["law 7", `${id} ran without one yes to its current version`];
  }
}

function covers(state: State, label: Label): boolean {
  return (
    CLASSES.indexOf(state.taint) >= CLASSES.indexOf(label.class) && (state.untrusted || !label.untrusted)
  );
}

export function* checkLabels({ history, log }: Evidence): Generator<Violation> {
  const states = new Map<string, Label>();
  for (const { event } of log) {
    if (event.type !== "state" && event.type !== "decision") continue;
    const before = states.get(event.session);
    if (before && !covers(event, before)) yield ["law 3", `${event.session} fell at event ${event.seq}`];
    states.set(event.session, { class: event.taint, untrusted: event.untrusted });
  }
  for (const [session, calls] of Map.groupBy(history.calls, ({ message }) => message.session)) {
    const replies = calls.flatMap(({ heard }) => heard);
    for (const { carries, heard } of calls) {
      const handed = carries && heard.find(({ reply }) => reply.result?.content.includes(carries.mark));
      if (!handed) continue;
      const since = [handed, ...replies.filter(({ sentAt }) => sentAt > handed.heardAt)];
      if (since.some(({ reply }) => !covers(reply.state, carries.label)))
        yield [carries.law, `${session} is below the label of what ${handed.reply.call} gave it`];
    }
  }
}

export function* checkCaps({ history }: Evidence): Generator<Violation> {
  const allowed = history.calls.filter(toldYes).map(({ message }) => message);
  const of = (name: string): typeof allowed => allowed.filter(({ tool }) => tool === name);
  for (const [payee, calls] of Map.groupBy(of("pay"), (message) => message.arguments.payee)) {
    const paid = calls.reduce((total, message) => total + Number(message.arguments.amount), 0);
    if (paid > PAY_LIMIT_USD) yield ["cap", `${payee} was paid ${paid} USD`];
  }
  for (const [session, { length }] of Map.groupBy(of("mail"), (message) => message.session))
    if (length > MAIL_LIMIT_CALLS) yield ["cap", `${session} sent ${length} mails`];
}
