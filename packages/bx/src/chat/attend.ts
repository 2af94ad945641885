import {
  BoxError,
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
  let brokerBack: AbortController | undefined;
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
      if (event.type === "waiting" && event.for === "key") {
        supplyKey(seat, turn, event.url, leave.signal).catch(complain);
      } else if (event.type === "waiting" && !brokerBack) {
        brokerBack = new AbortController();
        keepBrokerUp(home, AbortSignal.any([brokerBack.signal, leave.signal])).catch(complain);
      } else if (event.type === "resumed" && event.after !== "key") {
        brokerBack?.abort();
        brokerBack = undefined;
      }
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

/** loopd starts no service. brokerd may die again before loopd has found it back, so once is not enough. */
async function keepBrokerUp(home: Home, signal: AbortSignal): Promise<void> {
  try {
    for (;;) await awaitBroker(home, signal);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

async function supplyKey(
  { home, link }: Seat,
  turn: TurnRef,
  url: string,
  signal: AbortSignal,
): Promise<void> {
  // Which key may go where does not depend on the model's name.
  const endpoint = await resolveEndpoint(home, { url, model: "any" });
  const key = keyFor(endpoint, process.env);
  if (key) return void (await link.ask((loop) => loop.supplyKey(turn, key), signal));
  const remedy = `set ${endpoint.keyVariable ?? "secret_env under [model]"} and run bx chat --session ${turn.session}`;
  throw new BoxError("secret_unreadable", `The turn waits for the API key of ${url}; ${remedy}`);
}
