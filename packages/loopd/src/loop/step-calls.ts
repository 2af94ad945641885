import { DELEGATE, type ToolSpec } from "@boxmaker/bxcore";
import { cutAt, pageOf, READ_MORE } from "../context/pages.ts";
import type { ToolCall } from "../transcript/messages.ts";
import { settleCall } from "./broker-calls.ts";
import { dependenciesOf } from "./call-order.ts";
import { delegate, type Settled, type TurnRunner } from "./delegate.ts";
import type { Run } from "./run.ts";
import { wordsFor } from "./tool-messages.ts";
import { STOPPED } from "./world.ts";

export interface Step {
  readonly run: Run;
  readonly offered: readonly ToolSpec[];
  readonly pageCharacters: number;
  readonly runChild: TurnRunner;
}

/** Answers the open calls, side by side where they are independent. None is still under way on return. */
export async function answerCalls(step: Step, calls: readonly ToolCall[]): Promise<void> {
  const answers: Promise<void>[] = [];
  const dependencies = dependenciesOf(calls, step.run.cwd);
  for (const [at, call] of calls.entries()) {
    const earlier = dependencies[at]?.map((before) => answers[before]) ?? [];
    answers.push(Promise.all(earlier).then(() => answer(step, call)));
  }
  for (const settled of await Promise.allSettled(answers)) {
    if (settled.status === "rejected") throw settled.reason;
  }
}

async function answer(step: Step, call: ToolCall): Promise<void> {
  const { run, offered, pageCharacters, runChild } = step;
  const { id, tool, problem } = call;
  run.signal.throwIfAborted();
  // It may build on the call whose outcome nobody knows.
  if (run.turn.unknown) return;
  if (problem) {
    run.transcript.append({ type: "result", call: id, content: `Error: ${problem}`, failed: true });
    return run.emit({ type: "malformed", problem });
  }
  if (tool === READ_MORE.name)
    return run.transcript.append({ type: "result", call: id, ...readMore(step, call) });

  run.emit({ type: "call", call: id, tool, arguments: call.arguments });
  const { reply, spent }: Settled =
    tool === DELEGATE ? await delegate(run, call, runChild) : { reply: await settleCall(run, "call", call) };
  const { result: _inContent, ...rest } = reply;
  const content = wordsFor(call, reply, offered);
  const failed = reply.outcome !== "allowed" || reply.reason !== undefined;
  const shown = cutAt(content, pageCharacters);
  // Not synced: if it is lost, the call is sent again under its id and brokerd gives the recorded outcome.
  run.transcript.append({ type: "result", call: id, content, shown, failed, reply: rest, spent });
  run.emit({ type: "outcome", tool, ...reply });
  run.showLabel();
  if (run.turn.stopped) run.world.abort(STOPPED);
}

function readMore({ run, pageCharacters }: Step, call: ToolCall): { content: string; failed: boolean } {
  const { id, offset } = call.arguments;
  const place = run.transcript.history.cut.get(String(id));
  const entry = place && run.transcript.entryAt(place);
  const text = entry?.type === "turn" ? entry.piped : entry?.type === "result" ? entry.content : undefined;
  if (text === undefined || typeof offset !== "number" || !Number.isInteger(offset) || offset < 0) {
    return { content: "Error: give the id and the offset from the note at a cut.", failed: true };
  }
  return { content: pageOf(String(id), text, offset, pageCharacters), failed: false };
}
