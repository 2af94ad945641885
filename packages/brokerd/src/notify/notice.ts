import type { AuditEvent, ErrorCode, Gate, RequestOpened, ShownReason } from "@boxmaker/bxcore";
import { reasonsThatLeave } from "../gates/reasons.ts";
import { sha256 } from "../ledger/chain.ts";

const ID_DIGITS = 32;

export type Status = "waiting" | "approved" | "denied" | "withdrawn" | "replaced" | "expired";

/** All that may leave the machine about a request. Its members are picked one by one, never spread. */
export interface Summary {
  readonly request: string;
  readonly session: string;
  readonly tool: string;
  readonly gates: readonly Gate[];
  readonly quorums: readonly { gate: Gate; need: number; of: string[] }[];
  readonly separate: boolean;
  readonly expires: string;
  readonly reasons: readonly ShownReason[];
}

export interface Change {
  readonly status: Status;
  /** Why it was denied. */
  readonly code?: ErrorCode;
}

export interface Notice {
  /** The same on every attempt and after a restart, since it comes from the log. */
  readonly id: string;
  readonly timestamp: string;
  readonly data: Summary & Change;
}

export function summarise(
  opened: RequestOpened,
  records: { name: string; record: string }[],
  secret: boolean,
): Summary {
  const { request, session, tool, gates, quorums = [], separate = false, expires } = opened;
  return {
    request,
    session,
    tool,
    gates,
    quorums: quorums.map(({ gate, need, of }) => ({ gate, need, of: of.map(({ name }) => name) })),
    separate,
    expires,
    reasons: reasonsThatLeave(opened, records, secret),
  };
}

export function noticeOf({ prev, time }: AuditEvent, summary: Summary, change: Change): Notice {
  const id = `msg_${sha256(`${prev} ${time} ${summary.request}`).slice(0, ID_DIGITS)}`;
  return { id, timestamp: time, data: { ...summary, ...change } };
}
