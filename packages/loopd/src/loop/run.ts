import { errnoOf, join, type LoopEvent, labelOf, raises, type State, stateOf } from "@boxmaker/bxcore";
import type { AgentClient } from "@boxmaker/servicekit";
import { PIPED_LABEL } from "../transcript/entries.ts";
import type { TurnState } from "../transcript/history.ts";
import type { Transcript } from "../transcript/transcript.ts";
import type { Budget } from "./budget.ts";
import { unlessAborted, type World } from "./world.ts";

const RECONNECT_DELAY_MS = { first: 50, most: 2000 };

/** What a turn shares with the children that it starts. */
export interface Shared {
  readonly world: World;
  readonly cwd: string;
  readonly budget: Budget;
  readonly signal: AbortSignal;
}

/** One session's part in a turn. It keeps the transcript's label and brokerd's in step (law 5). */
export class Run implements Shared {
  readonly world: World;
  readonly cwd: string;
  readonly budget: Budget;
  readonly signal: AbortSignal;
  readonly transcript: Transcript;
  readonly turn: TurnState;
  /** How many parents it has. */
  readonly depth: number;
  /** The brokerd that has been told this session's label. */
  #told: string | undefined;
  #brokerLost = false;
  #labelShown = false;

  constructor({ world, cwd, budget, signal }: Shared, transcript: Transcript, depth = 0) {
    if (!transcript.history.turn) throw new Error(`session ${transcript.session} has no turn to run`);
    this.world = world;
    this.cwd = cwd;
    this.budget = budget;
    this.signal = signal;
    this.transcript = transcript;
    this.turn = transcript.history.turn;
    this.depth = depth;
  }

  get session(): string {
    return this.transcript.session;
  }

  emit(event: LoopEvent): void {
    this.world.emit(this.depth === 0 ? event : { ...event, child: this.session });
  }

  /** Call it before the content that raised the session is appended. */
  raise(state: State, source: string): void {
    const { history } = this.transcript;
    if (raises(stateOf(history.label), labelOf(state))) {
      this.transcript.append({ type: "label", label: join(history.label, labelOf(state)), source });
      this.#labelShown = false;
    }
  }

  /** Tells the followers the label, if it is news to them. */
  showLabel(): void {
    if (this.#labelShown) return;
    this.#labelShown = true;
    this.emit({ type: "state", session: this.session, state: stateOf(this.transcript.history.label) });
  }

  /** Asks brokerd something that is safe to ask twice, however long it is away. */
  async ask<Reply>(ask: (broker: AgentClient) => Promise<Reply>, hangUp = this.signal): Promise<Reply> {
    for (let delayMs = RECONNECT_DELAY_MS.first; ; delayMs = Math.min(delayMs * 2, RECONNECT_DELAY_MS.most)) {
      try {
        // A brokerd that restarted between two calls breaks no connection, and may have a new log.
        const instance = this.world.brokerInstance();
        if (instance !== this.#told) await this.#tellLabel(instance);
        this.signal.throwIfAborted();
        return await unlessAborted(ask(this.world.broker), hangUp);
      } catch (error) {
        this.signal.throwIfAborted();
        if (errnoOf(error) !== "service_unavailable") throw error;
      }
      this.#told = undefined;
      if (!this.#brokerLost) this.emit({ type: "waiting", for: "brokerd" });
      this.#brokerLost = true;
      await this.world.clock.sleep(delayMs, this.signal);
    }
  }

  async #tellLabel(instance: string): Promise<void> {
    const { session, signal, world } = this;
    const { label, hasPast: resumed } = this.transcript.history;
    if (this.turn.piped) {
      await unlessAborted(
        world.broker.input({ session, source: "stdin", label: PIPED_LABEL, resumed }),
        signal,
      );
    }
    const state = await unlessAborted(
      world.broker.input({ session, source: "transcript", label, resumed }),
      signal,
    );
    this.#told = instance;
    if (this.#brokerLost) this.emit({ type: "resumed", after: "brokerd" });
    this.#brokerLost = false;
    this.raise(state, "brokerd");
    this.showLabel();
  }
}
