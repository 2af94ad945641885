import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type FollowedEvent, ModelKey, SendMessage, SessionName, StartMessage } from "@boxmaker/bxcore";
import {
  type Api,
  checkMessage,
  createApi,
  type Log,
  readMessage,
  streamLines,
} from "@boxmaker/servicekit/service";
import type { Conversation } from "../sessions/conversation.ts";
import type { Conversations } from "../sessions/conversations.ts";

const TURN = "/v1/sessions/:session/turns/:turn";

/** The least time between two writes to a follower. It is under a frame of a screen, and a write wakes a process. */
const BATCH_GAP_MS = 10;

/** `loop.sock`. Nothing here can approve a call: that takes brokerd's admin socket. */
export function loopApi(conversations: Conversations, log: Log): Api {
  const api = createApi("loopd", log);
  const open = (session: string): Conversation => conversations.open(checkMessage(session, SessionName));

  api.get("/v1/sessions", async (c) => c.json(await conversations.list()));
  api.post("/v1/sessions", async (c) => {
    const { session = `chat-${randomBytes(6).toString("hex")}` } = await readMessage(c, StartMessage);
    return c.json(open(session).view());
  });
  api.post("/v1/sessions/:session/turns", async (c) => {
    const session = checkMessage(c.req.param("session"), SessionName);
    const message = await readMessage(c, SendMessage);
    await conversations.send(session, message);
    return c.json({ session, turn: message.id });
  });
  api.get(`${TURN}/events`, (c) => {
    const { session, turn } = c.req.param();
    const after = c.req.header("last-event-id") ?? c.req.query("after") ?? "";
    const { signal } = c.req.raw;
    const response = streamLines(eventLines(open(session).follow(turn, after, signal), signal));
    response.headers.set("content-type", "text/event-stream");
    return response;
  });
  api.post(`${TURN}/cancellations`, async (c) => {
    const { session, turn } = c.req.param();
    return c.json({ cancelled: (await open(session).live(turn)?.cancel()) ?? false });
  });
  api.post(`${TURN}/keys`, async (c) => {
    const { session, turn } = c.req.param();
    const key = await readMessage(c, ModelKey);
    return c.json({ accepted: open(session).live(turn)?.supplyKey(key) ?? false });
  });
  return api;
}

async function* eventLines(
  batches: AsyncIterable<FollowedEvent[]> | Iterable<FollowedEvent[]>,
  departure: AbortSignal,
): AsyncGenerator<string[]> {
  // A comment sends the headers at once, even if the turn is silent.
  yield [":", ""];
  try {
    for await (const batch of batches) {
      yield batch.flatMap(({ id, event }) => [`id: ${id}`, `data: ${JSON.stringify(event)}`, ""]);
      if (batch.length > 0 && batch.at(-1)?.event.type !== "end") await sleep(BATCH_GAP_MS);
    }
  } catch (error) {
    if (!departure.aborted) throw error;
  }
}
