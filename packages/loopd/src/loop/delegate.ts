import {
  type CallReply,
  type ErrorCode,
  errnoOf,
  join,
  labelOf,
  messageOf,
  stateOf,
  type TurnEnd,
} from "@boxmaker/bxcore";
import type { Spending } from "../transcript/entries.ts";
import type { ToolCall } from "../transcript/messages.ts";
import type { Transcript } from "../transcript/transcript.ts";
import { settleCall } from "./broker-calls.ts";
import { Run } from "./run.ts";

/** A child may have a child, and that one may not. */
export const MAX_DELEGATION_DEPTH = 2;

export type TurnRunner = (run: Run) => Promise<TurnEnd>;

export interface Settled {
  readonly reply: CallReply;
  readonly spent?: Spending;
}

/** Runs a task in a child session. Each part is safe to repeat, so a resumed turn just calls this again. */
export async function delegate(run: Run, call: ToolCall, runChild: TurnRunner): Promise<Settled> {
  const { task } = call.arguments;
  if (run.depth >= MAX_DELEGATION_DEPTH) {
    return refused(run, call, "limit_reached", "tasks are delegated no deeper than this; do it yourself");
  }
  if (typeof task !== "string" || task.trim() === "") {
    return refused(run, call, "invalid_arguments", "task must be the task, in words");
  }
  const decided = await settleCall(run, "decide", call);
  if (decided.outcome !== "allowed") return { reply: decided };

  const ref = { session: run.session, call: call.id };
  const { session, state } = await run.ask((broker) => broker.child(ref));
  if (!run.turn.children.has(call.id)) run.transcript.append({ type: "child", call: call.id, session });
  run.emit({ type: "delegated", call: call.id, session });

  let transcript: Transcript;
  try {
    transcript = run.world.transcriptOf(session);
  } catch (error) {
    if (errnoOf(error) !== "transcript_damaged") throw error;
    // What the child did is lost with its transcript. The message is ours, and holds nothing of the child's.
    return { reply: { ...decided, reason: "outcome_unknown", detail: messageOf(error) } };
  }
  using _file = { [Symbol.dispose]: () => transcript.close() };
  if (!transcript.history.turn) {
    transcript.begin(run.session);
    const label = join(labelOf(state), run.transcript.history.label);
    transcript.append({ type: "label", label, source: `parent ${run.session}` });
    transcript.append({ type: "turn", id: call.id, at: new Date().toISOString(), task });
  }
  const child = new Run(run, transcript, run.depth + 1);
  const end = await runChild(child);
  run.signal.throwIfAborted();

  // Law 5: the parent rises before any word of the child's, or of its failure, is in the parent's transcript.
  const content = end.code ? end.message : (child.turn.answer ?? "");
  const raised = await run.ask((broker) =>
    broker.report({ ...ref, content, label: transcript.history.label }),
  );
  run.raise(raised, `child ${session}`);
  const reply = {
    outcome: "allowed",
    call: call.id,
    reason: end.code,
    result: { content },
    state: raised,
  } as const;
  return { reply, spent: child.turn.spent };
}

function refused({ transcript }: Run, { id }: ToolCall, reason: ErrorCode, detail: string): Settled {
  return { reply: { outcome: "denied", call: id, reason, detail, state: stateOf(transcript.history.label) } };
}
