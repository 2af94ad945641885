import {
  LabelSchema,
  MEMORY_MESSAGES,
  type MemoryReplies,
  type MemoryRequest,
  NoteId,
  NoteOrigin,
  Time,
} from "@boxmaker/bxcore";
import { memoryRoute } from "@boxmaker/servicekit";
import { z } from "zod";
import type { Operations } from "./operation.ts";

const Notes = z.array(NoteOrigin.extend({ id: NoteId, text: z.string(), label: LabelSchema, created: Time }));
const Identity = z.object({ text: z.string(), label: LabelSchema });

/** bxcore has only types for these replies, and the compiler holds each schema to its type. */
function passedOn<Name extends MemoryRequest>(
  name: Name,
  summary: string,
  reply: z.ZodType<MemoryReplies[Name]>,
): Operations[string] {
  return {
    route: `POST ${memoryRoute(name)}` as `POST /${string}`,
    summary,
    body: MEMORY_MESSAGES[name],
    reply,
  };
}

export const MEMORY_OPERATIONS: Operations = {
  listNotes: passedOn(
    "list",
    "List notes, newest first",
    z.object({ notes: Notes, next: z.int().optional() }),
  ),
  searchNotes: passedOn("search", "Search the notes", Notes),
  showNotes: passedOn("show", "Show notes by id", Notes),
  forgetNotes: passedOn("forget", "Delete notes", z.object({ forgotten: z.array(NoteId) })),
  trustNotes: passedOn("trust", "Mark notes as trusted", Notes),
  showIdentity: passedOn("identity", "Show memory.md", Identity),
  trustIdentity: passedOn("identity_trust", "Clear the label of memory.md", Identity),
  stageNotes: passedOn("stage", "Send one batch of an import", z.object({ staged: z.int() })),
  importNotes: passedOn(
    "import",
    "Import the staged batches",
    z.object({ added: z.int(), raised: z.int(), unchanged: z.int() }),
  ),
};
