import { printableText } from "@boxmaker/bxcore";
import { paint } from "./colour.ts";

const GUTTER = "│ ";
const WRAPPED_GUTTER = "┆ ";
const TAB_COLUMNS = 8;
const MIN_ROOM_COLUMNS = 20;

/** Someone else's text, with every line behind a gutter so that none can pass as ours. */
export function quote(text: string, indent = "", { columns }: NodeJS.WriteStream = process.stdout): string {
  const room = columns ? Math.max(columns - indent.length - GUTTER.length, MIN_ROOM_COLUMNS) : undefined;
  const gutter = indent + paint("dim", GUTTER);
  const wrapped = `\n${indent}${paint("dim", WRAPPED_GUTTER)}`;
  return text
    .replace(/\n$/, "")
    .split("\n")
    .map(printableText)
    .map((line) => gutter + (room === undefined ? line : wrap(line, room).join(wrapped)))
    .join("\n");
}

/** The terminal's own wrapping would start a row with no gutter. Widths are upper bounds. */
function wrap(line: string, room: number): string[] {
  const rows: string[] = [];
  let row = "";
  let used = 0;
  for (const character of line) {
    const width = character === "\t" ? TAB_COLUMNS : character < "\u1100" ? 1 : 2;
    if (used + width > room) {
      rows.push(row);
      row = "";
      used = 0;
    }
    row += character;
    used += width;
  }
  return [...rows, row];
}
