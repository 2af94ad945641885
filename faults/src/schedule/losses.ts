// What a machine loses while a service is down.
import { readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { segmentsIn } from "../inject/segments.ts";
import type { Machine } from "../rig/machine.ts";
import type { Dice } from "./dice.ts";

/** Keeps what was synced, and any first part of the rest. Returns whether there was a rest. */
function cut(file: string, syncedBytes: number, dice: Dice): boolean {
  const unsynced = statSync(file).size - syncedBytes;
  if (unsynced > 0) truncateSync(file, syncedBytes + (dice.oneIn(2) ? 0 : dice.below(unsynced)));
  return unsynced > 0;
}

export function dropUnsyncedLog({ home, witness }: Machine, dice: Dice): void {
  const cuts = segmentsIn(home.audit).map(({ file, start }) =>
    cut(file, Math.max(0, witness.syncedBytes - start), dice),
  );
  if (cuts.includes(true)) witness.note("faults", "Unsynced bytes dropped: the log");
}

export function dropUnsyncedTranscripts({ home, witness }: Machine, dice: Dice): void {
  const names = readdirSync(home.sessions).filter((name) => name.endsWith(".jsonl"));
  const cuts = names.map((name) => cut(join(home.sessions, name), witness.syncedBytesOf(name), dice));
  if (cuts.includes(true)) witness.note("faults", "Unsynced bytes dropped: a transcript");
}

function remove(folder: string, prefix: string = ""): void {
  for (const name of readdirSync(folder))
    if (name.startsWith(prefix)) rmSync(join(folder, name), { recursive: true });
}

export function loseSpool({ home, witness }: Machine): void {
  remove(home.spool);
  witness.note("faults", "Deleted: the spool");
}

export function loseSnapshot({ home, witness }: Machine): void {
  remove(home.audit, "snapshot");
  witness.note("faults", "Deleted: the snapshot");
}

/** The files that its calls wrote go too, since their labels were in it. */
export function loseLog({ home, witness, workspace }: Machine): void {
  remove(home.audit);
  for (const name of ["out", "steady", "changing"])
    rmSync(join(workspace, name), { recursive: true, force: true });
  witness.forgetLog();
  witness.note("faults", "Deleted: the log");
}
