import { createWriteStream, statSync } from "node:fs";
import { appendFile, chmod, realpath } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { BoxError, CLEAN, join, type Label, type Note } from "@boxmaker/bxcore";
import { connectAdmin } from "../services/broker.ts";
import { personName } from "../services/review.ts";
import { listNotes } from "./client.ts";
import { exportLines } from "./export-format.ts";
import { onFile } from "./file-failure.ts";

const OWNER_ONLY = 0o600;

export interface Exported {
  readonly file: string;
  readonly count: number;
  readonly label: Label;
}

async function oldestFirst(): Promise<Note[]> {
  return (await listNotes({})).notes.reverse();
}

export async function printExport(): Promise<void> {
  await pipeline(exportLines(await oldestFirst()), process.stdout, { end: false });
}

/** The file is not touched until every note is in hand, and holds none until its label is on disk. */
export async function exportTo(given: string): Promise<Exported> {
  const notes = await oldestFirst();
  const label = notes.map((note) => note.label).reduce(join, CLEAN);
  return onFile(given, async () => {
    if (statSync(given, { throwIfNoEntry: false })?.isFile() === false) {
      throw new BoxError(
        "wrong_file_type",
        `${given} is not a regular file; leave it out to print the notes`,
      );
    }
    // A label goes on a real path, which a file has only once it exists.
    await appendFile(given, "", { mode: OWNER_ONLY });
    const file = await realpath(given);
    await (await connectAdmin()).labelFile({ path: file, label, by: personName() });
    await chmod(file, OWNER_ONLY);
    await pipeline(exportLines(notes), createWriteStream(file, { flush: true }));
    return { file, count: notes.length, label };
  });
}
