import {
  BoxError,
  type ConversationView,
  type FollowedEvent,
  type LoopEvent,
  type ModelKey,
  type SendMessage,
  type StartMessage,
  type TurnRef,
} from "@boxmaker/bxcore";
import { Connection } from "./connection.ts";

/** loopd's `loop.sock`. Every message is safe to send again. */
export class LoopClient extends Connection {
  /** Opens a conversation, new or old. Throws `transcript_damaged`. */
  start(message: StartMessage = {}): Promise<ConversationView> {
    return this.json("/v1/sessions", message);
  }

  /** Most recently active first. */
  list(): Promise<ConversationView[]> {
    return this.json("/v1/sessions");
  }

  /** Resolves once the turn is on disk. Throws `turn_in_progress` while another is under way. */
  send(session: string, message: SendMessage): Promise<TurnRef> {
    return this.json(`/v1/sessions/${encodeURIComponent(session)}/turns`, message);
  }

  /** A turn's events up to its `end`: all of them, or those after the one whose id is `after`. */
  async *follow(turn: TurnRef, after = "", signal?: AbortSignal): AsyncGenerator<FollowedEvent> {
    let id = after;
    for await (const lines of this.lines(`${pathOf(turn)}/events?after=${encodeURIComponent(id)}`, signal)) {
      for (const line of lines) {
        if (line.startsWith("id: ")) id = line.slice("id: ".length);
        if (!line.startsWith("data: ")) continue;
        const event = JSON.parse(line.slice("data: ".length)) as LoopEvent;
        yield { id, event };
        if (event.type === "end") return;
      }
    }
    throw new BoxError(
      "service_unavailable",
      "loopd stopped before the turn had ended; see docs/runbook.md#service-unavailable",
    );
  }

  cancel(turn: TurnRef): Promise<{ cancelled: boolean }> {
    return this.json(`${pathOf(turn)}/cancellations`, {});
  }

  /** For a turn that waits for its key after a restart. A key for another URL is not accepted. */
  supplyKey(turn: TurnRef, key: ModelKey): Promise<{ accepted: boolean }> {
    return this.json(`${pathOf(turn)}/keys`, key);
  }
}

function pathOf({ session, turn }: TurnRef): string {
  return `/v1/sessions/${encodeURIComponent(session)}/turns/${encodeURIComponent(turn)}`;
}
