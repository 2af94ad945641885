import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { type AuditEvent, type Draft, STRICTEST, stateOf } from "@boxmaker/bxcore";
import { type Home, prepareHome, syncPath, writeDurably } from "@boxmaker/servicekit";
import { lockFolder } from "@boxmaker/servicekit/service";
import { EMPTY_HEAD } from "./chain.ts";

import { chainEvent } from "./log-writer.ts";
import { repairFileIn } from "./recover.ts";
import { salvage } from "./salvage.ts";
import { indexFolderIn } from "./segment-index.ts";
import { listSegments, segmentAt } from "./segments.ts";
import { discardSnapshot } from "./snapshot.ts";
import { verifyLog } from "./verify.ts";

export interface Repair {
  /** The folder that now holds the damaged log, unchanged. */
  readonly keptIn: string;
  readonly bytes: number;
  readonly sessions: number;
}

/**
 * Moves a damaged log aside and starts a new one. What its sessions had read can no longer be known, so
 * each is secret and untrusted from then on. File labels, cap totals, stops and pins are carried over.
 * Does nothing to a log that is whole.
 */
export async function repairLog(
  home: Home,
  progress?: (fraction: number, step: "checking" | "salvaging") => void,
): Promise<Repair | undefined> {
  prepareHome(home);
  using _lock = lockFolder(home.audit, "brokerd");
  const next = repairFileIn(home.audit);
  if (!existsSync(next)) {
    if (!(await verifyLog(home, { progress: (fraction) => progress?.(fraction, "checking") })).damage)
      return undefined;
    writeDurably(
      `${next}.part`,
      openingOf(home.audit, (fraction) => progress?.(fraction, "salvaging")),
    );
    // The commit point: while this file exists brokerd denies everything, and a second repair finishes this one.
    renameSync(`${next}.part`, next);
    syncPath(home.audit);
  }
  const [first = "", ...rest] = readFileSync(next, "utf8").trimEnd().split("\n");
  const { kept_in, bytes } = JSON.parse(first) as Extract<AuditEvent, { type: "recovery" }>;
  const keptIn = join(home.audit, kept_in);
  mkdirSync(keptIn, { recursive: true, mode: 0o700 });
  for (const { file } of listSegments(home.audit)) renameSync(file, join(keptIn, basename(file)));
  discardSnapshot(home.audit);
  rmSync(indexFolderIn(home.audit), { recursive: true, force: true });
  syncPath(keptIn);
  renameSync(next, segmentAt(home.audit, 1).file);
  syncPath(home.audit);
  return { keptIn, bytes, sessions: rest.filter((line) => JSON.parse(line).type === "state").length };
}

/** The first lines of the new log. */
function openingOf(folder: string, progress: (fraction: number) => void): string {
  const { sessions, files, reserved, stops, pins, bytes, sha256 } = salvage(folder, progress);
  const time = new Date().toISOString();
  const kept_in = `damaged-${time.replaceAll(":", "")}`;
  const cause = { call: "#repair", tool: "repair" };
  const drafts: Draft[] = [
    { type: "recovery", cause: "damage", kept_in, bytes, sha256, reserved },
    ...stops.map(({ action, session, by }): Draft => ({ type: "switch", action, session, by })),
    ...[...pins].map(([server, kept]): Draft => ({ type: "pin", server, pins: kept, by: "repair" })),
    ...[...sessions].map(
      (session): Draft => ({ type: "state", session, ...cause, ...stateOf(STRICTEST), source: kept_in }),
    ),
    ...[...files].map(
      ([path, kept]): Draft => ({ type: "file", action: "labelled", path, ...kept, by: "repair" }),
    ),
  ];
  let head = EMPTY_HEAD;
  let lines = "";
  for (const draft of drafts) {
    const chained = chainEvent(head, draft, time);
    head = chained.head;
    lines += `${chained.line}\n`;
  }
  return lines;
}
