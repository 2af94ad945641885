import { type FollowedEvent, type LoopEvent, stateOf } from "@boxmaker/bxcore";
import type { Entry } from "../transcript/entries.ts";
import type { ToolCall } from "../transcript/messages.ts";
import type { Transcript } from "../transcript/transcript.ts";

/** A turn's events as its transcript tells them: those of the lines after `seen`, up to line `until`. */
export function replay(transcript: Transcript, turn: string, seen: number, until: number): FollowedEvent[] {
  const opening = (transcript.history.turns.get(turn)?.after ?? until) + 1;
  if (Math.max(seen, opening) >= until) return [];
  const events: FollowedEvent[] = [];
  let calls: readonly ToolCall[] = [];
  let line = opening;
  for (const entry of transcript.entriesOf(turn)) {
    if (++line > until) break;
    if (entry.type === "reply") calls = entry.message?.calls ?? [];
    if (line <= seen) continue;
    const told = eventsOf(entry, transcript.session, calls);
    // Only its last event says that a line has been seen.
    events.push(...told.map((event, at) => ({ id: `${at === told.length - 1 ? line : line - 1}`, event })));
  }
  return events;
}

function eventsOf(entry: Entry, session: string, calls: readonly ToolCall[]): LoopEvent[] {
  if (entry.type === "end") return [entry];
  if (entry.type === "label") return [{ type: "state", session, state: stateOf(entry.label) }];
  if (entry.type === "reply") return entry.message?.text ? [{ type: "text", text: entry.message.text }] : [];
  if (entry.type !== "result" || !entry.reply) return [];
  const call = calls.find(({ id }) => id === entry.call);
  if (!call) return [];
  const result = entry.failed ? undefined : { content: entry.content };
  return [
    { type: "call", call: call.id, tool: call.tool, arguments: call.arguments },
    { type: "outcome", tool: call.tool, ...entry.reply, result },
  ];
}
