// A Linux sandbox has a network of its own, and a socket of this machine's would be a way out of it. So
// connections go in as HTTP/2 streams over one socket pair, and only this side can open one.
import { once } from "node:events";
import { type ClientHttp2Session, connect } from "node:http2";
import { createServer, type Server, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { errnoOf, messageOf } from "@boxmaker/bxcore";
import { usageError } from "../exit.ts";
import type { Publication } from "./options.ts";
import { FD } from "./supervisor.ts";

/** Runs inside. A dev server that listens on `localhost` may have taken either family. */
const RELAY = `
const net = require("node:net");
process.title = "bx-publish";
const server = require("node:http2").createServer().on("stream", (stream, headers) => {
  const port = Number(headers[":authority"].split(":")[1]);
  const addresses = [{ address: "127.0.0.1", family: 4 }, { address: "::1", family: 6 }];
  const lookup = (name, options, found) => process.nextTick(found, null, addresses);
  const socket = net.connect({ host: "localhost", port, lookup, autoSelectFamily: true, allowHalfOpen: true, noDelay: true });
  socket.on("error", () => stream.destroy(new Error("lost"))).on("connect", () => {
    if (stream.destroyed) return;
    stream.respond();
    stream.pipe(socket).pipe(stream);
  });
  stream.on("error", () => {}).on("close", () => (stream.rstCode ? socket.destroy() : socket.end()));
});
server.emit("connection", new net.Socket({ fd: ${FD.published} }));`;

export interface Ports extends Disposable {
  /** JavaScript for the other end of the channel. */
  readonly relay: string;
  /** Until this is called, connections are closed as they come. */
  serve(channel: Duplex): void;
}

/** Listens on each port, or throws and listens on none. */
export async function openPorts(publications: readonly Publication[]): Promise<Ports> {
  const servers: Server[] = [];
  const sockets = new Set<Socket>();
  let session: ClientHttp2Session | undefined;

  function accept(socket: Socket, port: number): void {
    sockets.add(socket.on("close", () => sockets.delete(socket)).on("error", () => {}));
    if (session && !session.closed && !session.destroyed) carry(socket, session, port);
    else socket.destroy();
  }
  function close(): void {
    for (const server of servers) server.close();
    for (const socket of sockets) socket.destroy();
    session?.destroy();
  }

  for (const { host, inside } of publications) {
    const server = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => accept(socket, inside));
    servers.push(server);
    await once(server.listen(host, "127.0.0.1"), "listening").catch((error) => {
      close();
      const cause = errnoOf(error) === "EADDRINUSE" ? "is in use" : `cannot be opened (${messageOf(error)})`;
      throw usageError(`port ${host} of 127.0.0.1 ${cause}; choose another with --publish OTHER:${inside}`);
    });
  }
  return {
    relay: RELAY,
    serve(channel) {
      session = connect("http://localhost", {
        createConnection: () => channel,
        settings: { enablePush: false },
      });
      // Its streams fail with it, and each closes its connection.
      session.on("error", () => {});
    },
    [Symbol.dispose]: close,
  };
}

function carry(socket: Socket, session: ClientHttp2Session, port: number): void {
  const stream = session.request({ ":method": "CONNECT", ":authority": `localhost:${port}` });
  stream.on("error", () => socket.destroy()).on("close", () => socket.end());
  socket.on("error", (error) => stream.destroy(error));
  socket.pipe(stream).pipe(socket);
}
