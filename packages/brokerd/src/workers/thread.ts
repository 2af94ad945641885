import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { BoxError, errnoOf } from "@boxmaker/bxcore";
import type { FromThread, ToThread } from "./messages.ts";

const MAX_HEAP_MIB = 512;

export interface Task {
  readonly job: string;
  readonly input: unknown;
  readonly answer?: (question: unknown) => unknown;
}

/** One worker thread, which runs one task at a time. It holds the process open only while it has one. */
export class Thread {
  alive = true;
  /** When its task began or last asked something, by `performance.now()`. */
  lastHeard = 0;
  #current: { readonly task: Task; readonly outcome: PromiseWithResolvers<unknown> } | undefined;
  readonly #worker = new Worker(createRequire(import.meta.url).resolve("#brokerd-worker"), {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MIB },
  });

  constructor() {
    this.#worker
      .on("message", (message: FromThread) => this.#hear(message))
      .on("error", (error: Error) => {
        const outOfMemory = errnoOf(error) === "ERR_WORKER_OUT_OF_MEMORY";
        this.end(outOfMemory ? new BoxError("too_large", `this needs over ${MAX_HEAP_MIB} MiB`) : error);
      })
      .on("exit", () => this.end());
  }

  async run(task: Task): Promise<unknown> {
    this.#current = { task, outcome: Promise.withResolvers() };
    this.lastHeard = performance.now();
    this.#worker.ref();
    try {
      this.#send({ type: "job", job: task.job, input: task.input });
      return await this.#current.outcome.promise;
    } finally {
      this.#current = undefined;
      this.#worker.unref();
    }
  }

  /** Stops it wherever it is, even inside a regular expression. Node closes the files that it had open. */
  end(reason: unknown = new BoxError("internal_error", "a worker thread ended early")): void {
    this.alive = false;
    this.#current?.outcome.reject(reason);
    void this.#worker.terminate();
  }

  #send(message: ToThread): void {
    this.#worker.postMessage(message);
  }

  #hear(message: FromThread): void {
    if (!this.#current) return;
    const { task, outcome } = this.#current;
    this.lastHeard = performance.now();
    try {
      if (message.type === "done") outcome.resolve(message.output);
      else if (message.type === "failed") outcome.reject(new BoxError(message.code, message.message));
      else this.#send({ type: "answer", answer: task.answer?.(message.question) });
    } catch (error) {
      this.end(error);
    }
  }
}
