// What a sandbox's door serves. Any program inside can say anything here, so nothing here lowers a label, vouches,
// approves, names a session or runs a built-in tool, which would reach past the mounts.
import {
  BoxError,
  CallMessage,
  CallRef,
  type CallReply,
  HookMessage,
  howToApprove,
  labelOf,
  splitMcpTool,
} from "@boxmaker/bxcore";
import { type Api, createApi, type Log, readMessage, readSpelledMessage } from "@boxmaker/servicekit/service";
import type { Core } from "../broker.ts";
import { type Intent, intentOf } from "../calls/intent.ts";
import { spellingsOf } from "../calls/spellings.ts";
import { Hooks } from "../hooks/hooks.ts";
import { streamCall } from "../http/call-stream.ts";
import { mcpOffers, mcpTools } from "../mcp/offers.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { offeredTools } from "../tools/specs.ts";
import type { Sandbox } from "./sandbox.ts";

/** The session is the token's, whatever a message says. */
const InsideCall = CallMessage.partial({ session: true });
const InsideRef = CallRef.partial({ session: true });

type Context = Parameters<typeof readMessage>[0];

function isCallableInside(tool: string): boolean {
  return tool === "request_access" || splitMcpTool(tool) !== undefined;
}

export function insideApi(broker: Core, log: Log, holderOf: (token: string) => Sandbox): Api {
  const { calls, ledger, policies, servers } = broker;
  const api = createApi("brokerd", log);
  const show = (value: unknown): Promise<Response> => ledger.whenSynced(Response.json(value));
  const hooks = new Hooks(broker);
  const sandboxOf = (c: Context): Sandbox => holderOf(c.req.param("token") ?? "");

  /** Law 5: what the sandbox writes from now on may hold what its session has just been handed. */
  function handOver<Reply>(sandbox: Sandbox, reply: Reply): Promise<Reply> {
    sandbox.trail.raise(labelOf(ledger.folds.state(sandbox.session)), "a call from inside");
    return ledger.whenSynced(reply);
  }

  async function readCall(
    c: Context,
  ): Promise<{ sandbox: Sandbox; intent: Intent; answer(): Promise<CallReply> }> {
    const sandbox = sandboxOf(c);
    const { message, text, parsed } = await readSpelledMessage(c, InsideCall);
    if (!isCallableInside(message.tool)) {
      const why = "from inside a sandbox, only request_access and the tools of MCP servers can be called";
      throw new BoxError("invalid_request", why);
    }
    const intent = {
      ...intentOf({ ...message, session: sandbox.session }, "broker", spellingsOf(text, parsed)),
      origin: sandbox.origin,
    };
    const submit = (waitMs: number): Promise<CallReply> =>
      calls.submit(intent, waitMs, () => c.req.raw.signal);
    async function answer(): Promise<CallReply> {
      const reply = await submit(0);
      if (reply.outcome !== "pending") return handOver(sandbox, reply);
      if (sandbox.notes.listener && message.tool === "request_access")
        sandbox.notes.add(`The agent asks for a host: ${howToApprove(reply)}`, reply.request);
      return handOver(sandbox, message.wait_ms ? await submit(message.wait_ms) : reply);
    }
    return { sandbox, intent, answer };
  }

  async function soundPolicy(c: Context): Promise<LoadedPolicy> {
    sandboxOf(c);
    const policy = await policies.current();
    // Its message quotes the grants.
    if (policy.fault) throw new BoxError(policy.fault.code, "ask the person to run bx policy check");
    return policy;
  }

  api.post("/:token/v1/calls", async (c) => c.json(await (await readCall(c)).answer()));
  api.post("/:token/v1/calls/stream", async (c) => {
    const { sandbox, intent, answer } = await readCall(c);
    return streamCall(broker, intent, answer, (step) => handOver(sandbox, step));
  });
  api.post("/:token/v1/hooks", async (c) => {
    const sandbox = sandboxOf(c);
    const reply = await hooks.answer(await readMessage(c, HookMessage), c.req.raw.signal, sandbox);
    return c.json(await handOver(sandbox, reply));
  });
  api.post("/:token/v1/cancellations", async (c) => {
    const { session } = sandboxOf(c);
    return c.json(await calls.cancel({ ...(await readMessage(c, InsideRef)), session }));
  });
  api.get("/:token/v1/sessions/:name/state", async (c) => show(ledger.folds.state(sandboxOf(c).session)));
  api.get("/:token/v1/tools", async (c) => {
    const policy = await soundPolicy(c);
    const own = offeredTools(policy).filter(({ name }) => isCallableInside(name));
    return show([...own, ...(await mcpTools(servers, policy))]);
  });
  api.get("/:token/v1/mcp/offers", async (c) =>
    show(await mcpOffers(broker, await soundPolicy(c), sandboxOf(c).session)),
  );
  return api;
}
