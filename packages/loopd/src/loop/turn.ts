import { BoxError, DELEGATE, messageOf, type ToolSpec, type TurnEnd } from "@boxmaker/bxcore";
import { compact } from "../context/compaction.ts";
import { Gauge } from "../context/gauge.ts";
import { clip, READ_MORE } from "../context/pages.ts";
import { ModelFailure } from "../model/failure.ts";
import type { ModelOutput } from "../model/model.ts";
import { toolNamed } from "../model/tool-names.ts";
import { bytesOf, type ToolCall } from "../transcript/messages.ts";
import { WriteFailure } from "../transcript/transcript.ts";
import { askModel } from "./ask-model.ts";
import { MAX_DELEGATION_DEPTH } from "./delegate.ts";
import { endTurn } from "./ending.ts";
import { instructionsFor } from "./instructions.ts";
import { checkOutput } from "./model-output.ts";
import type { Run } from "./run.ts";
import { answerCalls } from "./step-calls.ts";
import { STOPPED, SUSPENDED } from "./world.ts";

const MAX_UNUSABLE_STEPS_IN_A_ROW = 5;
const MAX_OVERFLOWS_IN_A_STEP = 6;
const MAX_QUOTED_ARGUMENT_BYTES = 300;
const NO_TOOLS = "No grant allows a tool, so the model can only talk. Run bx init, or bx policy check.";

/** What stays the same from one request of a turn to the next. */
interface Frame {
  readonly system: string;
  readonly tools: readonly ToolSpec[];
  readonly gauge: Gauge;
}

/**
 * Takes the transcript's newest turn from wherever it stands to its end, which is on disk on return.
 * Throws, and leaves the turn to be resumed, if loopd is stopping or a transcript cannot be written.
 */
export async function runTurn(run: Run): Promise<TurnEnd> {
  run.budget.spend(run.turn.spent);
  if (run.turn.end) return run.turn.end;
  if (run.turn.stopped) run.world.abort(STOPPED);
  try {
    await takeSteps(run);
  } catch (error) {
    if (run.signal.reason === SUSPENDED) throw SUSPENDED;
    if (run.signal.reason === STOPPED) return endTurn(run, STOPPED);
    if (run.signal.aborted) return endTurn(run, new BoxError("cancelled", "the turn was cancelled"));
    if (error instanceof WriteFailure) throw error;
    return endTurn(run, error instanceof BoxError ? error : new BoxError("internal_error", messageOf(error)));
  }
  return endTurn(run);
}

async function takeSteps(run: Run): Promise<void> {
  const { transcript, turn } = run;
  run.signal.throwIfAborted();
  const { endpoint } = await run.world.connect();
  const granted = (await run.ask((broker) => broker.tools())).map(({ mcp: _forClients, ...spec }) => spec);
  const tools = granted.filter(({ name }) => name !== DELEGATE || run.depth < MAX_DELEGATION_DEPTH);
  if (tools.length === 0 && run.depth === 0)
    run.emit({ type: "warning", code: "no_grant", message: NO_TOOLS });
  const system = await instructionsFor(run);
  const gauge = new Gauge(transcript.history, endpoint.contextTokens, bytesOf([system, tools]));

  for (;;) {
    const calls = transcript.history.openCalls;
    if (calls.length > 0) {
      // The commit point: ids are on disk before any is sent, so a resumed turn repeats no call.
      await transcript.sync();
      const pageCharacters = gauge.pageCharacters(calls.length);
      await answerCalls({ run, offered: tools, pageCharacters, runChild: runTurn }, calls);
    }
    if (turn.unknown) throw outcomeUnknown(turn.unknown);
    if (turn.answer !== undefined) return;
    if (turn.unusableInARow >= MAX_UNUSABLE_STEPS_IN_A_ROW) {
      throw new ModelFailure(endpoint.url, `gave ${turn.unusableInARow} unusable replies in a row`);
    }
    await takeReply(run, { system, tools, gauge });
  }
}

async function takeReply(run: Run, frame: Frame): Promise<void> {
  const { gauge } = frame;
  using _step = run.budget.reserveStep();
  if (gauge.full) await compact(run, gauge);
  const output = await askUntilItFits(run, frame);
  const calls = output.calls.map((call) => ({ ...call, tool: toolNamed(call.tool, frame.tools) }));
  const { message, problem } = checkOutput({ ...output, calls });
  const tokens = output.tokens ?? gauge.tokens + gauge.estimate(bytesOf(output));
  run.transcript.append({ type: "reply", message, problem, tokens, counted: output.tokens !== undefined });
  run.budget.spend({ steps: 1, tokens });
  if (problem) run.emit({ type: "malformed", problem });
}

async function askUntilItFits(run: Run, { system, tools, gauge }: Frame): Promise<ModelOutput> {
  const { history } = run.transcript;
  const offered = history.cut.size > 0 ? [...tools, READ_MORE] : tools;
  for (let overflows = 1; ; overflows++) {
    try {
      const request = { system, messages: history.messages, tools: offered };
      return await askModel(run, request, (delta) => run.emit(delta));
    } catch (error) {
      if (!(error instanceof ModelFailure && error.advice.overflow)) throw error;
      gauge.overflowed(error.advice.overflow.window);
      if (overflows < MAX_OVERFLOWS_IN_A_STEP && (await compact(run, gauge))) continue;
      const remedy = "shorten the prompt or memory.md, or give the model a larger context";
      throw new BoxError("context_overflow", `${error.brief}, and nothing more can be summarised; ${remedy}`);
    }
  }
}

function outcomeUnknown({ id, tool, arguments: given }: ToolCall): BoxError {
  const call = `${tool} ${clip(JSON.stringify(given), MAX_QUOTED_ARGUMENT_BYTES)} (call ${id})`;
  return new BoxError(
    "outcome_unknown",
    `${call} began, and a crash hid how it ended. It was not tried again. Did it take effect? ` +
      "Check, and tell the agent in your next message",
  );
}
