import { setTimeout as sleep } from "node:timers/promises";
import { BoxError } from "@boxmaker/bxcore";
import { streamSSE } from "hono/streaming";
import type { Topic, World } from "../world.ts";
import { route, routes } from "./route.ts";

/** Topics are gathered for this long, so a flood of batches costs a page four events a second. */
const COALESCE_MS = 250;
const HEARTBEAT_MS = 10_000;
const MAX_STREAMS_PER_PERSON = 32;

const getEvents = route({
  method: "get",
  path: "/api/events",
  role: "viewer",
  summary: "Server-sent events that name what has changed",
  reply: ["text/event-stream"],
});

export function eventRoutes({ wire }: World, stopping: AbortSignal) {
  const streams = new Map<string, number>();
  const count = (id: string, change: number): void => void streams.set(id, (streams.get(id) ?? 0) + change);
  return routes().openapi(getEvents, (c) => {
    const { id, role } = c.var.person;
    if ((streams.get(id) ?? 0) >= MAX_STREAMS_PER_PERSON) {
      throw new BoxError("limit_reached", "you have too many streams open; close some of the console's tabs");
    }
    // Nothing would ever read the body, or say that it had stopped.
    if (c.req.raw.method === "HEAD") return c.body(null, 200);
    c.header("x-accel-buffering", "no");
    return streamSSE(c, async (stream) => {
      const changed = new Set<Topic>();
      using _listening = wire.onAnnounced((topic) => changed.add(topic));
      count(id, 1);
      try {
        await stream.writeSSE({ event: "ready", data: "{}" });
        for (
          let sent = Date.now();
          !stream.aborted && !c.req.raw.signal.aborted && !stopping.aborted;
          await sleep(COALESCE_MS)
        ) {
          if (changed.size === 0 && Date.now() - sent < HEARTBEAT_MS) continue;
          // With the database away nobody can be vouched for, so the stream ends and the page asks again.
          const caller = await c.var.identify(c.req.raw.headers).catch(() => null);
          if (caller?.person.role !== role) return;
          const events = changed.size > 0 ? [...changed] : ["heartbeat"];
          changed.clear();
          for (const event of events) await stream.writeSSE({ event, data: "{}" });
          sent = Date.now();
        }
      } finally {
        count(id, -1);
      }
    });
  });
}
