import { CallMessage, CallRef, HookMessage, InputMessage, ResultMessage } from "@boxmaker/bxcore";
import { type Api, createApi, type Log, readMessage, readSpelledMessage } from "@boxmaker/servicekit/service";
import { z } from "zod";
import type { Broker } from "../broker.ts";
import { intentOf } from "../calls/intent.ts";
import { spellingsOf } from "../calls/spellings.ts";
import { Hooks } from "../hooks/hooks.ts";
import { startChild, takeInput, takeResult } from "../labels/sessions.ts";
import { mcpOffers, mcpTools } from "../mcp/offers.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { offeredTools } from "../tools/specs.ts";
import { streamCall } from "./call-stream.ts";
import { addIdentityRoute } from "./memory-routes.ts";
import { addDocumentRoute } from "./openapi/route.ts";

const CompiledCall = z.compile(CallMessage);

export const RUNNERS_BY_ROUTE = [
  ["/v1/calls", "broker"],
  ["/v1/decisions", "caller"],
] as const;

/** `agent.sock`. Nothing here can approve, lower a label or read the log. */
export function agentApi(broker: Broker, log: Log, stopping: AbortSignal): Api {
  const { calls, ledger, policies, servers } = broker;
  const api = createApi("brokerd", log);
  const show = (value: unknown): Promise<Response> => ledger.whenSynced(Response.json(value));
  for (const [route, runner] of RUNNERS_BY_ROUTE) {
    api.post(route, async (c) => {
      const departure = (): AbortSignal => AbortSignal.any([c.req.raw.signal, stopping]);
      const { message, text, parsed } = await readSpelledMessage(c, CompiledCall);
      const intent = intentOf(message, runner, spellingsOf(text, parsed));
      return c.json(await calls.submit(intent, message.wait_ms ?? 0, departure));
    });
  }
  api.post("/v1/calls/stream", async (c) => {
    const departure = (): AbortSignal => AbortSignal.any([c.req.raw.signal, stopping]);
    const { message, text, parsed } = await readSpelledMessage(c, CompiledCall);
    const intent = intentOf(message, "broker", spellingsOf(text, parsed));
    return streamCall(broker, intent, () => calls.submit(intent, message.wait_ms ?? 0, departure));
  });
  api.post("/v1/cancellations", async (c) => c.json(await calls.cancel(await readMessage(c, CallRef))));
  const hooks = new Hooks(broker);
  api.post("/v1/hooks", async (c) =>
    show(
      await hooks.answer(await readMessage(c, HookMessage), AbortSignal.any([c.req.raw.signal, stopping])),
    ),
  );
  api.post("/v1/results", async (c) => show(takeResult(ledger, await readMessage(c, ResultMessage))));
  api.post("/v1/inputs", async (c) => show(takeInput(ledger, await readMessage(c, InputMessage))));
  api.post("/v1/children", async (c) => {
    const { session, call } = await readMessage(c, CallRef);
    return show(startChild(ledger, session, call));
  });
  api.get("/v1/sessions/:name/state", (c) => show(ledger.folds.state(c.req.param("name"))));
  async function soundPolicy(): Promise<LoadedPolicy> {
    const policy = await policies.current();
    if (policy.fault) throw policy.fault;
    return policy;
  }
  api.get("/v1/tools", async () => {
    const policy = await soundPolicy();
    return show([...offeredTools(policy), ...(await mcpTools(servers, policy))]);
  });
  api.get("/v1/mcp/offers", async (c) =>
    show(await mcpOffers(broker, await soundPolicy(), c.req.query("session"))),
  );
  addIdentityRoute(api, broker);
  addDocumentRoute(api, "agent");
  return api;
}
