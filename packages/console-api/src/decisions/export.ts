import type { Database } from "../db/connect.ts";
import { listRows } from "./list.ts";
import { recordBegins } from "./retention.ts";
import type { Filter, Place } from "./rows.ts";

const STEP_ROWS = 2000;
const COLUMNS = [
  "type",
  "time",
  "machine",
  "sandbox",
  "revision",
  "kind",
  "outcome",
  "destination",
  "program",
  "rule",
  "reason",
  "cause",
  "from",
  "to",
  "count",
  "exact",
];

/** A spreadsheet runs a cell that starts with a sign, and some locales split cells at a semicolon or a tab. */
const FORMULA = /(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

function csvCell(value: unknown): string {
  if (typeof value !== "string") return String(value ?? "");
  return `"${value.replace(FORMULA, "$1'").replaceAll('"', '""')}"`;
}

function csvLine(row: Record<string, unknown>): string {
  return `${COLUMNS.map((column) => csvCell(row[column])).join(",")}\r`;
}

/** One page is held at a time, and no connection between pages, so a slow reader costs nothing. */
export async function* exportLines(
  db: Database,
  filter: Filter,
  format: "jsonl" | "csv",
): AsyncGenerator<string[]> {
  const line = format === "csv" ? csvLine : (row: object) => JSON.stringify(row);
  if (format === "csv") yield [`${COLUMNS.join(",")}\r`];
  let before: Place | undefined;
  do {
    const page = await listRows(db, filter, before, STEP_ROWS);
    yield page.rows.map(line);
    before = page.next;
  } while (before);
  const begins = await recordBegins(db);
  if (begins) yield [line({ type: "retention", time: begins })];
}
