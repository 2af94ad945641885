import { MAX_BATCH_NOTES, type MemoryMessages, type Note } from "@boxmaker/bxcore";
import { locateHome, MemoryClient } from "@boxmaker/servicekit";
import { ensureBroker } from "../services/broker.ts";
import { showProgress } from "../terminal/progress.ts";
import { startMemorydIfDown } from "./start.ts";

/** Memory as a person reaches it: through the broker's admin socket, with both services up. */
export async function connectMemory(): Promise<MemoryClient> {
  const home = locateHome();
  await Promise.all([ensureBroker(home), startMemorydIfDown(home)]);
  return new MemoryClient(home.adminSocket);
}

/** Newest first, up to `limit`. */
export async function listNotes(
  filter: Pick<MemoryMessages["list"], "session" | "untrusted">,
  limit: number = Number.POSITIVE_INFINITY,
): Promise<{ notes: Note[]; more: boolean }> {
  const memory = await connectMemory();
  using _progress = showProgress("Reading the notes");
  const notes: Note[] = [];
  let from: number | undefined;
  do {
    const page = await memory.ask("list", {
      ...filter,
      from,
      limit: Math.min(limit - notes.length, MAX_BATCH_NOTES),
    });
    notes.push(...page.notes);
    from = page.next;
  } while (from !== undefined && notes.length < limit);
  return { notes, more: from !== undefined };
}
