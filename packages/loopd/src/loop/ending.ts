import { type BoxError, errnoOf, type TurnEnd } from "@boxmaker/bxcore";
import type { ToolCall } from "../transcript/messages.ts";
import { withdraw } from "./broker-calls.ts";
import { Run } from "./run.ts";

/** Ends a turn on disk. One that was `stopped` leaves no call waiting, in its children either. */
export async function endTurn(run: Run, stopped?: BoxError): Promise<TurnEnd> {
  const { transcript } = run;
  if (stopped) await Promise.all(transcript.history.openCalls.map((call) => abandon(run, call, stopped)));
  const { steps, tokens } = run.depth === 0 ? run.budget.spent : run.turn.spent;
  const finished = { type: "end", steps, tokens } as const;
  const end: TurnEnd = stopped ? { ...finished, code: stopped.code, message: stopped.message } : finished;
  transcript.append(end);
  await transcript.sync();
  return end;
}

async function abandon(run: Run, call: ToolCall, stopped: BoxError): Promise<void> {
  const child = run.turn.children.get(call.id);
  if (child) await endChild(run, child, stopped);
  else if (!(await withdraw(run, call))) {
    const message = `call ${call.id} could not be withdrawn and may still wait; see bx requests`;
    run.emit({ type: "warning", code: "service_unavailable", message });
  }
  // Servers refuse a history in which a call has no answer.
  const content = `The turn stopped (${stopped.code}) with no result for this. Check before you repeat it.`;
  run.transcript.append({ type: "result", call: call.id, content, failed: true });
}

/** A child that was running has ended itself. This is for one that a restart left open. */
async function endChild(run: Run, session: string, stopped: BoxError): Promise<void> {
  try {
    const transcript = run.world.transcriptOf(session);
    const { turn } = transcript.history;
    if (!turn || turn.end) return;
    await endTurn(new Run(run, transcript, run.depth + 1), stopped).finally(() => transcript.close());
  } catch (error) {
    // The list of conversations reports the damage, and the parent must still be able to end.
    if (errnoOf(error) !== "transcript_damaged") throw error;
  }
}
