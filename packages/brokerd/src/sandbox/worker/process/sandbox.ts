import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Launch } from "@boxmaker/bxcore";
import type { Command, Completion } from "../../contract.ts";
import { Output } from "./output.ts";
import { REPORT_DIGITS, supervisorScript } from "./supervisor.ts";

/** How long to wait for the output to close after a kill. Only on macOS can a process outlive one. */
const DRAIN_MS = 2000;

export type Loss = Exclude<Completion["ending"], number>;

/** One sandbox with the supervisor in it. */
export class Sandbox {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #output = new Output();
  readonly #closed: Promise<void>;
  #running: { marker: string; finish: (ending: Completion["ending"], jobs: boolean) => void } | undefined;
  /** The end of the output so far, which may be the start of a report. */
  #unsorted = "";
  loss: Loss | undefined;

  constructor({ argv: [program = "", ...words], env }: Launch, bash: string) {
    this.#child = spawn(program, words, {
      env: { ...env, BX_START: supervisorScript(bash) },
      detached: true,
    });
    const { stdin, stdout, stderr } = this.#child;
    // A write fails only when the sandbox has gone, and `close` reports that.
    stdin.on("error", () => {});
    stdout.setEncoding("utf8").on("data", (text: string) => this.#read(text));
    stderr.setEncoding("utf8").on("data", (text: string) => this.#output.add(text));
    this.#child.on("error", (error) => this.#output.add(error.message));
    this.#child.once("exit", () => {
      this.#kill("lost");
      setTimeout(() => [stdout, stderr].map((stream) => stream.destroy()), DRAIN_MS).unref();
    });
    this.#closed = new Promise((resolve) =>
      this.#child.once("close", () => {
        this.loss ??= "lost";
        this.#output.add(this.#unsorted);
        this.#running?.finish(this.loss, false);
        resolve();
      }),
    );
  }

  run({ text, folder, limitMs }: Command): Promise<Completion> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#kill("timed_out"), limitMs);
      const marker = randomUUID();
      this.#running = {
        marker,
        finish: (ending, jobs) => {
          clearTimeout(timer);
          this.#running = undefined;
          resolve({ output: this.#output.take(), ending, jobs });
        },
      };
      this.#child.stdin.write(`${marker}\0${folder}\0${text}\0`);
    });
  }

  stop(why: Loss): Promise<void> {
    this.#kill(why);
    return this.#closed;
  }

  /** On Linux the pid namespace, and all in it, ends with bubblewrap. */
  #kill(why: Loss): void {
    if (this.loss) return;
    this.loss = why;
    try {
      if (this.#child.pid) process.kill(-this.#child.pid, "SIGKILL");
    } catch {
      // The group is empty already.
    }
  }

  #read(chunk: string): void {
    const text = this.#unsorted + chunk;
    this.#unsorted = "";
    if (!this.#running) {
      this.#output.add(text);
      return;
    }
    const { marker, finish } = this.#running;
    const at = text.indexOf(marker);
    const sorted = at >= 0 ? at : Math.max(0, text.length - marker.length);
    const end = at + marker.length + REPORT_DIGITS;
    this.#output.add(text.slice(0, sorted));
    if (at < 0 || text.length < end) {
      this.#unsorted = text.slice(sorted);
      return;
    }
    const report = text.slice(end - REPORT_DIGITS, end);
    if (!this.loss) finish(Number(report.slice(0, -1)), report.endsWith("1"));
    this.#output.add(text.slice(end));
  }
}
