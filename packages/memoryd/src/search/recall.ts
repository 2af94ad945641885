import { type BareNote, CLEAN, join, type MemoryMessages, type Recalled } from "@boxmaker/bxcore";
import { BARE_COLUMNS, bareNoteOf, type Row } from "../notes/rows.ts";
import type { Store } from "../notes/store.ts";
import { readQuery } from "./query.ts";

const MATCHES = "FROM words WHERE words MATCH ?";
const LABELLED_MATCHES = "FROM words CROSS JOIN notes ON seq = words.rowid WHERE words MATCH ?";

/** Only the notes that make the cut are read. Of two that rank alike, the newer comes first. */
function ranked(matches: string): string {
  const best = `SELECT words.rowid AS hit, bm25(words) AS score ${matches} ORDER BY score, hit DESC LIMIT ?`;
  return `SELECT ${BARE_COLUMNS} FROM (${best}) CROSS JOIN notes ON seq = hit ORDER BY score, hit DESC`;
}

const BEST = ranked(MATCHES);
const BEST_TRUSTED = ranked(`${LABELLED_MATCHES} AND NOT untrusted`);
/** A count of matches in a higher class than the reader's would let it spell such a note out, and stay low. */
const COUNT_LEFT_OUT = `SELECT count(*) AS count ${LABELLED_MATCHES} AND untrusted AND class IN ('public', ?, ?)`;

export function recall(
  store: Store,
  { query, limit, trusted_only, reader = "public" }: MemoryMessages["recall"],
): Recalled {
  const { expression, cut } = readQuery(query);
  const rows = expression ? store.all<Row>(trusted_only ? BEST_TRUSTED : BEST, expression, limit) : [];
  const notes: BareNote[] = rows.map(bareNoteOf);
  const found = { notes, label: notes.map(({ label }) => label).reduce(join, CLEAN), cut };
  if (!trusted_only) return found;
  const below = reader === "secret" ? "private" : reader;
  const [counted] = expression ? store.all<{ count: number }>(COUNT_LEFT_OUT, expression, below, reader) : [];
  return { ...found, left_out: counted?.count ?? 0 };
}
