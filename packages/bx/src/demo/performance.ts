import { BoxError, type CallReply, canonicalJson, type JsonObject, type TurnEnd } from "@boxmaker/bxcore";
import { LoopClient } from "@boxmaker/servicekit";
import { TurnView } from "../chat/turn-view.ts";
import type { Stage } from "./stage.ts";

/** What came of one call: it waits under `request`, or it has a `reply` and the model has `heard` of it. */
export interface Beat {
  readonly request?: string;
  readonly reply?: CallReply;
  readonly heard?: string;
}

/** One real turn at loopd, in which the story speaks the model's lines one at a time. */
export class Performance {
  readonly #stage: Stage;
  readonly #end: Promise<TurnEnd>;
  #next = Promise.withResolvers<Beat>();

  constructor(stage: Stage, prompt: string, signal: AbortSignal) {
    this.#stage = stage;
    this.#end = this.#follow(prompt, signal);
  }

  /** Resolves when a call comes to a gate, or the screen and the model have both caught up with the loop. */
  async beat(): Promise<Beat> {
    const beat = await this.#unlessEnded(this.#next.promise);
    return beat.request ? beat : { ...beat, heard: await this.#unlessEnded(this.#stage.script.heard()) };
  }

  async call(says: string, tool: string, given: JsonObject): Promise<Beat> {
    this.#next = Promise.withResolvers();
    await this.#stage.script.reply({ says, calls: { tool, arguments: given } });
    return this.beat();
  }

  async finish(says: string): Promise<void> {
    await this.#stage.script.reply({ says });
    const end = await this.#end;
    if (end.code) throw stopped(end);
  }

  async #unlessEnded<Result>(work: Promise<Result>): Promise<Result> {
    return Promise.race([work, this.#end.then((end) => Promise.reject(stopped(end)))]);
  }

  async #follow(text: string, signal: AbortSignal): Promise<TurnEnd> {
    const { home, workspace, model: site } = this.#stage;
    const loop = new LoopClient(home.loopSocket);
    const view = new TurnView();
    const model = { url: `http://${site.host}/v1`, model: "scripted" };
    const turn = await loop.send("demo", { id: "demo", text, cwd: workspace, model });
    let reply: CallReply | undefined;
    let label: string | undefined;
    for await (const { event } of loop.follow(turn, "", signal)) {
      view.show(event);
      if (event.type === "end") return event;
      if (event.type === "pending") {
        this.#next.resolve({ request: event.request });
        this.#next = Promise.withResolvers();
      }
      if (event.type === "outcome") reply = event;
      if (event.type === "state") label = canonicalJson(event.state);
      // An outcome that raised the session is followed by the new label, and the story waits for that.
      const shownInFull = label === (reply ? canonicalJson(reply.state) : label);
      if ((event.type === "outcome" || event.type === "state") && shownInFull) this.#next.resolve({ reply });
    }
    throw stopped();
  }
}

function stopped(end?: TurnEnd): BoxError {
  return end?.code
    ? new BoxError(end.code, end.message)
    : new BoxError("internal_error", "the turn ended early");
}
