import { describeIssues, ImportedNote, type Note, printableJson } from "@boxmaker/bxcore";

const HEADER = { format: "boxmaker-memory", version: 1 } as const;
const NOTES_IN_A_WRITE = 256;
const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** A header, and then one note a line, many lines at a time. */
export function* exportLines(notes: readonly Note[]): Generator<string> {
  yield `${JSON.stringify(HEADER)}\n`;
  for (let at = 0; at < notes.length; at += NOTES_IN_A_WRITE) {
    yield notes
      .slice(at, at + NOTES_IN_A_WRITE)
      .map((note) => `${printableJson(note)}\n`)
      .join("");
  }
}

/** Nothing for a blank line or a header. Throws what is wrong with any other line that is not a note. */
export function readExportLine(bytes: Uint8Array): ImportedNote | undefined {
  const text = UTF8.decode(bytes);
  if (text.trim() === "") return undefined;
  const value: unknown = JSON.parse(text);
  const { format, version } = Object(value) as Record<string, unknown>;
  if (format === HEADER.format) {
    if (version === HEADER.version) return undefined;
    throw new Error(`this export has version ${version}, and this bx reads only ${HEADER.version}`);
  }
  const checked = ImportedNote.safeParse(value);
  if (checked.success) return checked.data;
  throw new Error(describeIssues(checked.error));
}
