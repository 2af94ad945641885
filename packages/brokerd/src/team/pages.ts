import { setImmediate as nextTurn } from "node:timers/promises";
import {
  type AuditEvent,
  BoxError,
  CONNECT,
  DELEGATE,
  GENESIS,
  isBuiltin,
  MAX_BATCH_BYTES,
  type Page,
  type PageQuery,
  type Position,
} from "@boxmaker/bxcore";
import { sha256 } from "../ledger/chain.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { awaitsReview } from "../ledger/request-book.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { changesOf, share } from "./changes.ts";
import { type IsNamed, recordOf } from "./records.ts";

/** Of the log. A record is about two fifths of its line. */
const PAGE_BYTES = 1536 * 1024;
/** About a millisecond's work. Calls are decided in between, so a backlog does not hold them up. */
const LINES_PER_TURN = 256;
const MAX_RETOLD_REQUESTS = 10;

const namedTools = new WeakMap<LoadedPolicy, ReadonlySet<string>>();

function namedBy(policy: LoadedPolicy): IsNamed {
  const named =
    namedTools.get(policy) ??
    new Set([CONNECT, DELEGATE, ...policy.grants.flatMap(({ grant }) => grant.tool)]);
  namedTools.set(policy, named);
  return (tool) => isBuiltin(tool) || named.has(tool);
}

function lineAt(ledger: Ledger, seq: number): string {
  const [line] = ledger.linesFrom(seq);
  if (line === undefined)
    throw new BoxError(
      "state_unreadable",
      `event ${seq} cannot be read back; see docs/runbook.md#log-damaged`,
    );
  return line;
}

function positionAt(log: string, line: string): Position {
  const { seq, time } = JSON.parse(line) as AuditEvent;
  return { log, seq, sha256: sha256(line), time };
}

export function headOf(ledger: Ledger): Position {
  return positionAt(sha256(lineAt(ledger, 1)), lineAt(ledger, ledger.head.seq));
}

/** The next page of synced events, as JSON. */
export async function pageAfter(
  ledger: Ledger,
  policy: LoadedPolicy,
  { machine, after }: PageQuery,
): Promise<string> {
  const isNamed = namedBy(policy);
  const first = lineAt(ledger, 1);
  const beginning = { ...positionAt(sha256(first), first), seq: 0, sha256: GENESIS };
  const start = after?.log === beginning.log ? after : beginning;
  if (start.seq > ledger.head.seq || (start.seq > 0 && sha256(lineAt(ledger, start.seq)) !== start.sha256)) {
    // Where the two histories part is not known, so it goes on from now, with the newest requests that still wait.
    const waiting = ledger.folds.requests.all().filter(awaitsReview).slice(-MAX_RETOLD_REQUESTS);
    const changes = waiting.map(({ opened, records }) => ({
      type: "opened" as const,
      request: share(opened, records, isNamed),
    }));
    while (Buffer.byteLength(JSON.stringify(changes)) > MAX_BATCH_BYTES) changes.shift();
    const head = headOf(ledger);
    return JSON.stringify({
      broken: "rewritten",
      start: head,
      end: head,
      records: [],
      changes,
      more: false,
    } satisfies Page);
  }

  // Read once, since what is appended from here on may not be synced yet.
  const read = ledger.linesFrom(start.seq + 1, PAGE_BYTES);
  for (let lines = read; ; lines = lines.slice(0, lines.length / 2)) {
    const last = lines.at(-1);
    const end = last === undefined ? start : positionAt(start.log, last);
    const broken = after && start !== after ? "replaced" : undefined;
    const page: Page = { broken, start, end, records: [], changes: [], more: end.seq < ledger.head.seq };
    for (const [at, line] of lines.entries()) {
      if ((at + 1) % LINES_PER_TURN === 0) await nextTurn();
      if (!/"type":"(decision|request|approval)"/.test(line)) continue;
      const event = JSON.parse(line) as AuditEvent;
      const record = event.type === "decision" && recordOf(event, machine, isNamed);
      if (record) page.records.push(record);
      if (!("request" in event)) continue;
      const next = (): AuditEvent | undefined =>
        JSON.parse(read[at + 1] ?? ledger.linesFrom(event.seq + 1)[0] ?? "null") ?? undefined;
      page.changes.push(...changesOf(event, next, isNamed));
    }
    const json = JSON.stringify(page);
    if (lines.length <= 1 || Buffer.byteLength(json) <= MAX_BATCH_BYTES) return json;
  }
}
