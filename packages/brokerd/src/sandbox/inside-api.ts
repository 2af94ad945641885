// What a sandbox's door serves. Any program inside can say anything here, so nothing here lowers a label, vouches,
// approves, names a session or runs a built-in tool, which would reach past the mounts.
import {
  BoxError,
  type CallLine,
  CallMessage,
  CallRef,
  type CallReply,
  HookMessage,
  howToApprove,
  labelOf,
  splitMcpTool,
} from "@boxmaker/bxcore";
import { AgentClient } from "@boxmaker/servicekit";
import {
  type Api,
  createApi,
  type Log,
  readMessage,
  readSpelledMessage,
  streamLines,
} from "@boxmaker/servicekit/service";
import type { Core } from "../broker.ts";
import { intentOf } from "../calls/intent.ts";
import { spellingsOf } from "../calls/spellings.ts";
import { Hooks } from "../hooks/hooks.ts";
import type { Sandbox } from "./sandbox.ts";

/** The session is the token's, whatever a message says. */
const InsideCall = CallMessage.partial({ session: true });
const InsideRef = CallRef.partial({ session: true });

type Context = Parameters<typeof readMessage>[0];

function isCallableInside(tool: string): boolean {
  return tool === "request_access" || splitMcpTool(tool) !== undefined;
}

export function insideApi(broker: Core, log: Log, holderOf: (token: string) => Sandbox): Api {
  const { calls, ledger } = broker;
  const api = createApi("brokerd", log);
  const agent = new AgentClient(broker.home.agentSocket);
  const hooks = new Hooks(broker);
  const sandboxOf = (c: Context): Sandbox => holderOf(c.req.param("token") ?? "");

  /** Law 5: what the sandbox writes from now on may hold what its session has just been handed. */
  function handOver<Reply>(sandbox: Sandbox, reply: Reply): Promise<Reply> {
    sandbox.trail.raise(labelOf(ledger.folds.state(sandbox.session)), "a call from inside");
    return ledger.whenSynced(reply);
  }

  async function call(c: Context): Promise<CallReply> {
    const sandbox = sandboxOf(c);
    const { message, text } = await readSpelledMessage(c, InsideCall);
    if (!isCallableInside(message.tool)) {
      const why = "from inside a sandbox, only request_access and the tools of MCP servers can be called";
      throw new BoxError("invalid_request", why);
    }
    const intent = {
      ...intentOf({ ...message, session: sandbox.session }, "broker", spellingsOf(text)),
      origin: sandbox.origin,
    };
    const submit = (waitMs: number): Promise<CallReply> =>
      calls.submit(intent, waitMs, () => c.req.raw.signal);
    const reply = await submit(0);
    if (reply.outcome !== "pending") return handOver(sandbox, reply);
    if (sandbox.notes.listener && message.tool === "request_access")
      sandbox.notes.add(`The agent asks for a host: ${howToApprove(reply)}`, reply.request);
    return handOver(sandbox, message.wait_ms ? await submit(message.wait_ms) : reply);
  }

  api.post("/:token/v1/calls", async (c) => c.json(await call(c)));
  api.post("/:token/v1/calls/stream", async (c) => {
    const line: CallLine = { type: "reply", reply: await call(c) };
    return streamLines(
      (async function* () {
        yield [JSON.stringify(line)];
      })(),
    );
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
  api.get("/:token/v1/sessions/:name/state", async (c) =>
    c.json(await ledger.whenSynced(ledger.folds.state(sandboxOf(c).session))),
  );
  api.get("/:token/v1/tools", async (c) => {
    sandboxOf(c);
    return c.json((await agent.tools()).filter(({ name }) => isCallableInside(name)));
  });
  api.get("/:token/v1/mcp/offers", async (c) => {
    sandboxOf(c);
    return c.json(await agent.offers());
  });
  return api;
}
