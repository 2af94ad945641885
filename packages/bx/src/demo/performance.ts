import { BoxError, type CallReply, type JsonObject } from "@boxmaker/bxcore";
import { type LoopEvent, type Model, memoryTranscript, runTurn, type TurnEnd } from "@boxmaker/loopd";
import { TurnView } from "../chat/turn-view.ts";
import { localWorld } from "../chat/world.ts";
import type { Stage } from "./stage.ts";

const MAX_STEPS = 10;

/** What came of one call: it waits under `request`, or it has a `reply` and the model has `heard` of it. */
export interface Beat {
  readonly request?: string;
  readonly reply?: CallReply;
  readonly heard?: string;
}

/** One real turn of the loop, in which the story speaks the model's lines one at a time. */
export class Performance {
  readonly #stage: Stage;
  readonly #view = new TurnView();
  readonly #end: Promise<TurnEnd>;
  #gated = Promise.withResolvers<Beat>();
  #reply: CallReply | undefined;

  constructor(stage: Stage, model: Model, prompt: string, signal: AbortSignal) {
    this.#stage = stage;
    const world = { ...localWorld(stage.home, model), emit: (event: LoopEvent) => this.#onEvent(event) };
    const transcript = memoryTranscript([{ role: "user", text: prompt }]);
    const turn = { session: "demo", cwd: stage.workspace, transcript, maxSteps: MAX_STEPS, signal };
    this.#end = runTurn(world, turn);
  }

  /** Resolves when the loop next asks the model, or a call comes to a gate. */
  async beat(): Promise<Beat> {
    const asked = this.#stage.script.heard().then((heard) => ({ heard, reply: this.#reply }));
    const next = await Promise.race([asked, this.#gated.promise, this.#end]);
    if ("type" in next) throw stopped(next);
    this.#gated = Promise.withResolvers();
    return next;
  }

  async call(says: string, tool: string, given: JsonObject): Promise<Beat> {
    await this.#stage.script.reply({ says, calls: { tool, arguments: given } });
    return this.beat();
  }

  async finish(says: string): Promise<void> {
    await this.#stage.script.reply({ says });
    const end = await this.#end;
    if (end.code) throw stopped(end);
  }

  /** Resolves once the loop can no longer start a brokerd. */
  async ended(): Promise<void> {
    await this.#end;
  }

  #onEvent(event: LoopEvent): void {
    this.#view.show(event);
    if (event.type === "outcome") this.#reply = event;
    if (event.type === "pending") this.#gated.resolve({ request: event.request });
  }
}

function stopped(end: TurnEnd): BoxError {
  return end.code
    ? new BoxError(end.code, end.message)
    : new BoxError("internal_error", "the turn ended early");
}
