import {
  BUILTIN_TOOLS,
  CallMessage,
  CallRef,
  type JsonObject,
  ResultMessage,
  type ToolSpec,
} from "@boxmaker/bxcore";
import { type Api, createApi, type Log, readMessage } from "@boxmaker/servicekit/service";
import { z } from "zod";
import type { Broker } from "../broker.ts";
import { TOOLS } from "../tools/catalog.ts";

export const RUNNERS_BY_ROUTE = [
  ["/v1/calls", "broker"],
  ["/v1/decisions", "caller"],
] as const;

/** `agent.sock`. Nothing here can approve, lower a label or read the log. */
export function agentApi({ calls, ledger, policies }: Broker, log: Log, stopping: AbortSignal): Api {
  const api = createApi("brokerd", log);
  for (const [route, runner] of RUNNERS_BY_ROUTE) {
    api.post(route, async (c) => {
      const departure = (): AbortSignal => AbortSignal.any([c.req.raw.signal, stopping]);
      return c.json(await calls.submit(await readMessage(c, CallMessage), runner, departure));
    });
  }
  api.post("/v1/results", async (c) => c.json(await calls.report(await readMessage(c, ResultMessage))));
  api.post("/v1/cancellations", async (c) => c.json(await calls.cancel(await readMessage(c, CallRef))));
  api.get("/v1/sessions/:name/state", async (c) =>
    c.json(await ledger.whenSynced(ledger.folds.state(c.req.param("name")))),
  );
  api.get("/v1/tools", async () => {
    const { index, fault, settings } = await policies.current();
    if (fault) throw fault;
    const offered = BUILTIN_TOOLS.filter(
      (name) => index.offers(name, Date.now()) && (name !== "consult" || settings.consult),
    );
    return Response.json(
      offered.map((name): ToolSpec => {
        const { $schema: _dialect, ...parameters } = z.toJSONSchema(TOOLS[name].schema, { io: "input" });
        return { name, description: TOOLS[name].description, parameters: parameters as JsonObject };
      }),
    );
  });
  return api;
}
