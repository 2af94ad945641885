// `bx` as it is inside a sandbox. This one file is copied in, so it imports nothing but Node and types.
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { parseArgs } from "node:util";
import type { CallReply, ErrorReply } from "@boxmaker/bxcore";

const EXIT = { allowed: 0, failed: 1, usage: 2, denied: 3, pending: 4 } as const;
const WAIT_MS = 240_000;
const USAGE = `inside a sandbox there is only bx hook, bx mcp and: bx call request_access '{"host": "…", "reason": "…"}' [--wait] [--json]`;

function fail(code: number, message: string): never {
  console.error(`bx: ${printable(message)}`);
  process.exit(code);
}

function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, " ");
}

async function readCommand(): Promise<{ input: unknown; wait?: boolean; json?: boolean }> {
  const options = { wait: { type: "boolean" }, json: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [verb, tool, given, ...rest] = positionals;
  if (verb !== "call" || tool !== "request_access" || given === undefined || rest.length > 0)
    throw new Error();
  return { ...values, input: JSON.parse(given === "-" ? await text(process.stdin) : given) };
}

/** Straight to the proxy, whatever NO_PROXY says: there is no other way out. */
function post(body: unknown): Promise<CallReply> {
  return new Promise((resolve, reject) => {
    const proxy = new URL(process.env.HTTP_PROXY ?? "");
    const url = new URL(`${process.env.BX_URL}/v1/calls`);
    const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
    const headers = {
      host: url.host,
      "content-type": "application/json",
      "proxy-authorization": `Basic ${login}`,
    };
    const options = { host: proxy.hostname, port: proxy.port, method: "POST", path: url.href, headers };
    request({ ...options, agent: false }, (response) =>
      text(response)
        .then((said) => {
          const reply = JSON.parse(said) as CallReply | ErrorReply;
          if ("outcome" in reply) return resolve(reply);
          fail(reply.error.code === "invalid_request" ? EXIT.usage : EXIT.failed, reply.error.message);
        })
        .catch(() => reject(new Error(`HTTP ${response.statusCode}`))),
    )
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

function describe({ outcome, reason, request: id, detail, result }: CallReply): string {
  const said = result?.content ?? detail;
  return printable(`${[outcome, reason, id].filter(Boolean).join(" ")}${said ? `: ${said}` : ""}`);
}

const { input, wait, json } = await readCommand().catch(() => fail(EXIT.usage, USAGE));
const call = (wait_ms?: number): Promise<CallReply> =>
  post({ tool: "request_access", arguments: input, wait_ms }).catch((error: Error) =>
    fail(
      EXIT.failed,
      `the broker did not answer (${error.message}); keep HTTP_PROXY and BX_URL as they were set`,
    ),
  );

let reply = await call(wait ? WAIT_MS : undefined);
while (wait && reply.outcome === "pending") reply = await call(WAIT_MS);
console.log(json ? JSON.stringify(reply) : describe(reply));
process.exitCode = reply.outcome === "allowed" && reply.reason ? EXIT.failed : EXIT[reply.outcome];
