import { CLEAN, join, type Label, type Progress } from "@boxmaker/bxcore";
import { contentLabel } from "./content-label.ts";
import type { Link } from "./link/link.ts";

/** A step that waits behind this many is stale, and the oldest is dropped. */
const MAX_WAITING_STEPS = 16;

/** Takes a server's progress, with the label that it has of its own. */
export type ProgressSink = (progress: Progress, label: Label) => void;

/** One call's progress, in order. In a sandbox, labelling it takes a look at the files, which a flood would outrun. */
export class ProgressQueue {
  readonly #link: Link;
  readonly #sink: ProgressSink;
  readonly #waiting: Progress[] = [];
  #told: Promise<void> = Promise.resolve();

  constructor(link: Link, sink: ProgressSink) {
    this.#link = link;
    this.#sink = sink;
  }

  readonly add = (step: Progress): void => {
    if (this.#waiting.push(step) > MAX_WAITING_STEPS) this.#waiting.shift();
    else if (this.#waiting.length === 1) this.#told = this.#told.then(() => this.#tell());
  };

  drained(): Promise<void> {
    return this.#told;
  }

  async #tell(): Promise<void> {
    const steps = this.#waiting.splice(0);
    const enclosed = (await this.#link.enclosure?.label()) ?? CLEAN;
    for (const { progress, total, message } of steps)
      this.#sink(
        { progress, total, message: message && this.#link.clip(message) },
        join(contentLabel(message), enclosed),
      );
  }
}
