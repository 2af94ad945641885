import { randomUUID } from "node:crypto";
import { realpath } from "node:fs/promises";
import {
  type Label,
  MAX_BATCH_NOTES,
  MAX_MESSAGE_BYTES,
  type MemoryMessages,
  type MemoryReplies,
  messageOf,
} from "@boxmaker/bxcore";
import { readAtMost } from "@boxmaker/servicekit";
import { usageError } from "../exit.ts";
import { connectAdmin } from "../services/broker.ts";
import { personName } from "../services/review.ts";
import { showProgress } from "../terminal/progress.ts";
import { connectMemory } from "./client.ts";
import { readExportLine } from "./export-format.ts";
import { onFile } from "./file-failure.ts";

/** Well under a message's limit, since a batch ends only after the line that passes this. */
const BATCH_BYTES = MAX_MESSAGE_BYTES / 16;

/** memoryd takes half as much text, and JSON adds to it. */
const MAX_IMPORT_BYTES = 512 * 1024 * 1024;

type Batch = MemoryMessages["stage"]["lines"];

export type Imported = MemoryReplies["import"] & { readonly file: string; readonly file_label: Label };

function* batchesOf(content: Buffer, file: string): Generator<Batch> {
  let batch: Batch = [];
  let batchStart = 0;
  for (let start = 0, line = 1; start < content.length; line++) {
    const end = content.indexOf("\n", start) + 1 || content.length;
    try {
      const note = readExportLine(content.subarray(start, end));
      if (note) batch.push({ line, note });
    } catch (error) {
      throw usageError(`${file}:${line}: ${messageOf(error)}; nothing was imported`);
    }
    start = end;
    if (batch.length === MAX_BATCH_NOTES || end - batchStart > BATCH_BYTES) {
      yield batch;
      batch = [];
      batchStart = end;
    }
  }
  yield batch;
}

export async function importFrom(given: string): Promise<Imported> {
  const file = await onFile(given, () => realpath(given));
  const content = await onFile(given, () => readAtMost(file, MAX_IMPORT_BYTES));
  const memory = await connectMemory();
  // A write's label is on disk before the write, so a label asked for after the read covers all that was read.
  const label = await (await connectAdmin()).readLabel(file);
  using _progress = showProgress("Importing the notes");
  const upload = randomUUID();
  let count = 0;
  for (const lines of batchesOf(content, file)) {
    await memory.ask("stage", { upload, lines });
    count += lines.length;
  }
  const tally = await memory.ask("import", { upload, count, path: file, label, by: personName() });
  return { ...tally, file, file_label: label };
}
