import { availableParallelism } from "node:os";
import { BoxError, type Head } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { inWorker } from "../workers/in-worker.ts";
import {
  type Checked,
  checkSegments,
  type Damage,
  damageAgainst,
  damageIn,
  EMPTY_HEAD,
  type Witness,
} from "./chain.ts";
import { decodeEvent } from "./recover.ts";
import { sealedHeads } from "./seals.ts";
import { listSegments, readLine, type Segment } from "./segments.ts";
import { peekSnapshot } from "./snapshot.ts";

/** A thread takes about as long to start as this many segments take to check. */
const SEGMENTS_PER_THREAD = 4;
const MAX_THREADS = 8;

export interface Verification {
  readonly events: number;
  readonly segments: number;
  /** With `newest`: how many of the oldest events were not read again. */
  readonly unread?: number | undefined;
  readonly head: Head;
  /** Bytes after the last whole line: a write in progress, or one that a crash cut short. */
  readonly tornBytes: number;
  readonly damage?: Damage;
}

export interface VerifyOptions {
  /** Heads kept elsewhere, which the log must hold. */
  readonly heads?: readonly Witness[];
  /** Reads no more than this many segments, but for those that have changed since they were sealed. */
  readonly newest?: number;
  readonly progress?: (fraction: number) => void;
}

/** Checks the chain from the files, and that it holds each of `heads` and the snapshot's. */
export async function verifyLog(
  home: Home,
  { heads = [], newest, progress }: VerifyOptions = {},
): Promise<Verification> {
  const kept = peekSnapshot(home.audit, ({ head }) => head);
  const witnesses = kept ? [...heads, kept] : [...heads];
  const all = listSegments(home.audit);
  const unread = (newest === undefined ? [] : sealedHeads(home.audit, all)).filter(
    ({ seq }, at) =>
      at < all.length - (newest ?? 0) && witnesses.every((witness) => seq < (witness.seq ?? 0)),
  );
  const segments = all.slice(unread.length);
  const checks = await checkAll(segments, witnesses, progress);

  let head = unread.at(-1) ?? EMPTY_HEAD;
  let damage: Damage | undefined;
  for (const [at, segment] of segments.entries()) {
    const checked = checks[at] as Checked;
    damage = damageIn(segment, checked, head, at === segments.length - 1);
    if (damage) break;
    head = checked.head ?? head;
  }
  const found = checks.flatMap((checked) => checked.found);
  for (const witness of witnesses) damage ??= damageAgainst(witness, found, head, home.audit);
  damage ??= damageInLastLine(all, head);
  const events = damage ? Math.max(damage.seq - 1, 0) : head.seq;
  return {
    events,
    segments: all.length,
    unread: unread.at(-1)?.seq,
    head,
    tornBytes: checks.at(-1)?.tornBytes ?? 0,
    damage,
  };
}

async function checkAll(
  segments: readonly Segment[],
  witnesses: Witness[],
  progress: VerifyOptions["progress"],
): Promise<Checked[]> {
  const files = segments.map(({ file }) => file);
  const threads = Math.min(
    availableParallelism(),
    MAX_THREADS,
    Math.ceil(files.length / SEGMENTS_PER_THREAD),
  );
  const share = Math.ceil(files.length / threads);
  const others = Array.from({ length: threads - 1 }, (_, at) =>
    files.slice((at + 1) * share, (at + 2) * share),
  );
  const elsewhere = Promise.all(others.map((part) => inWorker("checkSegments", { files: part, witnesses })));
  const here = Promise.try(() => checkSegments({ files: files.slice(0, share), witnesses, progress }));
  return (await Promise.all([here, elsewhere])).flat(2);
}

/** No later line vouches for the last one, so it must at least be an event. */
function damageInLastLine(segments: readonly Segment[], { seq }: Head): Damage | undefined {
  const segment = segments.findLast(({ firstSeq }) => firstSeq <= seq);
  try {
    if (segment) decodeEvent(readLine(segment, seq) ?? "", segment.file, seq);
    return undefined;
  } catch (error) {
    if (!(error instanceof BoxError && error.cause)) throw error;
    return error.cause as Damage;
  }
}
