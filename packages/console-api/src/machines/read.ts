import { BoxError, Position, SyncMessage, Time } from "@boxmaker/bxcore";
import { and, desc, eq, isNull, lt } from "drizzle-orm";
import { z } from "zod";
import { machines } from "../db/schema.ts";
import { RevisionNumber } from "../revisions/read.ts";
import type { World } from "../world.ts";
import type { Machine } from "./row.ts";

const MAX_PAGE_ROWS = 1000;
const PAGE_ROWS = 200;

export const MachineView = z.object({
  id: z.string(),
  name: z.string(),
  owner: z.string(),
  enrolled: Time,
  revoked: Time.nullable(),
  /** An admin revoked it, and its home may not enrol again until one readmits it. */
  barred: z.boolean(),
  seen: Time.nullable(),
  revision: z.int(),
  refused: SyncMessage.shape.refused.unwrap().nullable(),
  /** The end of its log as it last said, for `bx audit verify --head`. */
  head: Position.nullable(),
  /** How much of its log the console has. */
  position: Position.nullable(),
  /** `was` is the place that the log no longer agrees with. */
  alarm: z
    .object({ cause: z.enum(["rewritten", "replaced", "backwards"]), time: Time, was: Position })
    .nullable(),
});
type MachineView = z.infer<typeof MachineView>;

export const MachinePage = z.object({ machines: z.array(MachineView), next: z.int().nullable() });

export const MachineQuery = z.object({
  /** Only those that run this revision, and are not revoked. */
  revision: RevisionNumber.optional(),
  after: z.coerce.number().int().min(0).optional(),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE_ROWS).default(PAGE_ROWS),
});

/** Newest first. */
export async function listMachines(
  { db }: World,
  { revision, after, limit }: z.infer<typeof MachineQuery>,
): Promise<z.infer<typeof MachinePage>> {
  const rows = await db
    .select()
    .from(machines)
    .where(
      and(
        revision === undefined ? undefined : and(eq(machines.revision, revision), isNull(machines.revoked)),
        after === undefined ? undefined : lt(machines.arrival, after),
      ),
    )
    .orderBy(desc(machines.arrival))
    .limit(limit + 1);
  return {
    machines: rows.slice(0, limit).map(viewMachine),
    next: rows.length > limit ? (rows[limit - 1]?.arrival ?? null) : null,
  };
}

export async function getMachine({ db }: World, id: string): Promise<MachineView> {
  const [machine] = await db.select().from(machines).where(eq(machines.id, id));
  if (!machine) throw new BoxError("not_found", `the console has no machine ${id}`);
  return viewMachine(machine);
}

function viewMachine({
  arrival,
  home,
  formerly,
  held,
  ordinal,
  enrolled,
  revoked,
  seen,
  ...rest
}: Machine): MachineView {
  return {
    ...rest,
    enrolled: enrolled.toISOString(),
    revoked: revoked?.toISOString() ?? null,
    seen: seen?.toISOString() ?? null,
  };
}
