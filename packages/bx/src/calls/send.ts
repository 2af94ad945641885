import {
  BoxError,
  type CallReply,
  errnoOf,
  howToApprove,
  MAX_WAIT_MS,
  printableLine,
} from "@boxmaker/bxcore";
import { AgentClient, type Home, type SpelledCall } from "@boxmaker/servicekit";
import { note } from "../terminal/output.ts";
import { showProgress } from "../terminal/progress.ts";
import type { Verb } from "./options.ts";
import { unlessSilent, type Watch, WITHDRAWAL_TIMEOUT_MS } from "./silence.ts";

/** Sends in a row that get no answer. The first may only have found the broker down. */
const MAX_UNANSWERED_SENDS = 4;

/** With its id made up front, a call can be sent again after a lost connection and still runs at most once. */
type NamedCall = SpelledCall & { id: string };

/** Sends a call until it has an answer or, with `wait`, until that answer is not `pending`. */
export async function sendCall(
  home: Home,
  verb: Verb,
  first: NamedCall,
  { wait, silenceMs }: { wait: boolean; silenceMs: number },
): Promise<CallReply> {
  const agent = new AgentClient(home.agentSocket);
  // A bare decision is over at once and leaves nothing running to withdraw.
  const interrupted = wait || verb === "call" ? interruption() : undefined;
  // A wait for a person has a note of its own.
  using progress = verb === "call" ? showProgress("Running the call") : undefined;
  let message = first;
  let request: string | undefined;
  try {
    for (;;) {
      const reply = await sendUntilAnswered(agent, home, verb, message, { silenceMs, signal: interrupted });
      if (!wait || reply.outcome !== "pending") return reply;
      progress?.[Symbol.dispose]();
      if (reply.request !== request) note(waitingNote(reply));
      request = reply.request;
      message = { ...message, id: reply.call, wait_ms: MAX_WAIT_MS };
    }
  } catch (error) {
    throw interrupted?.aborted ? await withdraw(agent, message) : error;
  } finally {
    agent.close();
  }
}

async function sendUntilAnswered(
  agent: AgentClient,
  home: Home,
  verb: Verb,
  message: NamedCall,
  watch: Watch,
): Promise<CallReply> {
  const slow = verb === "call" || message.wait_ms !== undefined;
  for (let sends = 1; ; sends++) {
    try {
      return await unlessSilent(agent, (patience) => agent[verb](message, patience), { ...watch, slow });
    } catch (error) {
      if (errnoOf(error) !== "service_unavailable" || sends === MAX_UNANSWERED_SENDS) throw error;
    }
    const { awaitBroker, ensureBroker } = await import("../services/broker.ts");
    await (message.wait_ms === undefined ? ensureBroker(home) : awaitBroker(home, watch.signal));
  }
}

/** Only the first Ctrl-C is caught, so a second one ends the command at once. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  process.once("SIGINT", () => controller.abort());
  return controller.signal;
}

export async function withdraw(
  agent: AgentClient,
  { session, id }: Pick<NamedCall, "session" | "id">,
): Promise<BoxError> {
  const fate = await agent.cancel({ session, call: id }, WITHDRAWAL_TIMEOUT_MS).then(
    ({ cancelled }) => (cancelled ? "was withdrawn" : `was not waiting or running; see bx why ${id}`),
    () => "could not be withdrawn and may still wait; see bx requests",
  );
  return new BoxError("cancelled", `interrupted: call ${id} ${fate}`);
}

function waitingNote(reply: CallReply): string {
  const request = printableLine(reply.request ?? "");
  return [
    "Waiting for a person; Ctrl-C withdraws the call. In another terminal:",
    `  bx requests ${request}`,
    ...(reply.review_at ? [] : [`  ${howToApprove(reply)}`]),
    `  bx deny ${request} --reason TEXT`,
    ...(reply.review_at ? [`To pass, it needs: ${howToApprove(reply)}`] : []),
  ].join("\n");
}
