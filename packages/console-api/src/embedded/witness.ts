// What `bx console` has seen of the log. The log cannot give that back once it is damaged, so it is in a synced file.
import { existsSync, readFileSync } from "node:fs";
import { BoxError, messageOf, Position, Time } from "@boxmaker/bxcore";
import { type LinkClient, replaceDurably } from "@boxmaker/servicekit";
import { eq, max, min } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "../db/connect.ts";
import { decisions, gaps, machines } from "../db/schema.ts";
import { MachineView } from "../machines/read.ts";
import { lockMachine } from "../machines/row.ts";
import { THIS_MACHINE } from "./memory-link.ts";

const Seen = z.object({
  version: z.literal(1),
  position: Position.nullable(),
  alarm: MachineView.shape.alarm,
  /** The first decision's time. From then until `lostUntil`, the log no longer has all that was decided. */
  began: Time.nullable(),
  lostUntil: Time.nullable(),
});
type Seen = z.infer<typeof Seen>;

function readSeen(file: string): Seen {
  if (!existsSync(file)) return { version: 1, position: null, alarm: null, began: null, lostUntil: null };
  try {
    return Seen.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    const why = error instanceof z.ZodError ? "it is damaged" : messageOf(error);
    throw new BoxError(
      "home_unusable",
      `cannot read ${file} (${why}); move it away, see docs/runbook.md#home-unusable`,
    );
  }
}

/** Law 10: a new database gets the alarm back, and a gap for what only the old one had. */
async function retell(db: Database, pages: Pick<LinkClient, "page">, before: Seen): Promise<Seen> {
  const { position: was } = before;
  const broken = was && (await pages.page({ machine: THIS_MACHINE, after: was })).broken;
  const time = new Date().toISOString();
  const cause = broken === "replaced" ? broken : "rewritten";
  const seen: Seen = broken
    ? { ...before, position: null, alarm: before.alarm ?? { cause, time, was }, lostUntil: time }
    : before;
  await db.update(machines).set({ alarm: seen.alarm }).where(eq(machines.id, THIS_MACHINE));
  if (seen.lostUntil && (await db.$count(gaps)) === 0) {
    const to = new Date(seen.lostUntil);
    const from = new Date(Math.min(Date.parse(seen.began ?? seen.lostUntil), to.getTime()));
    const gap = { cause: broken ?? "replaced", from, to, count: 0, exact: false };
    await db.insert(gaps).values({ machine: THIS_MACHINE, ...gap });
  }
  return seen;
}

/** Gives what brings the file up to date. Damage that a crash keeps out of it is found again at the next start. */
export async function witness(
  file: string,
  db: Database,
  pages: Pick<LinkClient, "page">,
): Promise<() => Promise<void>> {
  let seen = readSeen(file);
  let written = JSON.stringify(seen);
  const isNew = !(await lockMachine(db, THIS_MACHINE)).position;
  if (isNew) seen = await retell(db, pages, seen);
  /** While a new database is filled up to here, its position says less than the file does. */
  let ahead = isNew ? seen.position : null;

  return () =>
    db.transaction(async (tx) => {
      const { position, alarm } = await lockMachine(tx, THIS_MACHINE);
      const [first] = await tx.select({ time: min(decisions.time) }).from(decisions);
      const [lost] = await tx.select({ until: max(gaps.to) }).from(gaps);
      if (position && ahead && (position.log !== ahead.log || position.seq >= ahead.seq)) ahead = null;
      seen = {
        version: 1,
        position: ahead ?? position,
        alarm,
        began: seen.began ?? first?.time?.toISOString() ?? null,
        lostUntil: lost?.until?.toISOString() ?? null,
      };
      const text = JSON.stringify(seen);
      if (text !== written) replaceDurably(file, text);
      written = text;
    });
}
