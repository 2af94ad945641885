import { once } from "node:events";
import { open } from "node:fs/promises";
import type { AuditEvent, LogQuery } from "@boxmaker/bxcore";
import { Pace } from "../pace.ts";
import { LF } from "./chain.ts";
import { indexSoon } from "./indexer.ts";
import type { Ledger } from "./ledger.ts";
import { fits, linesFitting } from "./log-filter.ts";
import { isSelective, mayHold } from "./segment-index.ts";
import { type Segment, seqAt } from "./segments.ts";

/** A follower that is further behind than this is cut off, so that it cannot fill the broker's memory. */
const MAX_LAG_EVENTS = 100_000;
/** About a millisecond's work where every line is parsed. */
const BLOCK_BYTES = 128 * 1024;
/** Reading this many segments takes less time than starting a thread to index them. */
const FEW_SEGMENTS = 2;

/** The synced lines that fit a query, oldest first, up to the event `head`. Other work is let in between blocks. */
export async function* readLog(
  ledger: Ledger,
  query: LogQuery,
  head: number,
  signal?: AbortSignal,
): AsyncGenerator<string[]> {
  const until = Math.min(head, query.until ?? head);
  const blocks = blocksFor(ledger.segments, query, until, signal);
  if (query.last === undefined) {
    for await (const block of blocks) yield linesFitting(block, query, until);
    return;
  }
  const batches: string[][] = [];
  let wanted = query.last;
  for await (const block of wanted > 0 ? blocks : []) {
    const lines = linesFitting(block, query, until).slice(-wanted);
    if (lines.length > 0) batches.push(lines);
    wanted -= lines.length;
    if (wanted === 0) break;
  }
  const pace = new Pace();
  for (const lines of batches.reverse()) {
    if (pace.due) await pace.rest();
    yield lines;
  }
}

/** Runs of whole lines that may fit, the newest first if the query has `last`. Each holds only until the next. */
async function* blocksFor(
  all: readonly Segment[],
  query: LogQuery,
  until: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<Buffer> {
  const inRange = (first: number, next: number = Infinity): boolean =>
    !(first > until || next <= (query.after ?? 0) + 1);
  const inOrder = <Item>(items: Item[]): Item[] => (query.last === undefined ? items : items.reverse());
  const growing = all.at(-1);
  const unindexed: string[] = [];
  const pace = new Pace(signal);
  // One buffer serves every file: faulting in fresh memory costs more than the read.
  let buffer = Buffer.alloc(0);
  try {
    for (const segment of inOrder(
      all.filter(({ firstSeq }, at) => inRange(firstSeq, all[at + 1]?.firstSeq)),
    )) {
      const worthReading = segment === growing || !isSelective(query) || (await mayHold(segment.file, query));
      if (worthReading === false) continue;
      if (worthReading === undefined) unindexed.push(segment.file);
      await using file = await open(segment.file);
      const { size } = await file.stat();
      if (size > buffer.length) buffer = Buffer.allocUnsafeSlow(size + BLOCK_BYTES);
      let filled = 0;
      for (let read = -1; read !== 0 && filled < size; filled += read)
        read = (await file.read(buffer, filled, size - filled, filled)).bytesRead;
      const blocks = blocksOf(buffer.subarray(0, filled));
      const starts = blocks.map((block) => seqAt(block, 0));
      for (const block of inOrder(blocks.filter((_, at) => inRange(starts[at] as number, starts[at + 1])))) {
        if (pace.due) await pace.rest();
        yield block;
      }
    }
  } finally {
    if (unindexed.length > FEW_SEGMENTS) indexSoon(unindexed);
  }
}

/** A line that is still being written is left out, since even its `seq` may be cut short. */
function blocksOf(bytes: Buffer): Buffer[] {
  const whole = bytes.lastIndexOf(LF) + 1;
  const blocks: Buffer[] = [];
  for (let start = 0, end = 0; start < whole; start = end) {
    end = bytes.indexOf(LF, start + BLOCK_BYTES) + 1 || whole;
    blocks.push(bytes.subarray(start, end));
  }
  return blocks;
}

/** As `readLog`, and then each new line that fits as it is synced, until `signal` aborts. */
export async function* followLog(
  ledger: Ledger,
  query: LogQuery,
  signal: AbortSignal,
): AsyncGenerator<string[]> {
  const fresh: AuditEvent[] = [];
  const keep = (event: AuditEvent): void => {
    if (
      event.seq > (query.after ?? 0) &&
      event.seq <= (query.until ?? event.seq) &&
      fits(event, query) &&
      fresh.length <= MAX_LAG_EVENTS
    )
      fresh.push(event);
  };
  ledger.on("recorded", keep);
  try {
    await ledger.synced();
    const until = ledger.head.seq;
    yield* readLog(ledger, query, until);
    while (!signal.aborted) {
      if (fresh.length > MAX_LAG_EVENTS)
        throw new Error(`a reader fell ${MAX_LAG_EVENTS} events behind the log`);
      const batch = fresh.splice(0).filter(({ seq }) => seq > until);
      await ledger.synced();
      yield batch.map((event) => JSON.stringify(event));
      // An abort only ends the loop.
      if (fresh.length === 0) await once(ledger, "recorded", { signal }).catch(() => undefined);
    }
  } finally {
    ledger.off("recorded", keep);
  }
}
