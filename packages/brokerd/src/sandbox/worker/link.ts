import type { ChildProcess } from "node:child_process";
import { BoxError, type Launch, messageOf } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import type { Answer, Attempt, Command, Completion, Layout } from "../contract.ts";
import { batched, type FromWorker, type Order, type ToWorker } from "./messages.ts";
import { spawnWorker } from "./spawn.ts";
import { unavailable } from "./unavailable.ts";

const CLOSE_GRACE_MS = 3000;
const MAX_STDERR_CHARS = 2000;

const UNDECIDED: Answer = { allow: false, reason: "the broker could not decide this connection" };

const undecided = async (): Promise<Answer> => UNDECIDED;

/** brokerd's end of one worker process, which holds one sandbox and its proxy. */
export class WorkerLink {
  /** `departure` gives a signal that aborts when the client has gone. */
  onAttempt: (attempt: Attempt, departure: () => AbortSignal) => Promise<Answer> = undecided;
  onGone: (() => void) | undefined;
  /** Resolves when the worker, its processes and its temporary files are gone, for whatever reason. */
  readonly gone: Promise<void>;
  readonly startedMs = Date.now();
  readonly #child: ChildProcess;
  readonly #orders = new Map<number, PromiseWithResolvers<unknown>>();
  readonly #attempts = new Map<number, AbortController>();
  // A write fails only when the worker has gone, and `gone` reports that.
  readonly #send = batched<ToWorker>((messages) => this.#child.send?.(messages, () => {}));
  #lastId = 0;
  #stderr = "";
  #ended = false;
  #busy = false;

  /** A worker whose proxy is listening. With `trial`, it has also run a real sandbox. */
  static async start(home: Home, { trial }: { trial: boolean }): Promise<WorkerLink> {
    const link = new WorkerLink(home);
    try {
      await link.#order({ do: "initialise" });
      if (trial) await link.#order({ do: "try" });
      return link;
    } catch (error) {
      await link.close();
      throw error;
    }
  }

  private constructor(home: Home) {
    this.#child = spawnWorker(home);
    const note = (text: string): void => {
      this.#stderr = (this.#stderr + text).slice(-MAX_STDERR_CHARS);
    };
    this.#child.on("error", (error) => note(messageOf(error)));
    this.#child.stderr?.setEncoding("utf8").on("data", note);
    this.#child.on("message", (messages: FromWorker[]) => {
      for (const message of messages) this.#receive(message);
    });
    // The watchdog shares the worker's stderr, so `close` waits for its work too.
    this.gone = new Promise((resolve) =>
      this.#child.once("close", () => {
        this.#ended = true;
        for (const order of this.#orders.values()) order.reject(this.#loss());
        this.#orders.clear();
        resolve();
        this.onGone?.();
      }),
    );
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** Readies it for another sandbox, with a new proxy. The last one's processes must be gone. */
  renew(): Promise<void> {
    this.onAttempt = undecided;
    this.onGone = undefined;
    this.#stderr = "";
    return this.#order({ do: "initialise" });
  }

  /** How `bx run` starts the sandbox. */
  launch(layout: Layout): Promise<Launch> {
    return this.#order({ do: "launch", layout });
  }

  /** Replaces any earlier shell. The proxy stays. */
  startShell(layout: Layout): Promise<void> {
    return this.#order({ do: "startShell", layout });
  }

  /** One at a time. A shell that has gone is started again, with the last layout. */
  async exec(command: Command, signal: AbortSignal): Promise<Completion> {
    if (this.#busy) throw new BoxError("internal_error", "this shell is already running a command");
    if (`${command.text}${command.folder}`.includes("\0"))
      throw new BoxError("invalid_arguments", "a command cannot hold a NUL character; write it as $'\\0'");
    const cancel = (): void => this.#send({ type: "cancel" });
    if (signal.aborted) {
      cancel();
      return { output: "", ending: "cancelled", jobs: false };
    }
    this.#busy = true;
    signal.addEventListener("abort", cancel);
    try {
      return await this.#order<Completion>({ do: "exec", command });
    } catch (error) {
      if (this.#ended) return { output: "", ending: "lost", jobs: false };
      throw error;
    } finally {
      this.#busy = false;
      signal.removeEventListener("abort", cancel);
    }
  }

  /** Ends that destination's open streams, and forgets its `host` yes and its addresses. */
  cut(host: string, port: number): void {
    this.#send({ type: "cut", host, port });
  }

  async close(): Promise<void> {
    this.#send({ type: "close" });
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), CLOSE_GRACE_MS);
    await this.gone;
    clearTimeout(timer);
  }

  #loss(): BoxError {
    return unavailable(`its worker has ended. ${this.#stderr}`);
  }

  #order<Value>(order: Order): Promise<Value> {
    if (this.#ended) return Promise.reject(this.#loss());
    const id = ++this.#lastId;
    const outcome = Promise.withResolvers<unknown>();
    this.#orders.set(id, outcome);
    this.#send({ type: "order", id, order });
    return outcome.promise as Promise<Value>;
  }

  async #answer(id: number, attempt: Attempt): Promise<void> {
    const departure = new AbortController();
    this.#attempts.set(id, departure);
    let answer = UNDECIDED;
    try {
      answer = await this.onAttempt(attempt, () => departure.signal);
    } catch {
      // Law 1: any error is a denial.
    }
    this.#attempts.delete(id);
    this.#send({ type: "answer", id, answer });
  }

  #receive(message: FromWorker): void {
    const { id } = message;
    if (message.type === "attempt") return void this.#answer(id, message.attempt);
    if (message.type === "abandoned") return void this.#attempts.get(id)?.abort();
    if (message.type === "done") this.#orders.get(id)?.resolve(message.value);
    else this.#orders.get(id)?.reject(unavailable(message.why));
    this.#orders.delete(id);
  }
}
