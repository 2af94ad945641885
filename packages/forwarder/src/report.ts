import { type Gap, printableLine } from "@boxmaker/bxcore";

const LABEL_COLUMNS = 10;

/** What a pass did. Its text comes from the console and from agents: print it through `describePass`. */
export interface Report {
  /** Stored by the console. */
  batches: number;
  /** In those batches. */
  decisions: number;
  /** Newly opened ones, stored by the console. */
  requests: number;
  /** Reviews that brokerd confirmed. */
  applied: number;
  /** Decisions put in the spool. */
  spooled: number;
  /** Decisions that found the spool full. */
  dropped: number;
  gaps: Gap[];
  notes: string[];
  warnings: string[];
}

export function emptyReport(): Report {
  return {
    batches: 0,
    decisions: 0,
    requests: 0,
    applied: 0,
    spooled: 0,
    dropped: 0,
    gaps: [],
    notes: [],
    warnings: [],
  };
}

function describeGap({ cause, sandbox, from, to, count, exact }: Gap): string {
  const amount = exact ? `${count}` : count > 0 ? `at least ${count}` : "an unknown number of";
  return `${amount} decisions${sandbox === null ? "" : ` of ${sandbox}`} lost from ${from} to ${to} (${cause})`;
}

/** Lines that are safe for a terminal. There are none for a pass that did nothing. */
export function describePass(report: Report): string[] {
  const { decisions, requests, applied, spooled, dropped } = report;
  const labelled = (label: string, texts: string[]): string[] =>
    texts.map((text) => label.padEnd(LABEL_COLUMNS) + printableLine(text));
  const full = `${dropped} decisions: the spool is full, so they will be read from the log again`;
  return [
    ...(decisions + requests + applied > 0
      ? [`decisions ${decisions}, requests ${requests}, applied ${applied}`]
      : []),
    ...labelled("note", report.notes),
    ...labelled("warning", report.warnings),
    ...labelled("gap", report.gaps.map(describeGap)),
    ...labelled("spooled", spooled > 0 ? [`${spooled} decisions`] : []),
    ...labelled("dropped", dropped > 0 ? [full] : []),
  ];
}
