import type { Home } from "@boxmaker/servicekit";
import { WorkerLink } from "./link.ts";
import { unavailable } from "./unavailable.ts";

const SPARE_IDLE_MS = 10 * 60_000;
/** One is ready while the other is renewed. */
const MAX_SPARES = 2;
/** So that neither its certificate nor its memory grows old. */
const MAX_REUSE_AGE_MS = 60 * 60_000;

/** Hands out workers, and keeps the next one warm, since starting one costs many times what a sandbox does. */
export class WorkerPool implements AsyncDisposable {
  readonly #home: Home;
  readonly #starting = new Set<Promise<unknown>>();
  readonly #living = new Set<WorkerLink>();
  readonly #spares: Promise<WorkerLink | undefined>[] = [];
  #idle: NodeJS.Timeout | undefined;
  #proven = false;
  #taken = 0;
  #closed = false;

  constructor(home: Home) {
    this.#home = home;
  }

  /** An initialised worker, which the caller closes or gives back. Throws `sandbox_unavailable`. */
  async take(): Promise<WorkerLink> {
    const spare = await this.#spares.shift();
    const link = spare && this.#living.has(spare) ? spare : await this.#start();
    // Many brokers only ever have one sandbox, and a spare would slow its start. The next `take` reports a failure.
    if (++this.#taken > 1 && this.#spares.length === 0) this.#keep(this.#start().catch(() => undefined));
    return link;
  }

  /** For a worker whose sandbox's processes are gone. On return it answers for that sandbox no more. */
  async giveBack(link: WorkerLink): Promise<void> {
    const worn = Date.now() - link.startedMs > MAX_REUSE_AGE_MS;
    // Only Linux ends every process with the sandbox, and gives each sandbox a new /tmp.
    if (process.platform !== "linux" || worn || this.#spares.length >= MAX_SPARES) return link.close();
    this.#keep(
      link.renew().then(
        () => link,
        () => link.close().then(() => undefined),
      ),
    );
  }

  /** Closes the workers that were handed out too. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#idle);
    await Promise.allSettled(this.#starting);
    await Promise.all([...this.#living].map((link) => link.close()));
  }

  #keep(spare: Promise<WorkerLink | undefined>): void {
    this.#spares.push(spare);
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => {
      for (const idle of this.#spares.splice(0)) void idle.then((link) => link?.close());
    }, SPARE_IDLE_MS).unref();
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
