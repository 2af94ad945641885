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

export interface NewNote extends BareNote {
  readonly origin: NoteOrigin;
  readonly terms: string;
}

/** Call it within `atomically`. */
export function insert(store: Store, { id, label, created, text, origin, terms }: NewNote): void {
  const sql = "INSERT INTO notes (id, label, created, text, origin, terms) VALUES (?, ?, ?, ?, ?, ?)";
  const seq = store.run(sql, id, spell(label), created, text, JSON.stringify(origin), terms);
  store.run("INSERT INTO words (rowid, terms) VALUES (?, ?)", seq, terms);
}

export function relabel(store: Store, id: string, label: Label): void {
  store.run("UPDATE notes SET label = ? WHERE id = ?", spell(label), id);
}

export function lookUp(store: Store, id: string): Note | undefined {
  return store.all<FullRow>(`SELECT ${ALL_COLUMNS} FROM notes WHERE id = ?`, id).map(noteOf)[0];
}

export function remember(store: Store, { text, label, origin }: MemoryMessages["remember"]): { id: string } {
  const id = randomBytes(ID_BYTES).toString("hex");
  const note = { id, text, label, origin, created: new Date().toISOString(), terms: termsOf(text) };
  store.atomically(() => insert(store, note));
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
  });
  store.scrub();
  return { forgotten };
}
