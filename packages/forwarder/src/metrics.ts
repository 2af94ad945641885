import type { Meter } from "@boxmaker/servicekit/service";
import type { Report } from "./report.ts";
import type { Standing } from "./world.ts";

/** Gives what counts a pass's report. */
export function measureForwarder(
  meter: Meter,
  standing: () => Standing | undefined,
): (report: Report) => void {
  const gauge = (name: string, help: string, read: (now: Standing) => number): void =>
    meter.gauge(name, help, () => {
      const now = standing();
      return now ? read(now) : Number.NaN;
    });
  gauge("forwarder_backlog_events", "Events of the log that the console lacks", (now) => now.backlog);
  gauge("forwarder_spool_bytes", "What the spool holds", (now) => now.spoolBytes);
  gauge("forwarder_spool_full", "1 while the spool takes no more", (now) => Number(now.spoolFull));
  const batches = meter.counter("forwarder_batches_total", "Batches that the console stored");
  const decisions = meter.counter("forwarder_decisions_total", "Decisions that the console stored");
  const reviews = meter.counter("forwarder_reviews_total", "Reviews that brokerd applied");
  const gaps = meter.counter("forwarder_gaps_total", "Gaps reported to the console");
  return (report) => {
    batches(report.batches);
    decisions(report.decisions);
    reviews(report.applied);
    gaps(report.gaps.length);
  };
}
