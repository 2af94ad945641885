import type { Command, Completion, Layout } from "../../contract.ts";
import type { Launcher } from "./launcher.ts";
import { type Loss, Sandbox } from "./sandbox.ts";

const FIRST_COMMAND: Command = { text: "", folder: "/", limitMs: 30_000 };

/** The warm shell: a sandbox that runs one command after another, and is started again if it has gone. */
export class Shell {
  readonly #launcher: Launcher;
  readonly #bash: string;
  #layout: Layout | undefined;
  #sandbox: Sandbox | undefined;
  #stops = 0;

  constructor(launcher: Launcher, bash: string) {
    this.#launcher = launcher;
    this.#bash = bash;
  }

  async start(layout: Layout): Promise<void> {
    await this.retire();
    this.#sandbox = new Sandbox(await this.#launcher.prepare(layout), this.#bash);
    const { ending, output } = await this.#sandbox.run(FIRST_COMMAND);
    if (ending !== 0) {
      await this.stop();
      throw new Error(output || `the shell did not start (${ending})`);
    }
    this.#layout = layout;
  }

  async exec(command: Command): Promise<Completion> {
    if (!this.#layout) throw new Error("no shell has been started");
    if (!this.#sandbox || this.#sandbox.loss) {
      const stops = this.#stops;
      // Prepared anew: an old launch would put a placeholder where a hidden file has since been removed.
      const launch = await this.#launcher.prepare(this.#layout);
      if (this.#stops !== stops) return { output: "", ending: "cancelled", jobs: false };
      this.#sandbox = new Sandbox(launch, this.#bash);
    }
    return this.#sandbox.run(command);
  }

  async stop(why: Loss = "lost"): Promise<void> {
    this.#stops++;
    await this.#sandbox?.stop(why);
  }

  /** Stops it, and forgets its layout. */
  retire(): Promise<void> {
    this.#layout = undefined;
    return this.stop();
  }
}
