import { clearScreenDown, createInterface, cursorTo, type Key, moveCursor } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const CTRL_C = 3;
/** Longer than the gap between two keys of someone who is typing. */
const QUIET_MS = 400;
/** Time for keys that the terminal already holds to be read. */
const DRAIN_MS = 30;
const MAX_HISTORY_LINES = 200;
const MARK_PASTES = { on: "\x1b[?2004h", off: "\x1b[?2004l" };

export type Typed = { readonly line: string } | { readonly key: "ctrl-c" | "ctrl-d" };

/** The terminal's keys. Between questions they are read and thrown away, so none can answer the next one. */
export class Keyboard {
  #lastKeyAt = Number.NEGATIVE_INFINITY;

  readonly #discard = (keys: Buffer): void => {
    this.#lastKeyAt = performance.now();
    // In raw mode the terminal no longer does this itself.
    if (keys.includes(CTRL_C)) process.kill(process.pid, "SIGINT");
  };

  constructor() {
    this.#hold();
  }

  close(): void {
    process.stdin.off("data", this.#discard).setRawMode(false).pause();
  }

  /** Resolves when nobody is in the middle of typing something that was meant for elsewhere. */
  async quiet(signal: AbortSignal): Promise<void> {
    do await sleep(DRAIN_MS, undefined, { signal });
    while (performance.now() - this.#lastKeyAt < QUIET_MS);
  }

  /** Reads one line, or several that were pasted. On abort the question leaves the screen at once. */
  ask(prompt: string, { signal, history }: { signal?: AbortSignal; history?: string[] }): Promise<Typed> {
    signal?.throwIfAborted();
    const { stdin: input, stdout: output } = process;
    const { promise, resolve, reject } = Promise.withResolvers<Typed>();
    input.off("data", this.#discard);
    const reader = createInterface({ input, output, prompt, history, historySize: MAX_HISTORY_LINES });
    const lines: string[] = [];
    let pasting = false;

    const onKey = (_: unknown, key: Key): void => {
      if (key.name === "paste-start" || key.name === "paste-end") pasting = key.name === "paste-start";
    };
    const finish = (): void => {
      signal?.removeEventListener("abort", onAbort);
      input.off("keypress", onKey);
      reader.off("close", onClose).close();
      output.write(MARK_PASTES.off);
      this.#hold();
    };
    const onAbort = (): void => {
      moveCursor(output, 0, -reader.getCursorPos().rows);
      cursorTo(output, 0);
      clearScreenDown(output);
      finish();
      // An answer to this question may be on its way, and must not land on the next.
      this.#lastKeyAt = performance.now();
      reject(signal?.reason);
    };
    const onControl = (key: "ctrl-c" | "ctrl-d") => (): void => {
      output.write("\n");
      finish();
      resolve({ key });
    };
    const onClose = onControl("ctrl-d");

    signal?.addEventListener("abort", onAbort);
    input.on("keypress", onKey);
    reader.on("SIGINT", onControl("ctrl-c")).on("close", onClose);
    reader.on("line", (line) => {
      lines.push(line);
      if (pasting) return reader.setPrompt("");
      finish();
      resolve({ line: lines.join("\n") });
    });
    output.write(MARK_PASTES.on);
    reader.prompt();
    return promise;
  }

  #hold(): void {
    process.stdin.setRawMode(true).on("data", this.#discard).resume();
  }
}
