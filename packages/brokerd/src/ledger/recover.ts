import { existsSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { basename, join } from "node:path";
import { AuditEvent, BoxError, type Draft, type Head, LOG_VERSION } from "@boxmaker/bxcore";
import { syncPath, writeDurably } from "@boxmaker/servicekit";
import { checkSegment, type Damage, damageAgainst, damageIn, EMPTY_HEAD, LF, sha256 } from "./chain.ts";
import { listSegments, type Segment, seqAt, stampOf } from "./segments.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

/** A full segment as it was when its chain was last known good. Any write to a file moves its `ctime`. */
export interface Seal {
  readonly stamp: string;
  readonly head: Head;
}

export function seal(seals: Table<Seal>, { file }: Segment, head: Head): void {
  seals.set(basename(file), { stamp: stampOf(file), head });
}

/** The first segment of a new log, while a repair moves the old one away. */
export const repairFileIn = (folder: string): string => join(folder, "repair.tmp");

/** Thrown when the log itself is at fault, so that no rebuilding of the snapshot would help. */
function damaged(damage: Damage): BoxError {
  const why = `the audit log is damaged in ${damage.file}: ${damage.why}`;
  return new BoxError("state_unreadable", `${why}; see docs/runbook.md#log-damaged`, { cause: damage });
}

interface Recovery {
  readonly folder: string;
  readonly snapshot: Snapshot;
  readonly seals: Table<Seal>;
  apply(event: AuditEvent): void;
}

/**
 * Checks every segment that may have changed and folds the events that the snapshot lacks.
 * A torn tail is moved to a file of its own.
 */
export function recover({ folder, snapshot, seals, apply }: Recovery): { segments: Segment[]; head: Head } {
  if (existsSync(repairFileIn(folder)))
    throw damaged({ file: folder, seq: 0, why: "a repair was cut short" });
  const segments = listSegments(folder);
  const witness = snapshot.head;
  const found: Head[] = [];
  let head = EMPTY_HEAD;
  let predecessorSkipped = true;
  for (const segment of segments) {
    const isLast = segment === segments.at(-1);
    const sealed = seals.get(basename(segment.file));
    const unchanged = sealed?.stamp === stampOf(segment.file) && segment.firstSeq === head.seq + 1;
    if (unchanged && predecessorSkipped && !isLast) {
      head = sealed.head;
      if (head.seq === witness.seq) found.push(head);
      continue;
    }
    predecessorSkipped = false;

    // A killed broker may have written events that it never synced. They count only once they are.
    syncPath(segment.file);
    const bytes = readFileSync(segment.file);
    const checked = checkSegment(bytes, [witness]);
    found.push(...checked.found);
    const end = checked.head ?? head;
    const damage =
      damageIn(segment, checked, head, isLast) ??
      (end.seq >= witness.seq || isLast ? damageAgainst(witness, found, end, segment.file) : undefined);
    if (damage) throw damaged(damage);

    if (head.seq > snapshot.head.seq) snapshot.checkpoint(head);
    if (end.seq > witness.seq) for (const event of eventsAfter(witness.seq, segment, bytes)) apply(event);
    if (checked.tornBytes > 0) setAsideTail(folder, segment, bytes, checked.tornBytes, end);
    if (!isLast) seal(seals, segment, end);
    head = end;
  }
  const damage = damageAgainst(witness, found, head, folder);
  if (damage) throw damaged(damage);
  return { segments, head };
}

function* eventsAfter(seq: number, { file }: Segment, bytes: Buffer): Generator<AuditEvent> {
  for (let start = 0, end = bytes.indexOf(LF); end >= 0; start = end + 1, end = bytes.indexOf(LF, start)) {
    const at = seqAt(bytes, start);
    if (at > seq) yield decodeEvent(bytes.toString("utf8", start, end), file, at);
  }
}

export function decodeEvent(line: string, file: string, seq: number): AuditEvent {
  let json: { v?: unknown } | undefined;
  try {
    json = JSON.parse(line);
    return AuditEvent.parse(json);
  } catch {
    if (typeof json?.v !== "number" || json.v <= LOG_VERSION) {
      throw damaged({ file, seq, why: `event ${seq} is not a valid event` });
    }
    const why = `${file} was written by a newer Boxmaker; upgrade this one`;
    throw new BoxError("state_unreadable", `${why}; see docs/runbook.md#state-unreadable`);
  }
}

const TORN = "torn";

/** The copy is on disk before the tail is cut, so a crash between the two only makes the same copy again. */
function setAsideTail(folder: string, { file }: Segment, bytes: Buffer, tornBytes: number, head: Head): void {
  const tail = bytes.subarray(-tornBytes);
  writeDurably(join(folder, TORN, `after-${head.seq}-${sha256(tail).slice(0, 8)}`), tail);
  truncateSync(file, bytes.length - tornBytes);
  syncPath(file);
}

/** Records for the tails that were cut off at this head, by this start or by one that crashed before it wrote. */
export function tornTailRecords(folder: string, head: Head): Draft[] {
  const names = existsSync(join(folder, TORN)) ? readdirSync(join(folder, TORN)) : [];
  return names
    .filter((name) => name.startsWith(`after-${head.seq}-`))
    .map((name) => {
      const kept_in = join(TORN, name);
      const tail = readFileSync(join(folder, kept_in));
      return { type: "recovery", cause: "torn_tail", kept_in, bytes: tail.length, sha256: sha256(tail) };
    });
}
