// Law 10: the console has each decision once, or a gap in its place.
import type { Evidence } from "./evidence.ts";
import type { Violation } from "./laws.ts";
import type { LogReader } from "./log.ts";

function rowsOf({ decisions }: LogReader, upToSeq: number): string[] {
  return decisions
    .filter(({ event }) => event.seq <= upToSeq && event.outcome !== "pending")
    .map(
      ({ event }) =>
        `${[Date.parse(event.time), event.origin?.sandbox ?? event.session, event.tool, event.outcome]}`,
    );
}

export function* checkConsole({ log, lost, console: seen }: Evidence): Generator<Violation> {
  const { position, rows, gaps, alarm } = seen;
  const unclaimed = new Map<string, number>();
  for (const row of rows) unclaimed.set(`${row}`, (unclaimed.get(`${row}`) ?? 0) + 1);
  function lacks(row: string): boolean {
    const count = unclaimed.get(row) ?? 0;
    if (count > 0) unclaimed.set(row, count - 1);
    return count === 0;
  }
  for (const row of rowsOf(log, position?.log === log.id ? position.seq : 0).filter(lacks))
    yield ["law 10", `the console lacks ${row}`];
  const missing = lost.flatMap((old) => rowsOf(old, Number.POSITIVE_INFINITY)).filter(lacks).length;
  for (const [row, count] of unclaimed)
    if (count > 0) yield ["law 10", `the console has ${row} more often than the log`];

  const counted = gaps.reduce((total, { count }) => total + count, 0);
  const explained = gaps.every(({ exact }) => exact) ? counted === missing : counted <= missing;
  if (!explained || gaps.length < lost.length || (lost.length === 0 && gaps.length > 0))
    yield [
      "law 10",
      `${lost.length} lost logs took ${missing} decisions; the gaps are ${JSON.stringify(gaps)}`,
    ];
  if (alarm?.cause !== (lost.length > 0 ? "replaced" : undefined))
    yield ["chain", `after ${lost.length} lost logs the console's alarm is ${JSON.stringify(alarm)}`];
}
