import { randomBytes } from "node:crypto";
import { BoxError } from "@boxmaker/bxcore";
import { type Listener, type Log, listen } from "@boxmaker/servicekit/service";
import type { Core } from "../broker.ts";
import { insideApi } from "./inside-api.ts";
import type { Sandbox } from "./sandbox.ts";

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
    this.#listener ??= listen(insideApi(this.#broker, this.#log, this.#holderOf), {
      host: "127.0.0.1",
      port: 0,
    });
    return `http://127.0.0.1:${(await this.#listener).port}/${token}`;
  }

  lock(sandbox: Sandbox): void {
    for (const [token, holder] of this.#byToken) if (holder === sandbox) this.#byToken.delete(token);
  }

  async close(): Promise<void> {
    await using _listener = await this.#listener;
  }

  readonly #holderOf = (token: string): Sandbox => {
    const sandbox = this.#byToken.get(token);
    if (!sandbox) throw new BoxError("not_found", "no sandbox has this token");
    return sandbox;
  };
}
