// The servers of a working day, over HTTPS on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { testAuthority } from "../../../packages/brokerd/test/sandbox/worker/site.ts";

type Handler = (request: IncomingMessage, body: Buffer, response: ServerResponse) => void | Promise<void>;

export interface Site extends Disposable {
  readonly host: string;
  readonly url: string;
  /** Each request that arrived: its line, and its headers and body as text. */
  readonly seen: { line: string; text: string }[];
  /** Also those that never became a request. */
  connections(): number;
}

export async function serve(handle: Handler, name: string = "127.0.0.1"): Promise<Site> {
  const { key, cert } = testAuthority();
  const seen: Site["seen"] = [];
  let connections = 0;
  const server = createServer({ key, cert }, async (request, response) => {
    const body = await buffer(request);
    const line = `${request.method} ${request.url}`;
    seen.push({ line, text: `${line} ${JSON.stringify(request.headers)} ${body.toString("latin1")}` });
    await handle(request, body, response);
  }).on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `${name}:${(server.address() as AddressInfo).port}`;
  return {
    host,
    url: `https://${host}`,
    seen,
    connections: () => connections,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

/** Serves what `pages` holds at the time of each request, by path. */
export function pagesOf(pages: ReadonlyMap<string, string | Buffer>): Handler {
  return ({ url = "" }, _body, response) => {
    const page = pages.get(url);
    const type = url.endsWith("/") ? "text/html" : "application/octet-stream";
    response.writeHead(page === undefined ? 404 : 200, { "content-type": type }).end(page);
  };
}

/** The repositories under `root`, for whoever sends `authorization`. */
export function gitBackend(root: string, authorization: string): Handler {
  return async ({ url = "", method, headers }, body, response) => {
    if (headers.authorization !== authorization) return void response.writeHead(401).end();
    const [path, query] = url.split("?");
    const env = {
      PATH: process.env.PATH,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      REMOTE_USER: "ana",
      REQUEST_METHOD: method,
      PATH_INFO: path,
      QUERY_STRING: query,
      CONTENT_TYPE: headers["content-type"],
      HTTP_CONTENT_ENCODING: headers["content-encoding"],
    };
    const git = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
    git.stdin.on("error", () => {}).end(body);
    const answer = await buffer(git.stdout);
    const split = answer.indexOf("\r\n\r\n");
    const head = answer.subarray(0, split).toString();
    const type = /^Content-Type: (.*)$/im.exec(head)?.[1] ?? "text/plain";
    response.writeHead(Number(/^Status: (\d+)/im.exec(head)?.[1] ?? 200), { "content-type": type });
    response.end(answer.subarray(split + "\r\n\r\n".length));
  };
}
