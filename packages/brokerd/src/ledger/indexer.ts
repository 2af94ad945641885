import { inWorker } from "../workers/in-worker.ts";

/** Segments' files, oldest wish first. The first is being indexed. */
const waiting = new Set<string>();

/** Indexes full segments in the background, one at a time, so that the other cores stay free for decisions. */
export function indexSoon(files: readonly string[]): void {
  const idle = waiting.size === 0;
  for (const file of files) waiting.add(file);
  if (idle) void indexAll();
}

async function indexAll(): Promise<void> {
  for (const file of waiting) {
    // A full disk or a damaged segment is reported by whatever needs it. Without an index a query is only slower.
    await inWorker("indexSegment", { file }).catch(() => undefined);
    waiting.delete(file);
  }
}
