import type { Home } from "@boxmaker/servicekit";
import { WorkerLink } from "./link.ts";
import { unavailable } from "./unavailable.ts";

const SPARE_IDLE_MS = 10 * 60_000;

/** Hands out workers, and keeps the next one warm, since starting one costs many times what a sandbox does. */
export class WorkerPool implements AsyncDisposable {
  readonly #home: Home;
  readonly #starting = new Set<Promise<unknown>>();
  readonly #living = new Set<WorkerLink>();
  #spare: Promise<WorkerLink | undefined> | undefined;
  #idle: NodeJS.Timeout | undefined;
  #proven = false;
  #closed = false;

  constructor(home: Home) {
    this.#home = home;
  }

  /** An initialised worker, which the caller closes. Throws `sandbox_unavailable`. */
  async take(): Promise<WorkerLink> {
    const spare = await this.#takeSpare();
    const link = spare && this.#living.has(spare) ? spare : await this.#start();
    if (!this.#spare) {
      // The next `take` meets the same failure, and reports it.
      this.#spare = this.#start().catch(() => undefined);
      this.#idle = setTimeout(async () => (await this.#takeSpare())?.close(), SPARE_IDLE_MS).unref();
    }
    return link;
  }

  /** Closes the workers that were handed out too. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#idle);
    await Promise.allSettled(this.#starting);
    await Promise.all([...this.#living].map((link) => link.close()));
  }

  #takeSpare(): Promise<WorkerLink | undefined> | undefined {
    const spare = this.#spare;
    this.#spare = undefined;
    clearTimeout(this.#idle);
    return spare;
  }

  async #start(): Promise<WorkerLink> {
    if (this.#closed) throw unavailable("the broker is stopping");
    const starting = WorkerLink.start(this.#home, { trial: !this.#proven }).then((link) => {
      this.#proven = true;
      this.#living.add(link);
      void link.gone.then(() => this.#living.delete(link));
      return link;
    });
    this.#starting.add(starting);
    return starting.finally(() => this.#starting.delete(starting));
  }
}
