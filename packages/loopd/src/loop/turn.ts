import { BoxError, isAbove, messageOf, type State, type ToolSpec } from "@boxmaker/bxcore";
import { modelFailed } from "../model/failure.ts";
import { askBroker, settleCall } from "./broker-calls.ts";
import type { TurnEnd } from "./events.ts";
import { instructions } from "./instructions.ts";
import { checkOutput } from "./model-output.ts";
import { errorMessage, replyMessage } from "./tool-messages.ts";
import { openCalls, type ToolCall, type ToolMessage, type Transcript } from "./transcript.ts";
import type { World } from "./world.ts";

/** Model requests in one turn. */
export const DEFAULT_MAX_STEPS = 100;
const MAX_UNUSABLE_STEPS_IN_A_ROW = 5;

export interface Turn {
  readonly session: string;
  readonly cwd: string;
  /** The turn goes on from its end: a person's message, or calls that have no answer yet. */
  readonly transcript: Transcript;
  readonly maxSteps: number;
  readonly signal: AbortSignal;
}

/** Runs until the model answers in words or something stops it. The result is also the last event. */
export async function runTurn(world: World, turn: Turn): Promise<TurnEnd> {
  const run = new TurnRun(world, turn);
  let end: TurnEnd;
  try {
    await run.toEnd();
    end = { type: "end", steps: run.steps };
  } catch (error) {
    const { code, message } = whyStopped(error, turn.signal);
    // Servers refuse a history in which a call has no answer.
    for (const call of openCalls(turn.transcript)) {
      await turn.transcript.append(errorMessage(call, `The turn stopped (${code}) with no result for this.`));
    }
    end = { type: "end", steps: run.steps, code, message };
  }
  world.emit(end);
  return end;
}

function whyStopped(error: unknown, signal: AbortSignal): BoxError {
  if (signal.aborted) return new BoxError("cancelled", "the turn was cancelled");
  return error instanceof BoxError ? error : new BoxError("internal_error", messageOf(error));
}

class TurnRun {
  steps = 0;
  readonly #world: World;
  readonly #turn: Turn;
  #tools: readonly ToolSpec[] = [];
  #state: State | undefined;

  constructor(world: World, turn: Turn) {
    this.#world = world;
    this.#turn = turn;
  }

  async toEnd(): Promise<void> {
    const { model, broker, emit } = this.#world;
    const { cwd, transcript, maxSteps, signal } = this.#turn;
    const system = instructions(cwd);
    this.#tools = await askBroker(this.#world, signal, () => broker.tools());
    await this.#answerOpenCalls();

    for (let unusable = 0; this.steps < maxSteps; ) {
      await this.#checkDestination();
      signal.throwIfAborted();
      this.steps++;
      const request = { system, messages: transcript.messages, tools: this.#tools };
      const { message, problem } = checkOutput(await model.respond(request, emit, signal));

      // The commit point: ids are kept before any is sent, so a resumed turn repeats no call.
      if (message) await transcript.append(message);
      await this.#answerOpenCalls();
      if (problem) {
        emit({ type: "malformed", problem });
        await transcript.append({ role: "notice", text: `Error: ${problem}` });
      } else if (message?.calls.length === 0) return;

      unusable = message?.calls.some((call) => !call.problem) ? 0 : unusable + 1;
      if (unusable === MAX_UNUSABLE_STEPS_IN_A_ROW) {
        throw modelFailed(model.url, `gave ${unusable} unusable replies in a row`);
      }
    }
    throw new BoxError("limit_reached", `the model had not finished at the step limit of ${maxSteps}`);
  }

  /** The model's endpoint is a destination like any other, and is sent the whole transcript. */
  async #checkDestination(): Promise<void> {
    const { model, broker } = this.#world;
    const { session, transcript, signal } = this.#turn;
    const state = await askBroker(this.#world, signal, () => broker.state(session));
    this.#noteState(state);
    // The transcript counts too: it still holds what was read if brokerd's log has been replaced since.
    let taint = state.taint;
    for (const message of transcript.messages) {
      if (message.role === "tool" && message.taint && isAbove(message.taint, taint)) taint = message.taint;
    }
    if (!isAbove(taint, model.maxTaint)) return;
    throw new BoxError(
      "taint_too_high",
      `session ${session} has read ${taint} data, and the model at ${model.url} may see ` +
        `nothing above ${model.maxTaint}, so none of it was sent; ` +
        "start a new session, use a model on this machine, or raise max_taint under [model] in brokerd.toml",
    );
  }

  async #answerOpenCalls(): Promise<void> {
    const { transcript } = this.#turn;
    for (const call of openCalls(transcript)) await transcript.append(await this.#answer(call));
  }

  async #answer(call: ToolCall): Promise<ToolMessage> {
    const { emit } = this.#world;
    const { session, cwd, signal } = this.#turn;
    const { id, tool, problem } = call;
    if (problem) {
      emit({ type: "malformed", problem });
      return errorMessage(call, `Error: ${problem}`);
    }
    signal.throwIfAborted();
    emit({ type: "call", call: id, tool, arguments: call.arguments });
    const reply = await settleCall(
      this.#world,
      { session, id, tool, arguments: call.arguments, cwd },
      signal,
    );
    emit({ type: "outcome", tool, ...reply });
    this.#noteState(reply.state);
    return replyMessage(call, reply, this.#tools);
  }

  #noteState(state: State): void {
    if (state.taint === this.#state?.taint && state.untrusted === this.#state.untrusted) return;
    this.#state = state;
    this.#world.emit({ type: "state", session: this.#turn.session, state });
  }
}
