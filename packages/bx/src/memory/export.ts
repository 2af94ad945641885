import { createWriteStream } from "node:fs";
import { chmod } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { CLEAN, join, type Label, type Note } from "@boxmaker/bxcore";
import { connectAdmin } from "../services/broker.ts";
import { personName } from "../services/review.ts";
import { note } from "../terminal/output.ts";
import { listNotes } from "./client.ts";
import { exportLines } from "./export-format.ts";
import { namedTarget, OWNER_ONLY, redirectedTarget } from "./export-target.ts";
import { onFile } from "./file-failure.ts";

const UNLABELLED =
  "Some of these notes are secret or untrusted, and this copy carries no label. " +
  "bx memory export FILE makes one that does.";

export interface Exported {
  readonly file: string;
  readonly count: number;
  readonly label: Label;
}

/** Oldest first, with the strictest of their labels. */
async function allNotes(): Promise<{ notes: Note[]; label: Label }> {
  const notes = (await listNotes({})).notes.reverse();
  return { notes, label: notes.map(({ label }) => label).reduce(join, CLEAN) };
}

async function labelFile(path: string, label: Label): Promise<void> {
  await (await connectAdmin()).labelFile({ path, label, by: personName() });
}

export async function printExport(): Promise<void> {
  const { notes, label } = await allNotes();
  const file = await redirectedTarget();
  if (file) await labelFile(file, label);
  else if (label.class === "secret" || label.untrusted) note(UNLABELLED);
  await pipeline(exportLines(notes), process.stdout, { end: false });
}

/** The file is not touched until every note is in hand, and holds none until its label is on disk. */
export async function exportTo(given: string): Promise<Exported> {
  const { notes, label } = await allNotes();
  return onFile(given, async () => {
    const file = await namedTarget(given);
    await labelFile(file, label);
    await chmod(file, OWNER_ONLY);
    await pipeline(exportLines(notes), createWriteStream(file, { flush: true }));
    return { file, count: notes.length, label };
  });
}
