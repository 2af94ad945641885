import { CONNECT, type DecisionRecord, MAX_DESTINATION_TEXT_CHARS, type Page } from "@boxmaker/bxcore";
import type { AdminClient } from "@boxmaker/servicekit";
import { readEvents } from "../timeline/read.ts";

const MAX_KIND_CHARS = 256;

function isWithheld({ kind, destination }: DecisionRecord): boolean {
  return kind === "(withheld)" || (destination === null && (kind === CONNECT || kind === "fetch"));
}

function hostOf(text: unknown): string | undefined {
  const url = typeof text === "string" ? URL.parse(text) : null;
  return url?.hostname ? `${url.hostname}:${url.port || (url.protocol === "http:" ? 80 : 443)}` : undefined;
}

/** Gives a secret session's decisions their tools and hosts back. A page has one record for each that was not pending. */
export async function revealRecords(admin: AdminClient, page: Page): Promise<Page> {
  if (!page.records.some(isWithheld)) return page;
  const events = await readEvents(admin, { type: "decision", after: page.start.seq, until: page.end.seq });
  const decided = events
    .filter((event) => event.type === "decision")
    .filter(({ outcome }) => outcome !== "pending");
  const records = page.records.map((record, at) => {
    const event = decided[at];
    if (event?.time !== record.time || !isWithheld(record)) return record;
    const { tool, target, arguments: args } = event;
    const host = tool === CONNECT ? target : hostOf(target ?? args.url);
    return {
      ...record,
      kind: tool.slice(0, MAX_KIND_CHARS),
      destination: host?.slice(0, MAX_DESTINATION_TEXT_CHARS) ?? null,
    };
  });
  return { ...page, records };
}
