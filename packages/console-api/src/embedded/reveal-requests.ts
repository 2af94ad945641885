// A page of the log holds only what may leave the machine. Nothing leaves here, so its requests are filled in again.
import {
  type AuditEvent,
  errnoOf,
  type Json,
  type JsonObject,
  type Page,
  type RequestOpened,
  type SharedRequest,
  type Spellings,
} from "@boxmaker/bxcore";
import type { AdminClient } from "@boxmaker/servicekit";
import { reasonsOf, targetOf } from "../timeline/entries.ts";
import { readEvents } from "../timeline/read.ts";

const MAX_NOTE_CHARS = 500;
const MAX_REASONS = 64;

export async function revealRequests(admin: AdminClient, page: Page): Promise<Page> {
  if (!page.changes.some(({ type }) => type === "opened")) return page;
  const span = { after: page.start.seq, until: page.end.seq + 1 };
  const events = [
    ...(await readEvents(admin, { ...span, type: "request" })),
    ...(await readEvents(admin, { ...span, type: "gate_reason" })),
  ];
  for (const change of page.changes) {
    if (change.type !== "opened") continue;
    const { id, version } = change.request;
    const isIt = (event: AuditEvent): event is RequestOpened =>
      event.type === "request" && event.status === "open" && event.version === version;
    // After a rewritten log, requests that still wait are told again without their events.
    const known = events.some(isIt) ? events : (await admin.why(id)).events;
    const opened = known.find(isIt);
    if (!opened) continue;
    const record = known.find(({ seq }) => seq === opened.seq + 1);
    change.request = revealed(change.request, opened, record, await argumentsOf(admin, opened));
  }
  return page;
}

/** The log holds a large value by its size and hash. The broker has the whole for as long as the request waits. */
async function argumentsOf(admin: AdminClient, opened: RequestOpened): Promise<JsonObject> {
  try {
    return opened.held ? (await admin.request(opened.request)).arguments : opened.arguments;
  } catch (error) {
    if (errnoOf(error) !== "stale_review" && errnoOf(error) !== "not_found") throw error;
    return opened.arguments;
  }
}

/** A number that parsing would change is shown as it was written. */
function asWritten(value: Json, spelled: Spellings, pointer: string = ""): Json {
  if (typeof value !== "object" || value === null) return spelled[pointer] ?? value;
  const members = Object.entries(value).map(([name, member]): [string, Json] => [
    name,
    asWritten(member, spelled, `${pointer}/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`),
  ]);
  return Array.isArray(value) ? members.map(([, member]) => member) : Object.fromEntries(members);
}

function revealed(
  shared: SharedRequest,
  opened: RequestOpened,
  record: AuditEvent | undefined,
  args: JsonObject,
): SharedRequest {
  const { tool, opens, target, hop, spelled = {} } = opened;
  const asks = tool === "request_access";
  const unsure = Object.keys(spelled).filter((pointer) => spelled[pointer] === null);
  const notes = [
    hop !== undefined && "The call was redirected here.",
    unsure.length > 0 && `The call gives more than one value for ${unsure.join(", ")}.`,
  ];
  return {
    ...shared,
    tool: tool.slice(0, 256),
    destination: opens ?? (target === undefined ? shared.destination : targetOf(opened)),
    agent_reason: asks && typeof args.reason === "string" ? args.reason : null,
    notes:
      shared.at_machine || unsure.length > 0
        ? notes.filter((note) => note !== false).map((note) => note.slice(0, MAX_NOTE_CHARS))
        : shared.notes,
    reasons: reasonsOf(opened, record)
      .slice(0, MAX_REASONS)
      .map(({ read: _, ...reason }) => reason),
    shown: asks ? {} : (asWritten(args, spelled) as JsonObject),
    withheld: [],
    withheld_count: 0,
    at_machine: false,
  };
}
