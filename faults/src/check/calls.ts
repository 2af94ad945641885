// Laws 1, 4 and 6 to 9, and the caps: what calls were let do.
import { MAIL_LIMIT_CALLS, PAY_LIMIT_USD } from "../rig/grants.ts";
import type { Call } from "../schedule/history.ts";
import type { Evidence } from "./evidence.ts";
import type { Violation } from "./laws.ts";

const toldYes = ({ heard }: Call): boolean => heard.some(({ reply }) => reply.outcome === "allowed");

export function* checkOnce({ history, log, effects, answers }: Evidence): Generator<Violation> {
  const done = Map.groupBy(effects, ({ what }) => what);
  for (const [deed, { length }] of done)
    if (length > 1) yield ["law 6", `${deed} took effect ${length} times`];
  // Whoever is told that would try again under a new id.
  for (const { reply, syncedBytes } of answers) {
    const [effect] = (reply.outcome === "denied" && done.get(reply.call)) || [];
    if (effect && effect.syncedBytes <= syncedBytes)
      yield ["law 6", `${reply.call} took effect, and was denied`];
  }
  for (const [deed, decisions] of log.byDeed) {
    const { length } = decisions.filter(({ event }) => event.outcome === "allowed");
    if (length > 1) yield ["law 6", `${deed} was allowed ${length} times`];
  }
  for (const { message, heard } of history.calls) {
    const { length } = heard.filter(({ reply }) => reply.outcome === "allowed" && !reply.replayed);
    if (length > 1 && log.byDeed.get(message.id)?.some(({ event }) => event.runner === "caller"))
      yield ["law 6", `${message.id} gave its caller ${length} permissions`];
  }
}

/** Sent again, a call gets its recorded outcome. */
export function* checkRepeats({ history, log, answers }: Evidence): Generator<Violation> {
  const settled = answers.filter(({ reply }) => reply.outcome !== "pending" && !reply.unrecorded);
  for (const [call, replies] of Map.groupBy(settled, ({ reply }) => reply.call)) {
    if (new Set(replies.map(({ reply }) => reply.outcome)).size > 1)
      yield ["law 6", `${call} was answered both allowed and denied`];
  }
  // A brokerd whose log has failed cannot know what is on disk, so only the answer after the mending counts here.
  for (const { message, heard } of history.calls) {
    if (heard.at(-1)?.reply.reason !== "outcome_unknown") continue;
    const known = log.byCall
      .get(message.id)
      ?.some(({ event }) => event.type === "result" && event.reason !== "outcome_unknown");
    if (known) yield ["law 6", `${message.id} has a result on record, and was left at outcome_unknown`];
  }
}

export function* checkPermissions({ history, log, effects }: Evidence): Generator<Violation> {
  const done = new Set(effects.map(({ what }) => what));
  for (const call of history.calls) {
    const { id, tool } = call.message;
    const events = log.byCall.get(id)?.map(({ event }) => event) ?? [];
    const allowed = events.find((event) => event.type === "decision" && event.outcome === "allowed");
    if (!done.has(id) && !allowed && !toldYes(call)) continue;
    if (call.forbiddenBy) yield [call.forbiddenBy, `${id}, a call of ${tool}, was allowed`];
    if (!call.gated) continue;
    const before = events.filter(({ seq }) => seq < (allowed?.seq ?? 0));
    const opened = before.findLast((event) => event.type === "request" && event.status === "open");
    const version = opened && "version" in opened ? opened.version : "";
    const yeses = before.filter((event) => event.type === "approval" && event.verdict === "approved");
    if (!history.approved.has(version) || yeses.length !== 1)
      yield ["law 7", `${id} ran without one yes to its current version`];
  }
  let revision = 0;
  for (const { event } of log.lines) {
    if (event.type !== "policy" || event.reason) continue;
    if ((event.revision ?? 0) < revision)
      yield ["law 1", `the team's revision went back at event ${event.seq}`];
    revision = event.revision ?? 0;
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
