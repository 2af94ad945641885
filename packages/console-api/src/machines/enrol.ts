import { randomBytes } from "node:crypto";
import { BoxError, type Enrolment } from "@boxmaker/bxcore";
import { spellPublicKey } from "@boxmaker/servicekit";
import { and, desc, eq, gt, inArray, isNull, ne, sql } from "drizzle-orm";
import { z } from "zod";
import { logNarrowing, recordAction } from "../db/actions.ts";
import type { Database } from "../db/connect.ts";
import { machines, requests, reviews } from "../db/schema.ts";
import { stayMember } from "../people/membership.ts";
import type { Person, World } from "../world.ts";
import { refuseBarred } from "./bar.ts";
import { revokeLocked, tellRevoked } from "./revoke.ts";

const ID_BYTES = 10;
const MAX_MACHINES_PER_PERSON = 100;
const MAX_ENROLMENTS_PER_DAY = 200;

export type Enroller = Pick<World, "db" | "log" | "wire" | "signingKey">;

export const EnrolMessage = z.strictObject({
  name: z
    .string()
    .trim()
    .regex(/^\P{C}{1,100}$/u, "must be 1 to 100 visible characters"),
  home: z
    .string()
    .trim()
    .regex(/^[!-~]{1,128}$/, "must be the content of the home's machine-id"),
});

/**
 * A home that its owner enrols again gets a new id, so that the old credentials stay dead. It goes on from the old
 * one's position, so nothing is stored twice, and keeps its head and alarm, so enrolling hides no damage.
 */
export async function enrol(
  world: Enroller,
  person: Pick<Person, "email">,
  { name, home }: z.infer<typeof EnrolMessage>,
  consoleUrl: string,
): Promise<{ enrolment: Enrolment; credentials: string }> {
  const id = `m${randomBytes(ID_BYTES).toString("hex")}`;
  const owner = person.email;
  const { servers, credentials } = await world.wire.admit(id);
  const replaced = await world.db.transaction(async (tx) => {
    await stayMember(tx, person);
    await checkAllowance(tx, owner, home);
    const [earlier] = await tx
      .select()
      .from(machines)
      .where(and(eq(machines.owner, owner), eq(machines.home, home)))
      .orderBy(desc(machines.arrival))
      .limit(1)
      .for("update");
    // After the row's lock, so that a revocation that was under way is seen.
    await refuseBarred(tx, home);
    const { position, formerly, head, alarm } = earlier ?? {};
    await tx.insert(machines).values({ id, name, home, owner, position, formerly, head, alarm });
    if (earlier) {
      await revokeLocked(tx, person, earlier, "enrolled again");
      await handOver(tx, earlier.id, id);
    }
    await recordAction(tx, person, "machine_enrolled", id, { name, replaces: earlier?.id ?? null });
    return earlier ? [earlier.id] : [];
  });
  for (const earlier of replaced) logNarrowing(world, "machine_revoked", earlier);
  tellRevoked(world, replaced);
  const key = spellPublicKey(world.signingKey);
  return { enrolment: { version: 1, console: consoleUrl, machine: id, key, servers }, credentials };
}

/** The caller holds the owner's lock. A home that enrols again takes its own place. */
async function checkAllowance(tx: Database, owner: string, home: string): Promise<void> {
  const theirs = eq(machines.owner, owner);
  const others = await tx.$count(machines, and(theirs, isNull(machines.revoked), ne(machines.home, home)));
  if (others >= MAX_MACHINES_PER_PERSON)
    throw new BoxError("limit_reached", `you have ${others} machines; revoke one at the console first`);
  const today = await tx.$count(machines, and(theirs, gt(machines.enrolled, sql`now() - interval '1 day'`)));
  if (today >= MAX_ENROLMENTS_PER_DAY)
    throw new BoxError("limit_reached", `you have enrolled ${today} times in a day; try again tomorrow`);
}

/** The rest of each open request's life will come under the new id. */
async function handOver(tx: Database, from: string, to: string): Promise<void> {
  const isOpen = and(eq(requests.machine, from), isNull(requests.closedAs));
  const open = tx.select({ id: requests.id }).from(requests).where(isOpen);
  await tx
    .update(reviews)
    .set({ machine: to })
    .where(and(eq(reviews.machine, from), inArray(reviews.request, open)));
  await tx.update(requests).set({ machine: to }).where(isOpen);
}
