import { brotliCompressSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { startBroker } from "../harness.ts";
import { startServer } from "./fixtures.ts";

async function startSite(answer, options = {}) {
  const server = await startServer(answer);
  const grants = `[[grant]]\nname = "site"\ntool = "fetch"\nhosts = ["${server.host}"]\nwhen_untrusted = "allow"`;
  const broker = await startBroker({ grants, ...options });
  return {
    server,
    broker,
    get: (path = "/", more = {}) => broker.call("fetch", { url: server.url + path, ...more }),
  };
}

async function fetchOne(headers, body, status = 200) {
  const { get } = await startSite((response) => response.writeHead(status, headers).end(body));
  return get();
}

test("gives HTML as text with absolute links", async () => {
  const html =
    '<style>p{}</style><h1>Guide</h1><script>x()</script><p>See <a href="next?a&amp;b">this</a>.</p>';
  const { server, get } = await startSite((response) =>
    response.setHeader("content-type", "text/html").end(html),
  );
  expect((await get("/docs/")).result.content).toBe(`Guide\n\nSee this [${server.url}/docs/next?a&b].`);
});

test.each([
  ["JSON", { "content-type": "application/problem+json" }, '"€"', '"€"'],
  ["text with no type", {}, "é", "é"],
  ["windows-1252", { "content-type": 'text/plain; charset="ISO-8859-1"' }, Buffer.from([0xe9, 0x80]), "é€"],
  ["Shift JIS", { "content-type": "text/plain; charset=shift_jis" }, Buffer.from([0x82, 0xa0]), "あ"],
  ["UTF-16", { "content-type": "text/plain; charset=utf-16le" }, Buffer.from("hi", "utf16le"), "hi"],
  ["an unknown charset", { "content-type": "text/plain; charset=nope" }, "é", "é"],
  ["gzip", { "content-encoding": "gzip" }, gzipSync("packed"), "packed"],
  ["brotli", { "content-encoding": "br" }, brotliCompressSync("packed"), "packed"],
])("decodes %s", async (_kind, headers, body, content) => {
  expect((await fetchOne(headers, body)).result).toEqual({ content });
});

const oversize = Buffer.alloc(6 * 1024 * 1024, "a");
test.each([
  ["an image", "not_text", { "content-type": "image/png" }, "x"],
  ["binary sent as text", "not_text", { "content-type": "text/plain" }, "a\0b"],
  ["a huge body", "too_large", {}, oversize],
  ["a body that unpacks to a huge one", "too_large", { "content-encoding": "gzip" }, gzipSync(oversize)],
  ["broken gzip", "bad_response", { "content-encoding": "gzip" }, "plain"],
  ["a body that ends early", "bad_response", { "content-length": "99", connection: "close" }, "x"],
])("%s is %s", async (_kind, reason, headers, body) => {
  expect(await fetchOne(headers, body)).toMatchObject({ outcome: "allowed", reason });
});

test("an error status gives the start of its body, which taints like any other", async () => {
  const reply = await fetchOne({}, "gone ".repeat(9000), 404);
  expect(reply).toMatchObject({ reason: "http_error", state: { untrusted: true } });
  expect(reply.result.content).toMatch(/^HTTP 404\n(gone ){400}…$/);
});

test("a long page goes on at an offset, with no character cut in two", async () => {
  const { get } = await startSite((response) => response.end(`${"a".repeat(99_999)}😀end`));
  expect((await get()).result.content).toMatch(/a\n\[Cut at .* offset=99999\.\]$/);
  expect((await get("/", { offset: 99_999 })).result.content).toBe("😀end");
});

test("each redirect is decided, and carries no cookie", async () => {
  const other = await startServer((response) => response.end());
  const moves = { "/old": "/new", "/away": other.url };
  const { server, broker, get } = await startSite((response, { url }) =>
    response.writeHead(moves[url] ? 302 : 200, { location: moves[url] ?? "", "set-cookie": "a=b" }).end(url),
  );
  expect((await get("/old")).result.content).toBe("/new");
  expect(broker.events("decision")).toHaveLength(2);
  expect(server.requests.map(({ method, headers }) => [method, headers.cookie])).toEqual(
    Array(2).fill(["GET", undefined]),
  );
  expect(await get("/away")).toMatchObject({ outcome: "denied", reason: "no_grant" });
  expect(other.requests).toEqual([]);
});

test("ignores proxy variables", async () => {
  const proxy = await startServer((response) => response.end("proxied"));
  const wrapper = ["env", "NODE_USE_ENV_PROXY=1", `http_proxy=${proxy.url}`, "no_proxy=", "NO_PROXY="];
  const { get } = await startSite((response) => response.end("direct"), { ownProcess: true, wrapper });
  expect((await get()).result.content).toBe("direct");
  expect(proxy.requests).toEqual([]);
}, 30_000);

test("a server that hangs up is unreachable", async () => {
  const { get } = await startSite((response) => response.destroy());
  expect((await get()).reason).toBe("unreachable");
});
