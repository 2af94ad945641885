import { once } from "node:events";
import { chmodSync, rmSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer, type HttpBindings } from "@hono/node-server";
import type { Api } from "./api.ts";
import { protocolRefusal } from "./protocol.ts";

/** How long replies that are under way get to leave once the listener is disposed of. */
const LINGER_MS = 1000;
const IDLE_CHECK_MS = 5;

export interface Listener extends AsyncDisposable {
  /** On TCP. */
  readonly port: number | undefined;
  refuseNew(): void;
}

/** Serves on TCP or on a Unix socket. The caller must hold whatever lock makes that path its own. */
export async function listen(api: Api, at: string | { host: string; port: number }): Promise<Listener> {
  const fetch = (request: Request, env: unknown): unknown =>
    protocolRefusal((env as HttpBindings).incoming) ?? api.fetch(request, env as HttpBindings);
  // Closing an idle connection races with the client's next request, and there is no stranger to defend against.
  const server = createAdaptorServer({ fetch, serverOptions: { keepAliveTimeout: 0 } }) as Server;
  if (typeof at === "string") rmSync(at, { force: true });
  await once(server.listen(typeof at === "string" ? { path: at } : at), "listening");
  if (typeof at === "string") chmodSync(at, 0o600);
  const closed = once(server, "close");
  const refuseNew = (): void => void (server.listening && server.close());
  return {
    port: (server.address() as Partial<AddressInfo>).port,
    refuseNew,
    async [Symbol.asyncDispose]() {
      refuseNew();
      const idle = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
      const linger = setTimeout(() => server.closeAllConnections(), LINGER_MS);
      await closed;
      clearInterval(idle);
      clearTimeout(linger);
    },
  };
}
