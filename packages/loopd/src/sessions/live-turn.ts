import { setMaxListeners } from "node:events";
import { statSync } from "node:fs";
import { BoxError, type LoopEvent, type ModelKey, messageOf } from "@boxmaker/bxcore";
import type { AgentClient, Home } from "@boxmaker/servicekit";
import type { Log } from "@boxmaker/servicekit/service";
import { Budget } from "../loop/budget.ts";
import { Run } from "../loop/run.ts";
import { runTurn } from "../loop/turn.ts";
import { SUSPENDED, systemClock, type World } from "../loop/world.ts";
import type { Setup } from "../transcript/entries.ts";
import { Transcript } from "../transcript/transcript.ts";
import { Feed } from "./feed.ts";
import { TurnModel } from "./turn-model.ts";

/** What all of loopd's conversations share. */
export interface Host {
  readonly home: Home;
  readonly broker: AgentClient;
  readonly log: Log;
}

/** A transcript's newest turn, as this process runs it. */
export class LiveTurn {
  readonly feed: Feed;
  /** Resolves when the turn has ended or been suspended. */
  readonly done: Promise<void>;
  readonly #stop = new AbortController();
  readonly #run: Run;
  #model: TurnModel | undefined;

  /** The turn runs once `ready` resolves. */
  constructor(host: Host, transcript: Transcript, setup: Setup, ready?: Promise<void>) {
    const { home, broker } = host;
    const { signal } = this.#stop;
    // Each call that is under way listens.
    setMaxListeners(0, signal);
    const emit = (event: LoopEvent): void => this.feed.publish(event);
    this.#model = new TurnModel(home, setup, emit);
    const world: World = {
      connect: () => this.#model?.connect() ?? Promise.reject(SUSPENDED),
      broker,
      brokerInstance: () => instanceAt(home.agentSocket),
      transcriptOf: (session) => new Transcript(home.sessions, session),
      clock: systemClock,
      emit,
      abort: (reason) => this.#stop.abort(reason),
    };
    this.#run = new Run({ world, cwd: setup.cwd, budget: new Budget(setup.limits), signal }, transcript);
    this.feed = new Feed(transcript, this.#run.turn.id);
    if (this.#run.turn.cancelled) this.#stop.abort();
    this.done = this.#toEnd(host.log, ready);
  }

  get running(): boolean {
    return this.#model !== undefined;
  }

  supplyKey(key: ModelKey): boolean {
    return this.#model?.supply(key) ?? false;
  }

  /** On return a restart will go on cancelling it. Returns whether there was anything left to cancel. */
  async cancel(): Promise<boolean> {
    const { turn, transcript } = this.#run;
    if (turn.end || !this.running) return false;
    if (turn.cancelled) return true;
    this.#stop.abort();
    transcript.append({ type: "cancel" });
    await transcript.sync();
    return true;
  }

  suspend(): Promise<void> {
    this.#stop.abort(SUSPENDED);
    return this.done;
  }

  async #toEnd(log: Log, ready?: Promise<void>): Promise<void> {
    const { session, transcript, budget } = this.#run;
    try {
      await ready;
      this.feed.publish(await runTurn(this.#run));
    } catch (error) {
      if (error === SUSPENDED) return;
      const code = error instanceof BoxError ? error.code : "internal_error";
      log.error({ session, err: error }, "a turn could not be recorded");
      this.feed.publish({ type: "end", ...budget.spent, code, message: messageOf(error) });
    } finally {
      this.#model = undefined;
      transcript.close();
      this.feed.close();
    }
  }
}

/** brokerd makes its socket anew at each start. */
function instanceAt(socket: string): string {
  const stats = statSync(socket, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.ctimeMs}`;
}
