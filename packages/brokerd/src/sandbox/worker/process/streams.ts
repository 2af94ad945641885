import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { TLSSocket } from "node:tls";
import { type Destination, destinationOf, keyOf } from "./destination.ts";

type Stream = ServerResponse | Socket;

/** The proxy's open streams by destination, learned from Node's diagnostics since the library shows none. */
export class Streams {
  readonly #response = new AsyncLocalStorage<ServerResponse>();
  readonly #open = new Map<Stream, string>();
  /** For each destination, the number of its last cut. */
  readonly #lastCut = new Map<string, number>();
  readonly #accepted = new Set<Socket>();
  #cuts = 0;

  constructor() {
    subscribe("http.server.request.start", (message) =>
      this.#response.enterWith((message as { response: ServerResponse }).response),
    );
    subscribe("net.server.socket", (message) => {
      const { socket } = message as { socket: Socket };
      this.#accepted.add(socket.once("close", () => this.#accepted.delete(socket)));
    });
    subscribe("net.client.socket", (message) => this.#watchDial((message as { socket: Socket }).socket));
  }

  /** That of the HTTP request which the caller is handling. A CONNECT or SOCKS has none. */
  get response(): ServerResponse | undefined {
    return this.#response.getStore();
  }

  /** Files the request that the caller is handling. */
  noteRequest(to: Destination): void {
    const { response } = this;
    if (!response) throw new Error("the request could not be followed");
    this.#note(response, keyOf(to));
  }

  cut(to: Destination): void {
    const key = keyOf(to);
    this.#lastCut.set(key, ++this.#cuts);
    for (const [stream, its] of this.#open) if (its === key) stream.destroy();
  }

  cutAll(): void {
    for (const stream of [...this.#accepted, ...this.#open.keys()]) stream.destroy();
    this.#lastCut.clear();
  }

  #note(stream: Stream, key: string): void {
    if (stream.destroyed || this.#open.has(stream)) return;
    this.#open.set(stream, key);
    stream.once("close", () => this.#open.delete(stream));
  }

  #watchDial(socket: Socket): void {
    // The proxy speaks TLS only for a request, which is filed under its name and dialled by address.
    if (socket instanceof TLSSocket) return;
    const cutsBefore = this.#cuts;
    let name: string | undefined;
    socket.once("lookup", (_error, _address, _family, host) => {
      name = host;
    });
    socket.once("connectionAttempt", (address, port) => {
      const key = keyOf(destinationOf(name ?? address, port));
      this.#note(socket, key);
      // A cut came while the name was being looked up. Node is in the midst of dialling, so not at once.
      if ((this.#lastCut.get(key) ?? 0) > cutsBefore) process.nextTick(() => socket.destroy());
    });
  }
}
