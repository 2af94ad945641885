import type { Jobs } from "../worker.ts";
import { Pool } from "./pool.ts";

const pool = new Pool({ threads: 6, waitingTasks: 1024, stallMs: 3000, idleMs: 60_000 });

/** Jobs whose running time no agent and no web page can stretch. */
const BOUNDED: ReadonlySet<keyof Jobs> = new Set(["checkSegments", "indexSegment"]);

/** The main thread's side of a job's `ask`. */
type Answerer<Job> = Job extends (input: never, ask: (question: infer Q) => Promise<infer A>) => unknown
  ? (question: Q) => A
  : never;

/**
 * Runs a job off the main thread, so that it cannot hold up a decision. A `BoxError` keeps its code.
 * An abort ends the thread and rejects with the signal's reason.
 */
export function inWorker<Name extends keyof Jobs>(
  job: Name,
  input: Parameters<Jobs[Name]>[0],
  signal?: AbortSignal,
  answer?: Answerer<Jobs[Name]>,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const task = { job, input, answer: answer as (question: unknown) => unknown, bounded: BOUNDED.has(job) };
  return pool.run(task, signal) as Promise<Awaited<ReturnType<Jobs[Name]>>>;
}
