import { BoxError, type Problem } from "@boxmaker/bxcore";
import { signStatement } from "@boxmaker/servicekit";
import { isNull, max } from "drizzle-orm";
import { recordAction } from "../db/actions.ts";
import { lock } from "../db/lock.ts";
import { machines, revisions } from "../db/schema.ts";
import type { Person, World } from "../world.ts";
import { checkRevision } from "./check.ts";
import { getRevision } from "./read.ts";

export type Published = { number: number } | { problems: Problem[] };

/** A machine's word for its revision must not be able to use up the numbers. */
const MAX_SKIPPED = 1000;

export interface Draft {
  readonly text: string;
  /** The newest revision that its author had seen, or 0. If another has come since, this one is refused. */
  readonly base?: number | undefined;
  readonly restores?: number;
}

export async function publish(world: World, person: Person, draft: Draft): Promise<Published> {
  const { text, problems } = await checkRevision(world, draft.text);
  if (problems.length > 0) return { problems };
  if (world.local) return world.local.publish({ ...draft, text });
  const { base, restores } = draft;

  const { number, enrolled } = await world.db.transaction(async (tx) => {
    // A sequence would leave a hole for each transaction that failed, and could commit out of order.
    await lock(tx, "revisions");
    const [newest] = await tx.select({ number: max(revisions.number) }).from(revisions);
    const latest = newest?.number ?? 0;
    if (base !== undefined && base !== latest)
      throw new BoxError(
        "stale_revision",
        `this was written against revision ${base}, and the newest is ${latest}; make your change to that one`,
      );
    // After a restore from a backup, machines may run a revision that this database has never heard of.
    const [running] = await tx
      .select({ number: max(machines.revision) })
      .from(machines)
      .where(isNull(machines.revoked));
    const said = {
      number: Math.max(latest, Math.min(running?.number ?? 0, latest + MAX_SKIPPED)) + 1,
      text,
      by: person.email,
    };
    const published = new Date();
    const signed = signStatement(world.signingKey, {
      ...said,
      purpose: "boxmaker revision 1",
      published: published.toISOString(),
    });
    await tx.insert(revisions).values({ ...said, published, restores, signed });
    await recordAction(tx, person, "revision_published", String(said.number), { restores });
    return {
      number: said.number,
      enrolled: await tx.select({ id: machines.id }).from(machines).where(isNull(machines.revoked)),
    };
  });

  for (const { id } of enrolled) world.wire.wake(id);
  world.wire.announce("revisions");
  return { number };
}

/** Machines refuse a lower number, so the old text goes out under a new one. */
export async function rollBack(
  world: World,
  person: Person,
  restores: number,
  base?: number,
): Promise<Published> {
  const { text } = await getRevision(world, restores);
  return publish(world, person, { text, base, restores });
}
