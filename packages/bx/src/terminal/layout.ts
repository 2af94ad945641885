import { stripVTControlCharacters } from "node:util";
import { paint } from "./colour.ts";

const COLUMN_GAP = "  ";

const widthOf = (cell: string): number => stripVTControlCharacters(cell).length;

export function pad(cell: string, width: number): string {
  return cell + " ".repeat(Math.max(0, width - widthOf(cell)));
}

/** Cells must be printable already. The last column is never padded, so it may be long. */
export function columns(rows: readonly (readonly string[])[], indent = ""): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [at, cell] of row.slice(0, -1).entries())
      widths[at] = Math.max(widths[at] ?? 0, widthOf(cell));
  }
  return rows
    .map((row) => (indent + row.map((cell, at) => pad(cell, widths[at] ?? 0)).join(COLUMN_GAP)).trimEnd())
    .join("\n");
}

export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return columns([headings.map((heading) => paint("dim", heading.toUpperCase())), ...rows]);
}

/** A name and its value, or its values, one a line. A field with no value is left out. */
export type Field = readonly [name: string, value: string | readonly string[] | undefined];

export function fields(given: readonly Field[]): string {
  const rows = given.flatMap(([name, value = []]) =>
    [value].flat().map((line, at) => [at === 0 ? paint("dim", name) : "", line]),
  );
  return columns(rows, "  ");
}

/** Such as "1 grant" and "2,000 grants". */
export function count(amount: number, noun: string): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** For a list, whose entries can be opened in full by another command. */
export function shorten(text: string, maxCharacters: number): string {
  return text.length <= maxCharacters ? text : `${text.slice(0, maxCharacters - 1).toWellFormed()}…`;
}
