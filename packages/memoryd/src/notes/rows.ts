// How a note is laid out in SQLite.
import { type BareNote, type Class, type Label, type Note, NoteOrigin } from "@boxmaker/bxcore";

export const FORMAT_VERSION = 1;

/** `class` and `untrusted` are derived, so that in every query a label that cannot be read is the strictest. */
export const SCHEMA = `
  CREATE TABLE notes (
    seq INTEGER PRIMARY KEY,
    label TEXT,
    id TEXT NOT NULL UNIQUE,
    created TEXT NOT NULL,
    text TEXT NOT NULL,
    origin TEXT NOT NULL,
    terms TEXT NOT NULL,
    class TEXT AS (CASE
      WHEN label IN ('public trusted', 'public untrusted') THEN 'public'
      WHEN label IN ('private trusted', 'private untrusted') THEN 'private'
      ELSE 'secret' END),
    untrusted INTEGER AS (CASE label
      WHEN 'public trusted' THEN 0 WHEN 'private trusted' THEN 0 WHEN 'secret trusted' THEN 0
      ELSE 1 END)
  );
  CREATE INDEX by_label ON notes (untrusted, class);
  CREATE VIRTUAL TABLE words USING fts5 (terms, content = notes, content_rowid = seq, tokenize = 'porter ascii');
  PRAGMA user_version = ${FORMAT_VERSION};
`;

export const BARE_COLUMNS = "id, created, text, class, untrusted";
export const ALL_COLUMNS = `${BARE_COLUMNS}, seq, origin`;

export interface Row {
  readonly id: string;
  readonly created: string;
  readonly text: string;
  readonly class: Class;
  readonly untrusted: number;
}

export interface FullRow extends Row {
  readonly seq: number;
  readonly origin: string;
}

export function spell(label: Label): string {
  return `${label.class} ${label.untrusted ? "untrusted" : "trusted"}`;
}

export function bareNoteOf(row: Row): BareNote {
  const label = { class: row.class, untrusted: row.untrusted !== 0 };
  return { id: row.id, text: row.text, label, created: row.created };
}

export function noteOf(row: FullRow): Note {
  try {
    return { ...bareNoteOf(row), ...NoteOrigin.parse(JSON.parse(row.origin)) };
  } catch {
    // A person must still be able to see, export and forget the note.
    return { ...bareNoteOf(row), raised_by: [] };
  }
}
