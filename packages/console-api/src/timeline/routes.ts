import type { AdminClient } from "@boxmaker/servicekit";
import { route, routes } from "../http/route.ts";
import { readTimeline, Timeline, TimelineQuery } from "./read.ts";

const getTimeline = route({
  method: "get",
  path: "/api/timeline",
  role: "viewer",
  summary: "A session's calls, rises, gates and reviews, from the log",
  query: TimelineQuery,
  reply: Timeline,
});

/** Only `bx console` has the log at hand. */
export function timelineRoutes(admin: AdminClient) {
  return routes().openapi(getTimeline, async (c) =>
    c.json(await readTimeline(admin, c.req.valid("query")), 200),
  );
}
