import { streamLines } from "@boxmaker/servicekit/service";
import { z } from "zod";
import { recordAction } from "../db/actions.ts";
import { route, routes } from "../http/route.ts";
import type { World } from "../world.ts";
import { ChartQuery, mostDenied, Total, totalsOf } from "./charts.ts";
import { exportLines } from "./export.ts";
import { listRows } from "./list.ts";
import { recordBegins } from "./retention.ts";
import { Cursor, cursorOf, Filter, Row } from "./rows.ts";
import { horizonOf, tailRows } from "./tail.ts";

const PAGE_ROWS = { usual: 100, most: 1000 };
const MEDIA = { jsonl: "application/jsonl", csv: "text/csv" };

const limit = z.coerce.number<number | string>().int().min(1).max(PAGE_ROWS.most).default(PAGE_ROWS.usual);
const begins = z.iso.datetime().nullable().describe("Retention has deleted what was before this");

const list = route({
  method: "get",
  path: "/api/decisions",
  role: "viewer",
  summary: "Decisions and gaps, newest first",
  query: Filter.extend({ before: Cursor.optional(), limit }),
  reply: z.object({
    rows: z.array(Row),
    next: z.string().nullable().describe("`before` for the next page"),
    tail: z.string().describe("`after` for the tail, which may repeat rows of this page"),
    begins,
  }),
});
const tail = route({
  method: "get",
  path: "/api/decisions/tail",
  role: "viewer",
  summary: "Decisions and gaps stored after a cursor",
  query: Filter.extend({ after: Cursor, limit }),
  reply: z.object({ rows: z.array(Row), next: z.string(), more: z.boolean().describe("Ask again shortly") }),
});
const totals = route({
  method: "get",
  path: "/api/decisions/totals",
  role: "viewer",
  summary: "Allowed and denied, by the hour or the day",
  query: ChartQuery,
  reply: z.object({ totals: z.array(Total), begins }),
});
const denied = route({
  method: "get",
  path: "/api/decisions/denied",
  role: "viewer",
  summary: "The most denied destinations",
  query: ChartQuery,
  reply: z.object({ destinations: z.array(z.object({ destination: z.string(), count: z.int() })) }),
});
const download = route({
  method: "get",
  path: "/api/decisions/export",
  role: "viewer",
  summary: "Every matching decision and gap, newest first",
  query: Filter.extend({ format: z.enum(["jsonl", "csv"]).default("jsonl") }),
  reply: Object.values(MEDIA),
});

export function decisionRoutes({ db }: World) {
  return routes()
    .openapi(list, async (c) => {
      const { before, limit, ...filter } = c.req.valid("query");
      // Taken before the page is read, so that no row falls between the two.
      const tail = cursorOf(await horizonOf(db));
      const { rows, next } = await listRows(db, filter, before, limit);
      return c.json({ rows, next: next ? cursorOf(next) : null, tail, begins: await recordBegins(db) }, 200);
    })
    .openapi(tail, async (c) => {
      const { after, limit, ...filter } = c.req.valid("query");
      const { rows, next, more } = await tailRows(db, filter, after, limit);
      return c.json({ rows, next: cursorOf(next), more }, 200);
    })
    .openapi(totals, async (c) =>
      c.json({ totals: await totalsOf(db, c.req.valid("query")), begins: await recordBegins(db) }, 200),
    )
    .openapi(denied, async (c) => c.json({ destinations: await mostDenied(db, c.req.valid("query")) }, 200))
    .openapi(download, async (c) => {
      const { format, ...filter } = c.req.valid("query");
      await recordAction(db, c.var.person, "decisions_exported", "decisions", c.req.query());
      const response = streamLines(exportLines(db, filter, format));
      response.headers.set("content-type", `${MEDIA[format]}; charset=utf-8`);
      response.headers.set("content-disposition", `attachment; filename="decisions.${format}"`);
      return response;
    });
}
