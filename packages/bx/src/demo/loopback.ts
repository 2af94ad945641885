import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export interface Site extends Disposable {
  /** Such as `127.0.0.1:40123`, as a grant names it. */
  readonly host: string;
  connections(): number;
}

export async function serveOnLoopback(listener: RequestListener): Promise<Site> {
  let connections = 0;
  const server = createServer(listener).on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    host: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    connections: () => connections,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
