import { BoxError, MachineId } from "@boxmaker/bxcore";
import { and, asc, count, desc, eq, gt, lt, not, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "../db/connect.ts";
import { machines, requests, reviews } from "../db/schema.ts";
import type { Person, World } from "../world.ts";
import { isRequest } from "./changes.ts";
import type { Dossier } from "./standing.ts";
import { RequestView, viewRequest } from "./view.ts";

const MAX_PAGE_ROWS = 200;
const PAGE_ROWS = 50;

export const RequestQuery = z.object({
  machine: MachineId.optional(),
  sandbox: z.string().max(256).optional(),
  /** `queue`: the open ones come oldest first. `history`: they are left out. */
  view: z.enum(["queue", "history"]).optional(),
  after: z
    .string()
    .regex(/^(open|past):\d{1,15}$/, "must be the `next` of the page before")
    .optional(),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_ROWS).default(PAGE_ROWS),
});

export const RequestPage = z.object({
  requests: z.array(RequestView),
  /** How many are `pending` or `sent`, on all pages. */
  open: z.int(),
  next: z.string().nullable(),
});

/** The open ones and then the rest, each newest first unless `view` says otherwise. */
export async function listRequests(
  world: World,
  person: Person,
  { machine, sandbox, view, after, limit }: z.infer<typeof RequestQuery>,
): Promise<z.infer<typeof RequestPage>> {
  const now = new Date();
  const wanted = and(
    machine ? eq(requests.machine, machine) : undefined,
    sandbox ? sql`${requests.shared} ->> 'sandbox' = ${sandbox}` : undefined,
  );
  const isOpen = sql`(${requests.closedAs} is null and ${requests.expires} > ${now.toISOString()}::timestamptz and ${machines.revoked} is null)`;
  const [part = view === "history" ? "past" : "open", arrival] = after?.split(":") ?? [];
  const [order, beyond] = view === "queue" ? [asc, gt] : [desc, lt];
  const from = (which: string, follows = lt): SQL | undefined =>
    and(wanted, arrival && which === part ? follows(requests.arrival, Number(arrival)) : undefined);

  // One snapshot, or a request that closed between the two queries would be listed twice.
  return world.db.transaction(
    async (tx) => {
      const open =
        part === "open" ? await dossiers(tx, and(from("open", beyond), isOpen), limit + 1, now, order) : [];
      const past = await dossiers(tx, and(from("past"), not(isOpen)), limit + 1 - open.length, now);
      const [all] = await tx
        .select({ open: count() })
        .from(requests)
        .innerJoin(machines, eq(machines.id, requests.machine))
        .where(and(wanted, isOpen));
      const found = [...open, ...past];
      const last = found.length > limit ? found[limit - 1] : undefined;
      return {
        requests: found.slice(0, limit).map((dossier) => viewRequest(world, person, dossier)),
        open: all?.open ?? 0,
        next: last ? `${open.includes(last) ? "open" : "past"}:${last.request.arrival}` : null,
      };
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}

export async function getRequest(
  world: World,
  person: Person,
  machine: string,
  id: string,
): Promise<RequestView> {
  return viewRequest(world, person, await dossierOf(world.db, machine, id));
}

export async function dossierOf(db: Database, machine: string, id: string): Promise<Dossier> {
  const [dossier] = await dossiers(db, isRequest(machine, id), 1, new Date());
  if (!dossier) throw new BoxError("not_found", `the console has no request ${id} from machine ${machine}`);
  return dossier;
}

async function dossiers(
  db: Database,
  where: SQL | undefined,
  limit: number,
  now: Date,
  order = desc,
): Promise<Dossier[]> {
  if (limit === 0) return [];
  const { id, name, owner, seen, revoked } = machines;
  const rows = await db
    .select({ request: requests, machine: { id, name, owner, seen, revoked } })
    .from(requests)
    .innerJoin(machines, eq(machines.id, requests.machine))
    .where(where)
    .orderBy(order(requests.arrival))
    .limit(limit);
  if (rows.length === 0) return [];
  const given = await db
    .select()
    .from(reviews)
    .where(
      or(
        ...rows.map(({ request }) =>
          and(eq(reviews.machine, request.machine), eq(reviews.request, request.id)),
        ),
      ),
    )
    .orderBy(reviews.arrival);
  return rows.map(({ request, machine }) => ({
    request,
    machine,
    now,
    reviews: given.filter((review) => review.machine === request.machine && review.request === request.id),
  }));
}
