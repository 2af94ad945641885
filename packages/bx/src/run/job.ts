import type { Duplex } from "node:stream";
import { FORWARDED_SIGNALS } from "./program.ts";

const MAX_REPORT_CHARS = 100;

export interface JobEvents {
  /** The program has stopped. It goes on when this resolves. `asked`: bx itself was told to stop. */
  stopped(asked: boolean): Promise<void>;
  /** A signal came before there was a program to take it. */
  interrupted(signal: NodeJS.Signals): void;
}

/** bx's side of the supervisor's descriptors. What comes over them is the sandbox's word, and only goes back in. */
export class Job {
  readonly #orders: Duplex;
  readonly #listeners = new Map<NodeJS.Signals, () => void>();
  #pid: string | undefined;
  #askedToStop = false;

  constructor(reports: Duplex, orders: Duplex, events: JobEvents) {
    this.#orders = orders;
    for (const signal of [...FORWARDED_SIGNALS, "SIGTSTP"] as const) {
      const forward = (): void => {
        if (signal === "SIGTSTP") this.#askedToStop = true;
        if (this.#pid) orders.write(`signal ${signal.slice(3)} ${this.#pid}\n`);
        else if (signal !== "SIGTSTP") events.interrupted(signal);
      };
      this.#listeners.set(signal, forward);
      process.on(signal, forward);
    }
    // It fails only as the sandbox goes, which its exit reports.
    this.#follow(reports, events).catch(() => {});
  }

  resize(size: string): void {
    this.#orders.write(`size ${size}\n`);
  }

  /**
   * Stops this process, or its whole job, and returns when it is continued. Where no shell could continue it,
   * the kernel drops the signal and this returns at once.
   */
  suspend(whom: "process" | "job"): void {
    const forward = this.#listeners.get("SIGTSTP");
    if (!forward) return;
    process.off("SIGTSTP", forward);
    process.kill(whom === "job" ? 0 : process.pid, "SIGTSTP");
    process.on("SIGTSTP", forward);
  }

  close(): void {
    for (const [signal, forward] of this.#listeners) process.off(signal, forward);
    this.#listeners.clear();
  }

  async #follow(reports: Duplex, events: JobEvents): Promise<void> {
    let rest = "";
    for await (const chunk of reports.setEncoding("latin1")) {
      const lines = (rest + chunk).split("\n");
      rest = (lines.pop() ?? "").slice(0, MAX_REPORT_CHARS);
      for (const line of lines) {
        this.#pid ??= /^started (\d{1,10})$/.exec(line)?.[1];
        if (line !== "stopped" || this.#listeners.size === 0) continue;
        await events.stopped(this.#askedToStop);
        this.#askedToStop = false;
        reports.write("\n");
      }
    }
  }
}
