import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  AuditEvent,
  CLEAN,
  type FileEvent,
  join,
  type Pin,
  type Reservation,
  type SandboxEvent,
  type SwitchEvent,
} from "@boxmaker/bxcore";
import { type Counter, reserve } from "./cap-book.ts";
import { FileBook, isAtOrUnder } from "./file-book.ts";
import { Folds } from "./folds.ts";
import { withPins } from "./pin-book.ts";
import { listSegments } from "./segments.ts";
import { peekSnapshot } from "./snapshot.ts";

export interface Salvage {
  readonly sessions: ReadonlySet<string>;
  readonly files: ReadonlyMap<string, Pick<FileEvent, "label" | "tree">>;
  readonly reserved: Reservation[];
  readonly stops: SwitchEvent[];
  /** By server. With none left, a server is still not new, and all that it says waits for a person. */
  readonly pins: ReadonlyMap<string, Pin[]>;
  /** Of all the segments together. */
  readonly bytes: number;
  readonly sha256: string;
}

/** What a damaged log or its snapshot still tells of its folds. The stricter of the two holds. */
export function salvage(folder: string, progress: (fraction: number) => void): Salvage {
  const sessions = new Set<string>();
  const files = new Map<string, Pick<FileEvent, "label" | "tree">>();
  const writing = new Map<string, SandboxEvent>();
  const counters = new Map<string, Counter>();
  const stops = new Map<string | undefined, SwitchEvent>();
  const pins = new Map<string, Pin[]>();
  function pin(server: string, later: readonly Pin[]): void {
    pins.set(server, withPins(pins.get(server), later));
  }
  function raise({ path, label, tree }: Pick<FileEvent, "path" | "label" | "tree">): void {
    const before = files.get(path);
    files.set(path, { label: join(before?.label ?? CLEAN, label), tree: tree ?? before?.tree });
  }

  function take(event: AuditEvent): void {
    for (const one of ("reserved" in event && event.reserved) || [])
      counters.set(one.counter, reserve(counters.get(one.counter), one));
    if (event.type === "pin") pin(event.server, event.pins);
    if (event.type === "switch") stops.set(event.session, event);
    if (event.type === "sandbox") writing.set(event.sandbox, event);
    if (event.type !== "file") return;
    if (event.action === "labelled") raise(event);
    else for (const path of files.keys()) if (isAtOrUnder(path, event.path)) files.delete(path);
  }

  const whole = createHash("sha256");
  let bytes = 0;
  const segments = listSegments(folder);
  for (const [at, { file }] of segments.entries()) {
    progress(at / segments.length);
    const content = readFileSync(file);
    whole.update(content);
    bytes += content.length;
    for (const line of content.toString().split("\n")) {
      const session = /"session":"([\w.:@-]{1,128})"/.exec(line)?.[1];
      // A copy, since a slice of the text would keep the whole segment in memory.
      if (session && !sessions.has(session)) sessions.add(Buffer.from(session).toString());
      const server = /"type":"pin","server":"([\w-]{1,100})"/.exec(line)?.[1];
      if (server) pin(server, []);
      const event = /"type":"(file|switch|sandbox|pin)"|"reserved":/.test(line) ? eventIn(line) : undefined;
      if (event) take(event);
    }
  }
  peekSnapshot(folder, (snapshot) => {
    const folds = new Folds(snapshot);
    for (const { session } of folds.sessions.values()) sessions.add(session);
    const book = new FileBook(snapshot);
    for (const event of book.atOrUnder("/")) raise(event);
    for (const [name, { event }] of book.writing) if (!writing.has(name)) writing.set(name, event);
    for (const [server, kept] of folds.pins.all()) pin(server, kept);
    for (const stop of folds.stops.inForce) stops.set(stop.session, stop);
    for (const kept of folds.caps.counters.values()) {
      if (BigInt(kept.total) > BigInt(counters.get(kept.counter)?.total ?? 0))
        counters.set(kept.counter, kept);
    }
  });
  for (const { action, writable, label } of writing.values())
    for (const path of action === "running" ? writable : []) raise({ path, label, tree: true });
  return {
    sessions,
    files,
    reserved: [...counters.values()].flatMap(({ counter, total, steps, window_ms }) =>
      steps.length > 0
        ? steps.map(([at_ms, amount]) => ({ counter, amount, at_ms, window_ms }))
        : { counter, amount: total },
    ),
    stops: [...stops.values()].filter(({ action }) => action === "stop"),
    pins,
    bytes,
    sha256: whole.digest("hex"),
  };
}

function eventIn(line: string): AuditEvent | undefined {
  try {
    return AuditEvent.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
