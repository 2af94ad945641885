import { Outcome } from "@boxmaker/bxcore";
import type { Meter } from "@boxmaker/servicekit/service";
import type { Broker } from "./broker.ts";
import { awaitsReview } from "./ledger/request-book.ts";

export function measureBroker(meter: Meter, { ledger }: Broker): void {
  const { folds } = ledger;
  const decided = meter.counterBy("decisions_total", "Decisions recorded", "outcome", Outcome.options);
  ledger.on("recorded", (event) => {
    if (event.type === "decision") decided(event.outcome);
  });
  ledger.on("synced", meter.timer("log_sync_seconds", "One write and sync of the audit log"));
  meter.gauge(
    "requests_waiting",
    "Requests that wait for a person",
    () => folds.requests.all().filter(awaitsReview).length,
  );
  meter.gauge("stops", "Stops in force", () => [...folds.stops.inForce].length);
}
