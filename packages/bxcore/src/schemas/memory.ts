import { z } from "zod";
import type { Label } from "../label.ts";
import { StateEvent } from "./audit.ts";
import { CallId, ClassName, LabelSchema, SessionName, StateSchema, Time } from "./terms.ts";
import { PathMessage, Person } from "./wire.ts";

export const MAX_NOTE_CHARS = 20_000;
export const MAX_QUERY_CHARS = 1_000_000;
export const MAX_RECALLED_NOTES = 50;
/** In one page of a listing, one batch of an import, or one change. */
export const MAX_BATCH_NOTES = 1000;
/** What stands for `memory.md` where a note's id would. */
export const IDENTITY = "identity";

/** `memory.md` for a system prompt. The session has risen by its class before this is sent. */
export const IdentityReply = z.object({ text: z.string(), state: StateSchema });
export type IdentityReply = z.infer<typeof IdentityReply>;

export const NoteText = z.string().max(MAX_NOTE_CHARS).regex(/\S/, "must not be blank");
export const NoteId = z.string().regex(/^[0-9a-f]{16}$/, "must be a note's id, 16 hexadecimal digits");

/** Where a note came from. It is shown to people and decides nothing. */
export const NoteOrigin = z.object({
  session: SessionName.optional(),
  call: CallId.optional(),
  /** The reads that had raised the session when it wrote the note. */
  raised_by: z.array(StateEvent.extend({ time: Time })).default([]),
  /** The file that it was imported from, whose word the rest of its origin is. */
  imported_from: z.string().max(4096).optional(),
});
export type NoteOrigin = z.infer<typeof NoteOrigin>;

export interface BareNote {
  readonly id: string;
  readonly text: string;
  readonly label: Label;
  readonly created: string;
}
export type Note = BareNote & NoteOrigin;

/** A line of an export. One written by hand needs only its text. */
export const ImportedNote = z.strictObject({
  id: NoteId.optional(),
  text: NoteText,
  /** An unreadable label is no fault: it makes the note secret and untrusted. */
  label: z.unknown().optional(),
  created: Time.optional(),
  ...NoteOrigin.shape,
});
export type ImportedNote = z.infer<typeof ImportedNote>;

const Query = z.string().max(MAX_QUERY_CHARS);
const Count = z.int().min(1).max(MAX_BATCH_NOTES);
const Ids = z.array(NoteId).min(1).max(MAX_BATCH_NOTES);
const Upload = z.uuid();

const messages = {
  remember: z.strictObject({ text: NoteText, label: LabelSchema, origin: NoteOrigin }),
  recall: z.strictObject({
    query: Query,
    limit: Count,
    trusted_only: z.boolean(),
    /** The class of the session that asks. */
    reader: ClassName.optional(),
  }),
  identity: z.strictObject({}),
  identity_add: z.strictObject({ text: NoteText, label: LabelSchema }),
  identity_trust: z.strictObject({ by: Person }),
  list: z.strictObject({
    limit: Count,
    /** The `next` of the page before. */
    from: z.int().optional(),
    session: z.string().optional(),
    untrusted: z.boolean().optional(),
  }),
  search: z.strictObject({ query: Query, limit: Count }),
  show: z.strictObject({ ids: Ids }),
  forget: z.strictObject({ ids: Ids, by: Person }),
  trust: z.strictObject({ ids: Ids, class: ClassName.optional(), by: Person }),
  /** An import can be larger than a message, so it is sent in batches that change nothing until `import`. */
  stage: z.strictObject({
    upload: Upload,
    lines: z.array(z.strictObject({ line: z.int(), note: ImportedNote })).max(MAX_BATCH_NOTES),
  }),
  import: PathMessage.extend({ upload: Upload, count: z.int().min(0), label: LabelSchema }),
};
export type MemoryRequest = keyof typeof messages;
export type MemoryMessages = { [Name in MemoryRequest]: z.infer<(typeof messages)[Name]> };

/** The body of each `POST /v1/memory/NAME` on `memory.sock`. `admin.sock` passes on those that are a person's. */
export const MEMORY_MESSAGES: { [Name in MemoryRequest]: z.ZodType<MemoryMessages[Name]> } = messages;

export interface Identity {
  readonly text: string;
  readonly label: Label;
}

export interface Recalled {
  /** Best first. */
  readonly notes: BareNote[];
  /** The join of those notes' labels, and of no other's. */
  readonly label: Label;
  /** Whether the query had more words than are searched for. */
  readonly cut: boolean;
  /** With `trusted_only`: how many untrusted notes match, of those that are not above the reader's class. */
  readonly left_out?: number;
}

export interface MemoryReplies {
  remember: { id: string };
  recall: Recalled;
  identity: Identity;
  identity_add: { added: true };
  identity_trust: Identity;
  /** Newest first. */
  list: { notes: Note[]; next?: number | undefined };
  search: Note[];
  show: Note[];
  forget: { forgotten: string[] };
  trust: Note[];
  stage: { staged: number };
  import: { added: number; raised: number; unchanged: number };
}
