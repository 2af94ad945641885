import { once } from "node:events";
import { connect, type Socket } from "node:net";

const HEAD_END = "\r\n\r\n";

/**
 * One kept-alive HTTP connection with one request in flight. Node's own clients cost about as much as the
 * servers under test, which would hide the difference between them.
 */
export class Connection implements Disposable {
  readonly #socket: Socket;
  #received = "";
  #reply: PromiseWithResolvers<string> | undefined;

  static async open(socketPath: string): Promise<Connection> {
    const connection = new Connection(socketPath);
    await once(connection.#socket, "connect");
    return connection;
  }

  private constructor(path: string) {
    const buffer = Buffer.allocUnsafe(16 * 1024);
    const callback = (bytes: number): boolean => {
      this.#hear(buffer.toString("latin1", 0, bytes));
      return true;
    };
    this.#socket = connect({ path, onread: { buffer, callback } })
      .on("error", (error) => this.#reply?.reject(error))
      .on("close", () => this.#reply?.reject(new Error(`${path} hung up`)));
  }

  /** The reply's body. Rejects on any status but 200. */
  post(route: string, json: string): Promise<string> {
    this.#reply = Promise.withResolvers();
    const headers = `host: bench\r\ncontent-type: application/json\r\ncontent-length: ${Buffer.byteLength(json)}`;
    if (this.#socket.destroyed) this.#reply.reject(new Error("the server hung up"));
    else this.#socket.write(`POST ${route} HTTP/1.1\r\n${headers}${HEAD_END}${json}`);
    return this.#reply.promise;
  }

  [Symbol.dispose](): void {
    this.#socket.destroy();
  }

  #hear(text: string): void {
    this.#received += text;
    const received = this.#received;
    const headEnd = received.indexOf(HEAD_END);
    if (headEnd < 0) return;
    const body = received.slice(headEnd + HEAD_END.length);
    const length = /content-length: (\d+)/i.exec(received)?.[1];
    if (body.length < Number(length)) return;
    this.#received = "";
    if (length && received.startsWith("HTTP/1.1 200")) this.#reply?.resolve(body);
    else this.#reply?.reject(new Error(`an unexpected reply: ${received}`));
  }
}
