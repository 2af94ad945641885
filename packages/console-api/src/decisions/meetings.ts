// Each filter alone has an index. Two that are each common but never meet would read every row of one of them, so a
// summary says between which times any two values are found together. It is kept up apart from the batches, which
// it would slow and make wait for one another, and a query looks at the rows that it has yet to cover.
import { and, lt, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { lock } from "../db/lock.ts";
import { decisions, meetings, meetingsMark } from "../db/schema.ts";
import { decisionsMatching, type Filter } from "./rows.ts";
import { horizonOf } from "./tail.ts";

const STEP_ROWS = 100_000;
/** While more than this wait to be summarised, a query does without the summary. */
const MAX_UNCOVERED_ROWS = 50_000;
const NAMES = ["machine", "sandbox", "outcome", "kind", "destination", "rule", "reason"] as const;
type Name = (typeof NAMES)[number];

/** A route's path is left out, or there could be pairs for every row. */
function hashOf(name: Name, value: SQLWrapper): SQL {
  const text = name === "destination" ? sql`split_part(left(${value}, 500), '/', 1)` : value;
  return sql`hashtextextended(${text}, ${sql.raw(`${NAMES.indexOf(name)}`)})`;
}

/** Each is null where either value is. */
function pairsOf(hashes: SQLWrapper[]): SQL[] {
  return hashes.flatMap((one, at) => hashes.slice(at + 1).map((other) => sql`${one} # ${other}`));
}

function storedAfter({ stored, id }: { stored: number; id: number }): SQL {
  return sql`(${decisions.stored}, ${decisions.id}) > (${stored}::bigint, ${id}::bigint)`;
}

/** Whether there is more to do. */
async function summariseStep(tx: Database): Promise<boolean> {
  await lock(tx, "meetings");
  const [horizon] = await horizonOf(tx);
  const [known] = await tx.select().from(meetingsMark);
  // A mark that is ahead came from another server, in a dump. Covering a row twice changes nothing.
  const from = known && known.stored <= horizon ? known : { stored: -1, id: 0 };
  const settled = and(storedAfter(from), lt(decisions.stored, horizon));
  const [last] = await tx
    .select({ stored: decisions.stored, id: decisions.id })
    .from(decisions)
    .where(settled)
    .orderBy(decisions.stored, decisions.id)
    .offset(STEP_ROWS - 1)
    .limit(1);
  const to = last ?? { stored: horizon, id: 0 };
  const columns = NAMES.map((name) => sql`${hashOf(name, decisions[name])} as ${sql.identifier(name)}`);
  await tx.execute(sql`
    with mixes as (
      select ${sql.join(columns, sql`, `)}, min(time) as first, max(time) as last from decisions
      where ${settled} and (stored, id) <= (${to.stored}::bigint, ${to.id}::bigint) group by 1, 2, 3, 4, 5, 6, 7
    ), pairs as (
      select unnest(array[${sql.join(pairsOf(NAMES.map(sql.identifier)), sql`, `)}]) as pair, first, last from mixes
    )
    insert into meetings (pair, first, last)
    select pair, min(first), max(last) from pairs where pair is not null group by pair
    on conflict (pair) do update
    set first = least(meetings.first, excluded.first), last = greatest(meetings.last, excluded.last)`);
  await tx.insert(meetingsMark).values(to).onConflictDoUpdate({ target: meetingsMark.only, set: to });
  return last !== undefined;
}

/** Any number of instances may do this at once. */
export async function summariseMeetings(db: Database, stopping?: AbortSignal): Promise<void> {
  while (!stopping?.aborted && (await db.transaction(summariseStep)));
}

/** The same filter, over no more time than holds its matches. Undefined if it has none. */
export async function narrowed(db: Database, filter: Filter): Promise<Filter | undefined> {
  const names = NAMES.filter((name) => filter[name] !== undefined);
  if (names.length < 2) return filter;
  // The mark is read first: the summary can then only be ahead of it.
  const [mark] = await db.select().from(meetingsMark);
  if (!mark) return filter;
  const pairs = pairsOf(names.map((name) => hashOf(name, sql`${filter[name]}::text`)));
  const uncovered = db
    .select()
    .from(decisions)
    .where(storedAfter(mark))
    .orderBy(decisions.stored, decisions.id)
    .limit(MAX_UNCOVERED_ROWS);
  const { where } = decisionsMatching(filter);
  const [spans, [recent]] = await Promise.all([
    db.select().from(meetings).where(sql`${meetings.pair} in ${pairs}`),
    db
      .select({
        rows: sql`count(*)`.mapWith(Number),
        first: sql`min(time) filter (where ${where})`.mapWith(Date.parse),
        last: sql`max(time) filter (where ${where})`.mapWith(Date.parse),
      })
      .from(sql`${uncovered} decisions`),
  ]);
  if (!recent || recent.rows === MAX_UNCOVERED_ROWS) return filter;
  const met = {
    first: Math.max(...spans.map(({ first }) => first.getTime())),
    last: Math.min(...spans.map(({ last }) => last.getTime())),
  };
  const found = [
    ...(spans.length === pairs.length && met.first <= met.last ? [met] : []),
    // Where no row matches, it is null.
    ...(Number.isFinite(recent.first) ? [recent] : []),
  ];
  if (found.length === 0) return undefined;
  const from = new Date(Math.min(...found.map(({ first }) => first)));
  const to = new Date(Math.max(...found.map(({ last }) => last)) + 1);
  return {
    ...filter,
    from: filter.from && filter.from > from ? filter.from : from,
    to: filter.to && filter.to < to ? filter.to : to,
  };
}
