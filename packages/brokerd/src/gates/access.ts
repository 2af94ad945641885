// Requests whose yes opens a host, and the grants that they become.
import { type AccessEvent, BoxError, CONNECT, type RevokeMessage } from "@boxmaker/bxcore";
import type { Permitted } from "../calls/judge.ts";
import type { Ledger, Recorder } from "../ledger/ledger.ts";
import type { LiveRequest, RequestBook } from "../ledger/request-book.ts";
import type { Terms } from "./terms.ts";

/** An install makes hundreds of connections, so a plain taint gate on one of them is asked for the whole host. */
export function hostOpenedBy({ intent, question, decision }: Permitted, terms: Terms): string | undefined {
  const { tool, url, arguments: args } = question.call;
  if (tool === "request_access" && intent.runner === "broker") return args.host as string;
  const plain =
    !decision.gates.includes("own") &&
    !terms.quorums?.some(({ of }) => of.length > 0) &&
    !decision.matched.some(({ routes }) => routes);
  return tool === CONNECT && url && plain ? `${url.host}:${url.port}` : undefined;
}

/** A host with no port stands for 80 and 443. */
function isSameHost(one: string, other: string): boolean {
  return [
    [one, other],
    [other, one],
  ].some(([a, b]) => a === b || a === `${b}:443` || a === `${b}:80`);
}

export function requestsForHost(book: RequestBook, session: string, host: string): LiveRequest[] {
  return [...book.inSession(session)].filter(
    ({ opened }) => opened.opens !== undefined && isSameHost(opened.opens, host),
  );
}

export function openHost(ledger: Recorder, { opened, term }: LiveRequest, by: string): void {
  const { opens: host, request, session, quorums } = opened;
  const team = quorums?.some((quorum) => quorum.team) || undefined;
  if (host !== undefined && term !== undefined)
    ledger.record({
      type: "access",
      action: "granted",
      grant: `g${request.slice(1)}`,
      host,
      term,
      session,
      by,
      team,
    });
}

export function closeHost(
  ledger: Ledger,
  access: AccessEvent,
  action: "revoked" | "used",
  by: string = access.by,
): void {
  const { grant, host, term, session } = access;
  ledger.record({ type: "access", action, grant, host, term, session, by });
}

export function revoke(ledger: Ledger, { grant, by }: RevokeMessage): AccessEvent[] {
  const named = ledger.folds.access
    .all()
    .filter((one) => one.grant === grant || isSameHost(one.host, grant.toLowerCase()));
  if (named.length === 0) {
    const fix = "bx grants lists them, and a written grant is revoked by editing its file";
    throw new BoxError("not_found", `no approved grant is named ${grant} or opens that host; ${fix}`);
  }
  for (const access of named) closeHost(ledger, access, "revoked", by);
  return named;
}
