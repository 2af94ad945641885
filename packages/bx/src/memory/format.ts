import { type Identity, type Label, type Note, printableLine, stateOf } from "@boxmaker/bxcore";
import { formatRises } from "../history/rises.ts";
import { paint } from "../terminal/colour.ts";
import { fields, shorten, table } from "../terminal/layout.ts";
import { quote } from "../terminal/quote.ts";
import { formatState } from "../terminal/state.ts";
import { formatMoment, formatRelative } from "../terminal/time.ts";

const MAX_SESSION_CHARS = 24;
const MAX_READ_CHARS = 48;
const MAX_TEXT_CHARS = 60;

export function formatLabel(label: Label): string {
  return formatState(stateOf(label));
}

/** The read that made the writer untrusted or, if none did, the last that raised it. */
function causeOf({ raised_by, imported_from }: Note): string {
  if (imported_from !== undefined) return `import ${imported_from}`;
  const read = raised_by.find(({ untrusted }) => untrusted) ?? raised_by.at(-1);
  return read ? `${read.tool} ${read.source ?? read.call}` : "-";
}

export function formatNotes(notes: readonly Note[]): string {
  const rows = notes.map((note) => [
    printableLine(note.id),
    formatLabel(note.label),
    formatRelative(note.created),
    shorten(printableLine(note.session ?? "-"), MAX_SESSION_CHARS),
    shorten(printableLine(causeOf(note)), MAX_READ_CHARS),
    shorten(printableLine(note.text), MAX_TEXT_CHARS),
  ]);
  return table(["note", "label", "written", "session", "after", "text"], rows);
}

export function formatNote(note: Note): string {
  const facts = fields([
    ["label", formatLabel(note.label)],
    ["written", formatMoment(note.created)],
    ["session", note.session && printableLine(note.session)],
    ["call", note.call && printableLine(note.call)],
    ["imported from", note.imported_from && printableLine(note.imported_from)],
  ]);
  const parts = [`${paint("bold", `Note ${printableLine(note.id)}`)}\n${facts}`, quote(note.text, "  ")];
  return [...parts, ...(note.session ? [formatRises(note.raised_by)] : [])].join("\n\n");
}

export function formatIdentity({ text, label }: Identity, file: string): string {
  const facts = fields([
    ["label", formatLabel(label)],
    ["file", printableLine(file)],
  ]);
  return `${paint("bold", "Identity")}\n${facts}\n\n${text === "" ? "  It is empty." : quote(text, "  ")}`;
}
