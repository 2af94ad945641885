import { randomBytes } from "node:crypto";
import {
  type BareNote,
  BoxError,
  type Label,
  type MemoryMessages,
  type MemoryReplies,
  type Note,
  type NoteOrigin,
} from "@boxmaker/bxcore";
import { termsOf } from "../search/terms.ts";
import { ALL_COLUMNS, type FullRow, noteOf, spell } from "./rows.ts";
import type { Store } from "./store.ts";

export const ID_BYTES = 8;
/** A merge takes about 1 ms for each thousand notes in the store. */
const NOTES_BETWEEN_MERGES = 256;
const BY_ID = `SELECT ${ALL_COLUMNS} FROM notes WHERE id = ?`;

export interface NewNote extends BareNote {
  readonly origin: NoteOrigin;
  readonly terms: string;
}

/** Returns its `seq`. Call it, and then `indexFrom`, within one `atomically`. */
export function insert(store: Store, { id, label, created, text, origin, terms }: NewNote): number {
  const sql = "INSERT INTO notes (id, label, created, text, origin, terms) VALUES (?, ?, ?, ?, ?, ?)";
  return store.run(sql, id, spell(label), created, text, JSON.stringify(origin), terms);
}

export function indexFrom(store: Store, seq: number): void {
  store.run("INSERT INTO words (rowid, terms) SELECT seq, terms FROM notes WHERE seq >= ?", seq);
}

/** FTS5 adds to its index in pieces, and a search looks for each word in every piece. */
export function mergeIndex(store: Store): void {
  store.run("INSERT INTO words (words) VALUES ('optimize')");
}

export function relabel(store: Store, id: string, label: Label): void {
  store.run("UPDATE notes SET label = ? WHERE id = ?", spell(label), id);
}

export function lookUp(store: Store, id: string): Note | undefined {
  return store.all<FullRow>(BY_ID, id).map(noteOf)[0];
}

export function remember(store: Store, { text, label, origin }: MemoryMessages["remember"]): { id: string } {
  const id = randomBytes(ID_BYTES).toString("hex");
  const note = { id, text, label, origin, created: new Date().toISOString(), terms: termsOf(text) };
  store.atomically(() => {
    const seq = insert(store, note);
    indexFrom(store, seq);
    if (seq % NOTES_BETWEEN_MERGES === 0) mergeIndex(store);
  });
  return { id };
}

/** Throws `not_found` unless every one exists. */
export function show(store: Store, ids: readonly string[]): Note[] {
  return [...new Set(ids)].map((id) => {
    const note = lookUp(store, id);
    if (note) return note;
    throw new BoxError("not_found", `there is no note ${id}; bx memory list shows them`);
  });
}

export function list(store: Store, message: MemoryMessages["list"]): MemoryReplies["list"] {
  const { limit, from = Number.MAX_SAFE_INTEGER, session = null, untrusted = false } = message;
  const sql = `SELECT ${ALL_COLUMNS} FROM notes
    WHERE seq <= ? AND +untrusted >= ? AND (? IS NULL OR (json_valid(origin) AND origin ->> 'session' = ?))
    ORDER BY seq DESC LIMIT ?`;
  const rows = store.all<FullRow>(sql, from, Number(untrusted), session, session, limit + 1);
  return { notes: rows.slice(0, limit).map(noteOf), next: rows[limit]?.seq };
}

export function trust(store: Store, { ids, class: given }: MemoryMessages["trust"]): Note[] {
  return store.atomically(() => {
    for (const { id, label } of show(store, ids)) {
      relabel(store, id, { class: given ?? label.class, untrusted: false });
    }
    return show(store, ids);
  });
}

export function forget(store: Store, ids: readonly string[]): MemoryReplies["forget"] {
  const forgotten = show(store, ids).map(({ id }) => id);
  store.atomically(() => {
    for (const id of forgotten) store.run("DELETE FROM notes WHERE id = ?", id);
    // Deleting from FTS5 can leave a note's words behind, as tombstones or as the keys of pages.
    store.run("INSERT INTO words (words) VALUES ('rebuild')");
    mergeIndex(store);
  });
  store.scrub();
  return { forgotten };
}
