import { and, desc, eq, lt } from "drizzle-orm";
import { z } from "zod";
import { actions } from "../db/schema.ts";
import { route, routes } from "../http/route.ts";
import type { World } from "../world.ts";

const PAGE_ROWS = 100;

const listActions = route({
  method: "get",
  path: "/api/actions",
  role: "admin",
  summary: "What people did, newest first",
  query: z.strictObject({
    before: z.coerce.number<number | string>().int().optional(),
    by: z.string().max(200).optional(),
  }),
  reply: z.object({
    actions: z.array(
      z.object({
        id: z.int(),
        time: z.iso.datetime(),
        by: z.string(),
        action: z.string(),
        subject: z.string(),
        detail: z.record(z.string(), z.unknown()),
      }),
    ),
    next: z.int().nullable(),
  }),
});

export function actionRoutes({ db }: World) {
  return routes().openapi(listActions, async (c) => {
    const { before, by } = c.req.valid("query");
    const rows = await db
      .select()
      .from(actions)
      .where(
        and(before === undefined ? undefined : lt(actions.id, before), by ? eq(actions.by, by) : undefined),
      )
      .orderBy(desc(actions.id))
      .limit(PAGE_ROWS);
    return c.json({ actions: rows, next: rows[PAGE_ROWS - 1]?.id ?? null }, 200);
  });
}
