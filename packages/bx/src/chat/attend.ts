import {
  BoxError,
  type LoopEvent,
  messageOf,
  printableJson,
  printableLine,
  type TurnEnd,
  type TurnRef,
} from "@boxmaker/bxcore";
import { resolveEndpoint } from "@boxmaker/loopd";
import type { Home } from "@boxmaker/servicekit";
import { awaitBroker } from "../services/broker.ts";
import { paint } from "../terminal/colour.ts";
import { note, print } from "../terminal/output.ts";
import { GateQueue } from "./gate-queue.ts";
import type { Keyboard } from "./keyboard.ts";
import type { LoopLink } from "./loop-link.ts";
import { keyFor } from "./model-key.ts";
import type { TurnView } from "./turn-view.ts";

/** Where a turn is shown, and who can answer it. */
export interface Seat {
  readonly home: Home;
  readonly link: LoopLink;
  readonly keyboard: Keyboard | undefined;
  readonly json: boolean;
}

/**
 * Shows a turn up to its end. Stopping with SIGINT cancels the turn. Any other signal only leaves,
 * with no result, and the turn goes on in loopd.
 */
export async function attend(
  seat: Seat,
  view: TurnView,
  turn: TurnRef,
  stop: AbortController,
): Promise<TurnEnd | undefined> {
  const { home, link, keyboard, json } = seat;
  const leave = new AbortController();
  const gates = new GateQueue({ home, keyboard, json, cancelTurn: () => stop.abort("SIGINT") }, (event) =>
    json ? print(printableJson(event)) : view.show(event),
  );
  const complain = (error: unknown): void => {
    if (!leave.signal.aborted) note(printableLine(messageOf(error)));
  };
  function onStop(): void {
    gates.close();
    if (stop.signal.reason === "SIGINT") link.ask((loop) => loop.cancel(turn), leave.signal).catch(complain);
    else leave.abort();
  }

  if (stop.signal.aborted) onStop();
  stop.signal.addEventListener("abort", onStop);
  try {
    for await (const event of link.follow(turn, leave.signal)) {
      gates.take(event);
      if (event.type === "waiting") endWait(seat, turn, event, leave.signal).catch(complain);
      if (event.type !== "end") continue;
      if (event.code && !json) {
        note(`${paint("red", `stopped (${event.code}):`, process.stderr)} ${printableLine(event.message)}`);
      }
      return event;
    }
  } catch (error) {
    if (!leave.signal.aborted) throw error;
    note(`The turn goes on. To come back to it: bx chat --session ${turn.session}`);
  } finally {
    stop.signal.removeEventListener("abort", onStop);
    gates.close();
    leave.abort();
  }
  return undefined;
}

/** loopd starts no service and keeps no key on disk, so it needs a client for both. */
async function endWait(
  { home, link }: Seat,
  turn: TurnRef,
  wait: Extract<LoopEvent, { type: "waiting" }>,
  signal: AbortSignal,
): Promise<void> {
  if (wait.for === "brokerd") return awaitBroker(home, signal);
  const endpoint = await resolveEndpoint(home, { url: wait.url, model: "any" });
  const key = keyFor(endpoint, process.env);
  if (key) return void (await link.ask((loop) => loop.supplyKey(turn, key), signal));
  const remedy = `set ${endpoint.keyVariable ?? "secret_env under [model]"} and run bx chat --session ${turn.session}`;
  throw new BoxError("secret_unreadable", `The turn waits for the API key of ${wait.url}; ${remedy}`);
}
