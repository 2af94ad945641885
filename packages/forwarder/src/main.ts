import { BoxError, messageOf } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { runService } from "@boxmaker/servicekit/service";
import { forward } from "./forward.ts";

runService("forwarder", async (log) => {
  const stopping = new AbortController();
  const failure = Promise.withResolvers<BoxError>();
  const running = forward({
    home: locateHome(),
    signal: stopping.signal,
    report: (report) => {
      const troubled = report.warnings.length + report.gaps.length + report.dropped > 0;
      log[troubled ? "warn" : "info"](report, "pass");
    },
  }).catch((error: unknown) =>
    failure.resolve(error instanceof BoxError ? error : new BoxError("internal_error", messageOf(error))),
  );
  return {
    failed: failure.promise,
    stop: () => {
      stopping.abort();
      return running;
    },
  };
});
