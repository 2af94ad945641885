import { randomBytes } from "node:crypto";
import { BoxError, CallMessage } from "@boxmaker/bxcore";
import {
  type Api,
  createApi,
  type Listener,
  type Log,
  listen,
  readMessage,
} from "@boxmaker/servicekit/service";
import type { Core } from "../broker.ts";
import { intentOf } from "../calls/intent.ts";
import type { Sandbox } from "./sandbox.ts";

/** The session is the token's, whatever the message says. */
const InsideCall = CallMessage.partial({ session: true });

/** Where a program in a sandbox reaches the broker: a loopback port, and a token that is bound to its session. */
export class InsideDoor {
  readonly #byToken = new Map<string, Sandbox>();
  readonly #broker: Core;
  readonly #log: Log;
  #listener: Promise<Listener> | undefined;

  constructor(broker: Core, log: Log) {
    this.#broker = broker;
    this.#log = log;
  }

  async urlFor(sandbox: Sandbox): Promise<string> {
    this.lock(sandbox);
    const token = randomBytes(24).toString("hex");
    this.#byToken.set(token, sandbox);
    this.#listener ??= listen(this.#api(), { host: "127.0.0.1", port: 0 });
    return `http://127.0.0.1:${(await this.#listener).port}/${token}`;
  }

  lock(sandbox: Sandbox): void {
    for (const [token, holder] of this.#byToken) if (holder === sandbox) this.#byToken.delete(token);
  }

  async close(): Promise<void> {
    await using _listener = await this.#listener;
  }

  #api(): Api {
    const api = createApi("brokerd", this.#log);
    api.post("/:token/v1/calls", async (c) => {
      const sandbox = this.#byToken.get(c.req.param("token"));
      if (!sandbox) throw new BoxError("not_found", "no sandbox has this token");
      const message = await readMessage(c, InsideCall);
      if (message.tool !== "request_access")
        throw new BoxError("invalid_request", "from inside a sandbox, only request_access can be called");
      const intent = {
        ...intentOf({ ...message, session: sandbox.session }, "broker"),
        origin: sandbox.origin,
      };
      const submit = (waitMs: number) => this.#broker.calls.submit(intent, waitMs, () => c.req.raw.signal);
      const reply = await submit(0);
      if (reply.outcome !== "pending") return c.json(reply);
      if (sandbox.notes.listener)
        sandbox.notes.add(`The agent asks for a host: bx approve ${reply.request}`, reply.request);
      return c.json(message.wait_ms ? await submit(message.wait_ms) : reply);
    });
    return api;
  }
}
