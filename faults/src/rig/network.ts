// A machine's two ways out, both on loopback: its link to NATS, which can be cut, and a site.
import { once } from "node:events";
import { createServer as createSite, type RequestListener } from "node:http";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

interface Link extends Disposable {
  readonly url: string;
  /** Nothing more comes back, though what is sent still arrives. */
  deafen(): void;
  cut(): void;
  mend(): void;
}

export async function startLink(natsUrl: string): Promise<Link> {
  const { hostname, port } = new URL(natsUrl);
  const pairs = new Map<Socket, Socket>();
  let whole = true;
  const server = createServer((near) => {
    if (!whole) return void near.destroy();
    const far = connect(Number(port), hostname);
    const end = (): void => {
      near.destroy();
      far.destroy();
      pairs.delete(near);
    };
    for (const socket of [near, far]) socket.setNoDelay().on("error", end).on("close", end);
    pairs.set(near, far);
    near.pipe(far).pipe(near);
  });
  function cut(): void {
    whole = false;
    for (const near of pairs.keys()) near.destroy();
  }
  return {
    url: `nats://${await listen(server)}`,
    deafen() {
      for (const [near, far] of pairs) far.unpipe(near);
    },
    cut,
    mend() {
      whole = true;
    },
    [Symbol.dispose]() {
      cut();
      server.close();
    },
  };
}

/** One for all machines, so that a team's grant can name it. Its URLs are `/ROUTE/MACHINE/…`. */
export async function startSite() {
  const listeners = new Map<string, RequestListener>();
  const server = createSite((request, response) => {
    const listener = listeners.get(request.url?.split("/", 3).join("/") ?? "");
    if (listener) listener(request, response);
    else response.writeHead(404).end();
  });
  return {
    host: await listen(server),
    serve(folder: string, listener: RequestListener): Disposable {
      listeners.set(folder, listener);
      return { [Symbol.dispose]: () => void listeners.delete(folder) };
    },
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}
