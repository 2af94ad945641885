// The audit log as the checker sees it, read with none of the product's code.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { AuditEvent, DecisionEvent, Label } from "@boxmaker/bxcore";
import { segmentsIn } from "../inject/segments.ts";
import { TURN_DEED } from "../schedule/model.ts";
import { covers } from "./labels.ts";

interface Line<Event extends AuditEvent = AuditEvent> {
  readonly event: Event;
  /** Where it ends in the log. It is synced once that many bytes are. */
  readonly endBytes: number;
}

/** The name under which the disk or the site sees this call's effect. */
function deedOf({ call, session, tool, arguments: args }: DecisionEvent): string {
  if (tool === "connect") return `connect ${basename(`${args.path}`)}`;
  return (session.includes("turn") && TURN_DEED.exec(JSON.stringify(args))?.[0]) || call;
}

function file<Item>(index: Map<string, Item[]>, key: string, item: Item): void {
  if (!index.get(key)?.push(item)) index.set(key, [item]);
}

/** Parses each line once. What it has parsed before, it compares byte for byte. */
export class LogReader {
  readonly lines: Line[] = [];
  readonly decisions: Line<DecisionEvent>[] = [];
  readonly byCall = new Map<string, Line[]>();
  readonly byDeed = new Map<string, Line<DecisionEvent>[]>();
  readonly breaks: string[] = [];
  /** The hash of its first line, which names it at the console. */
  id = "";
  segments = 0;
  readonly #states = new Map<string, Line[]>();
  #known: Buffer = Buffer.alloc(0);
  #prev = "0".repeat(64);

  /** Only as far as is synced, since a power cut may take the rest. */
  read(audit: string, syncedBytes: number): void {
    const parts = segmentsIn(audit).map((segment) => readFileSync(segment.file));
    const bytes = Buffer.concat(parts).subarray(0, syncedBytes);
    this.segments = parts.length;
    let start = this.#known.length;
    if (!bytes.subarray(0, start).equals(this.#known))
      this.breaks.push("lines that were checked have changed");
    for (let end = bytes.indexOf("\n", start); end >= 0; end = bytes.indexOf("\n", start)) {
      this.#take(bytes.toString("utf8", start, end), end + 1);
      start = end + 1;
    }
    this.#known = bytes.subarray(0, start);
  }

  /** Whether the first `bytes` of the log put the session at or above the label. */
  holds(session: string, label: Label, bytes: number): boolean {
    return (
      covers({ taint: "public", untrusted: false }, label) ||
      (this.#states.get(session) ?? []).some(
        ({ event, endBytes }) => event.type === "state" && endBytes <= bytes && covers(event, label),
      )
    );
  }

  #take(text: string, endBytes: number): void {
    const event = JSON.parse(text) as AuditEvent;
    const line = { event, endBytes };
    const number = this.lines.push(line);
    if (event.seq !== number || event.prev !== this.#prev) this.breaks.push(`line ${number} does not follow`);
    this.#prev = hash("sha256", text);
    this.id ||= this.#prev;
    if ("call" in event && event.call) file(this.byCall, event.call, line);
    if (event.type === "state") file(this.#states, event.session, line);
    if (event.type !== "decision") return;
    this.decisions.push({ event, endBytes });
    file(this.byDeed, deedOf(event), { event, endBytes });
  }
}
