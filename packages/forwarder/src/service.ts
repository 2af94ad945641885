import { BoxError, messageOf } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import type { Hosting, Log, Service } from "@boxmaker/servicekit/service";
import { forward } from "./forward.ts";
import { measureForwarder } from "./metrics.ts";
import type { Standing } from "./world.ts";

export async function startForwarder(home: Home, log: Log, { meter }: Hosting): Promise<Service> {
  const stopping = new AbortController();
  const failure = Promise.withResolvers<BoxError>();
  let standing: Standing | undefined;
  const count = meter && measureForwarder(meter, () => standing);
  const running = forward({
    home,
    signal: stopping.signal,
    report(report) {
      const troubled = report.warnings.length + report.gaps.length + report.dropped > 0;
      log[troubled ? "warn" : "info"](report, "pass");
    },
    afterPass(now, report) {
      standing = now;
      count?.(report);
    },
  }).catch((error: unknown) =>
    failure.resolve(error instanceof BoxError ? error : new BoxError("internal_error", messageOf(error))),
  );
  return {
    failed: failure.promise,
    unready: async () => standing?.away ?? ["starting"],
    stop() {
      stopping.abort();
      return running;
    },
  };
}
