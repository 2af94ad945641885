import { type AuditEvent, BoxError, CONNECT, errnoOf, type LogQuery, stateShape } from "@boxmaker/bxcore";
import type { AdminClient } from "@boxmaker/servicekit";
import { z } from "zod";
import { Entry, entryOf, isRise, Rise, riseOf } from "./entries.ts";

const PAGE_ENTRIES = { usual: 200, most: 1000 };
/** What one page reads of the log, however long the session is. */
const MAX_PAGE_EVENTS = 5000;

export const TimelineQuery = z.object({
  sandbox: z.string().min(1).max(256).describe("A sandbox's name, or a session's"),
  before: z.coerce.number<number | string>().int().min(1).optional(),
  limit: z.coerce.number<number | string>().int().min(1).max(PAGE_ENTRIES.most).default(PAGE_ENTRIES.usual),
});

export const Timeline = z.object({
  session: z.string().describe("A label is the session's, so a sandbox's story is its session's"),
  ...stateShape,
  decisions: z.int(),
  rises: z.array(Rise).describe("All of them, on every page"),
  entries: z.array(Entry).describe("The newest that come before `before`, oldest first"),
  next: z.int().nullable().describe("`before` for the page of earlier entries"),
});
type Timeline = z.infer<typeof Timeline>;

export async function readEvents(admin: AdminClient, query: LogQuery): Promise<AuditEvent[]> {
  const batches = await Array.fromAsync(admin.log(query));
  return batches.flat().map((line) => JSON.parse(line) as AuditEvent);
}

async function sessionOf(admin: AdminClient, name: string): ReturnType<AdminClient["session"]> {
  try {
    return await admin.session(name);
  } catch (error) {
    if (errnoOf(error) !== "not_found") throw error;
  }
  const [event] = await readEvents(admin, { sandbox: name, last: 1 });
  if (event && "session" in event && event.session) return admin.session(event.session);
  throw new BoxError("not_found", `the log has no sandbox or session ${name}; bx session list shows them`);
}

function isRepeat(one: Entry, other: Entry): boolean {
  if (one.type !== "call" || other.type !== "call" || one.tool !== CONNECT) return false;
  const alike = ["tool", "outcome", "target", "reason", "grant", "request", "sandbox"] as const;
  return alike.every((key) => one[key] === other[key]);
}

export async function readTimeline(
  admin: AdminClient,
  { sandbox, before, limit }: z.infer<typeof TimelineQuery>,
): Promise<Timeline> {
  const { session, taint, untrusted, decisions, raised_by } = await sessionOf(admin, sandbox);
  const rises = raised_by.filter(isRise).map(riseOf);
  // The event at `before` is read too, since it may hold the reasons of the one before it.
  const events = await readEvents(admin, { session, until: before, last: MAX_PAGE_EVENTS });
  const entries: Entry[] = [];
  let next = events.length < MAX_PAGE_EVENTS ? null : (events[0]?.seq ?? null);
  for (const [at, event] of [...events.entries()].reverse()) {
    const entry = event.seq === before ? undefined : entryOf(event, events[at + 1], rises);
    if (!entry) continue;
    const later = entries.at(-1);
    if (later?.type === "call" && entry.type === "call" && isRepeat(entry, later)) {
      entries[entries.length - 1] = { ...entry, count: later.count + 1 };
    } else if (later && entries.length === limit) {
      next = later.seq;
      break;
    } else entries.push(entry);
  }
  return { session, taint, untrusted, decisions, rises, entries: entries.reverse(), next };
}
