// The port for probes and scrapes. It has no sign-in, so it shows only counts and error codes.
import { once } from "node:events";
import { createServer } from "node:http";
import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { healthOf } from "./api.ts";
import type { Meter } from "./meter.ts";
import { createMeter } from "./prometheus.ts";

/** Serves until the process ends, so that a service that is finishing its work is still seen to live. */
export async function serveOps(
  service: string,
  at: { host: string; port: number },
  unready: () => Promise<string[]>,
): Promise<Meter> {
  const { meter, registry } = createMeter();
  const reasons = (): Promise<string[]> => unready().catch((error) => [errnoOf(error) ?? "internal_error"]);
  meter.gauge("ready", "1 while /ready answers 200", async () => Number((await reasons()).length === 0));
  const { version, protocol } = healthOf(service);
  const app = new Hono()
    .get("/live", (c) => c.json({ service, version, protocol }))
    .get("/ready", async (c) => {
      const why = await reasons();
      return c.json({ ready: why.length === 0, why }, why.length === 0 ? 200 : 503);
    })
    .get("/metrics", async (c) =>
      c.body(await registry.metrics(), 200, { "content-type": registry.contentType }),
    );
  await once(createServer(getRequestListener(app.fetch)).listen(at), "listening").catch((error: unknown) => {
    throw new BoxError(
      "config_invalid",
      `cannot listen on BX_OPS_HOST and BX_OPS_PORT (${messageOf(error)}); see docs/runbook.md#a-services-settings-are-invalid`,
    );
  });
  return meter;
}
