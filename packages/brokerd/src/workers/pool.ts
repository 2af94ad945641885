import { addAbortListener } from "node:events";
import { BoxError } from "@boxmaker/bxcore";
import { type Task, Thread } from "./thread.ts";

export interface PoolLimits {
  readonly threads: number;
  readonly waitingTasks: number;
  /** A task that has been silent this long loses its thread, if another task is waiting for one. */
  readonly stallMs: number;
  /** A thread with nothing to do for this long gives its memory back. */
  readonly idleMs: number;
}

export interface PoolTask extends Task {
  /** Set for work that is known to end, which keeps its thread however long it takes. */
  readonly bounded?: boolean;
}

interface Entry {
  readonly task: PoolTask;
  readonly outcome: PromiseWithResolvers<unknown>;
}

/** Threads that start on demand and are reused. */
export class Pool {
  readonly #limits: PoolLimits;
  readonly #waiting = new Set<Entry>();
  readonly #running = new Map<Entry, Thread>();
  readonly #idle = new Map<Thread, NodeJS.Timeout>();
  #stallCheck: NodeJS.Timeout | undefined;

  constructor(limits: PoolLimits) {
    this.#limits = limits;
  }

  /** Rejects with the signal's reason if it aborts, and ends the task's thread. */
  async run(task: PoolTask, signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    if (this.#waiting.size >= this.#limits.waitingTasks) {
      throw new BoxError("limit_reached", "the broker has too much work waiting; try again shortly");
    }
    const entry: Entry = { task, outcome: Promise.withResolvers() };
    using _listener = signal && addAbortListener(signal, () => this.#drop(entry, signal.reason));
    this.#waiting.add(entry);
    this.#dispatch();
    return await entry.outcome.promise;
  }

  #drop(entry: Entry, reason: unknown): void {
    if (this.#waiting.delete(entry)) entry.outcome.reject(reason);
    else this.#running.get(entry)?.end(reason);
  }

  #dispatch(): void {
    while (this.#running.size < this.#limits.threads) {
      const entry = this.#next();
      if (!entry) return;
      this.#waiting.delete(entry);
      this.#start(entry).then(entry.outcome.resolve, entry.outcome.reject);
    }
    if (this.#waiting.size === 0) return;
    this.#stallCheck ??= setTimeout(() => this.#dropStalled(), this.#limits.stallMs / 4).unref();
  }

  /** The oldest task, but a kind of job that has no thread goes first, so a flood holds up only its own kind. */
  #next(): Entry | undefined {
    const served = new Set(this.#running.keys().map(({ task }) => task.job));
    const [oldest] = this.#waiting;
    return this.#waiting.values().find(({ task }) => !served.has(task.job)) ?? oldest;
  }

  async #start(entry: Entry): Promise<unknown> {
    const thread = this.#wake() ?? new Thread();
    this.#running.set(entry, thread);
    try {
      return await thread.run(entry.task);
    } finally {
      this.#running.delete(entry);
      if (thread.alive) this.#rest(thread);
      this.#dispatch();
    }
  }

  /** The most recently used thread, so that the others can reach their idle limit. */
  #wake(): Thread | undefined {
    const thread = [...this.#idle.keys()].findLast(({ alive }) => alive);
    if (!thread) return undefined;
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
    return thread;
  }

  #rest(thread: Thread): void {
    const retire = (): void => {
      this.#idle.delete(thread);
      thread.end();
    };
    this.#idle.set(thread, setTimeout(retire, this.#limits.idleMs).unref());
  }

  #dropStalled(): void {
    this.#stallCheck = undefined;
    const silentSince = performance.now() - this.#limits.stallMs;
    const stalled = this.#running
      .entries()
      .filter(([{ task }, thread]) => !task.bounded && thread.lastHeard < silentSince)
      .take(this.#waiting.size);
    for (const [, thread] of stalled) {
      thread.end(new BoxError("timed_out", "this made no progress while other calls were waiting"));
    }
    this.#dispatch();
  }
}
