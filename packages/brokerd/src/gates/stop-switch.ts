import type { SwitchMessage, SwitchReply } from "@boxmaker/bxcore";
import type { Broker } from "../broker.ts";
import { STOPPED } from "../calls/judge.ts";

/** Stops or resumes. A stop denies what waits, approved or not, and aborts what runs. */
export async function flipSwitch(
  { ledger, policies, dispatcher, gates }: Broker,
  message: SwitchMessage,
): Promise<SwitchReply> {
  const { folds } = ledger;
  const inForce = folds.stops.inForce.some(({ session }) => session === message.session);
  if (inForce !== (message.action === "stop")) ledger.record({ type: "switch", ...message });
  const running = folds.unfinished.values().filter(({ session }) => folds.isStopped(session));
  for (const { call } of running) dispatcher.abort(call);
  const policy = await policies.current();
  const waiting = folds.requests
    .all()
    .filter(({ opened, settled }) => !settled && folds.isStopped(opened.session));
  for (const request of waiting) gates.end(request, policy, "stopped", STOPPED);
  return ledger.whenSynced({
    stops: [...folds.stops.inForce],
    aborted: running.length,
    denied: waiting.length,
  });
}
