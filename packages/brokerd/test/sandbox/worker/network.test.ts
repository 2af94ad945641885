import { readFileSync } from "node:fs";
import { createResolvedAddressGuard } from "@anthropic-ai/sandbox-runtime/dist/sandbox/resolved-address-guard.js";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { PRIVATE_RANGES } from "../../../src/sandbox/worker/process/library-config.ts";
import { place } from "./place.ts";
import { startSite, testAuthority } from "./site.ts";

const { pool, layout, run, write } = place();
const streams = new Map();
function serve(request, response) {
  if (!request.url.startsWith("/stream")) return request.resume().on("end", () => response.end("hello\n"));
  response.write("open\n");
  streams.set(request.url, response);
  return response.on("close", () => streams.delete(request.url));
}
const [secure, plain, other] = await Promise.all([
  startSite(serve),
  startSite(serve, { secure: false }),
  startSite(serve),
]);
const replies = [];
const broker = await startSite(
  (request, response) => request.resume().on("end", () => response.end(JSON.stringify(replies.shift()))),
  { secure: false },
);
afterAll(() => Promise.all([secure, plain, other, broker].map((site) => site[Symbol.asyncDispose]())));

const { file, key } = testAuthority();
vi.stubEnv("NODE_EXTRA_CA_CERTS", write("with-key.pem", `${readFileSync(file)}${key}`));
vi.stubEnv("HTTP_PROXY", broker.url);
const link = await pool.take();
vi.unstubAllEnvs();
await link.startShell(
  layout({ env: { NO_PROXY: "" }, tunnel: ["localhost"], brokerUrl: `${broker.url}/token` }),
);

const attempts = [];
const stages = () => attempts.map(({ stage }) => stage);
function answer(decide) {
  link.onAttempt = async (attempt) => {
    attempts.push(attempt);
    return decide(attempt);
  };
}
const YES = { allow: true, addresses: { all: ["127.0.0.1"], private: ["127.0.0.1"] } };
const NO = { allow: false, reason: "not today" };
const says = async (text) => (await run(link, text)).output;
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

beforeEach(async () => {
  for (const { port, seen } of [secure, plain, other]) {
    for (const host of ["127.0.0.1", "localhost"]) link.cut(host, port);
    seen.length = 0;
  }
  attempts.length = 0;
  await run(link, "true");
});

test("denies until there is an owner, and when the owner throws", async () => {
  expect(await says(`curl -s ${plain.url}`)).toContain("could not decide");
  answer(() => Promise.reject(new Error("broken")));
  expect(await says(`curl -s ${plain.url}`)).toContain("could not decide");
  expect(plain.seen).toEqual([]);
});

test("asks for a host once, then for each request, and adds headers that never come inside", async () => {
  answer(() => ({ ...YES, headers: [["authorization", "Bearer real"]] }));
  const fetching = `fetch("${secure.url}/@a%2fb").then((r) => r.text()).then(console.log)`;
  expect(
    await says(
      `curl -sS -H 'authorization: dummy' -d dummy '${secure.url}/a?q=1'; "$BX_NODE" -e '${fetching}'`,
    ),
  ).toBe("hello\nhello\n\n");
  const to = { host: "127.0.0.1", port: secure.port };
  expect(attempts).toEqual([
    { ...to, stage: "host" },
    { ...to, stage: "request", method: "POST", path: "/a", secure: true },
    { ...to, stage: "request", method: "GET", path: "/@a%2fb", secure: true },
  ]);
  expect(secure.seen.map(({ headers }) => headers.authorization)).toEqual(["Bearer real", "Bearer real"]);
});

test("a denial is asked once, and its reason reaches the client", async () => {
  answer(() => NO);
  expect(await says(`curl -s ${plain.url}/a`)).toBe("not today\n");
  expect(await says(`curl -sv ${secure.url}/a`)).toContain("403 not today");
  expect(attempts).toMatchObject([{ stage: "request", secure: false }, { stage: "host" }]);
  expect([...plain.seen, ...secure.seen]).toEqual([]);
});

test("a Host header for another site is refused", async () => {
  answer(() => YES);
  expect(await says(`curl -s -H 'host: elsewhere.invalid' ${secure.url}`)).toContain("does not match");
  expect(secure.seen).toEqual([]);
});

test.each([
  ["SOCKS", `-x "$FTP_PROXY" ${plain.url}`, plain, ["tunnel"]],
  ["CONNECT without TLS", `-p ${plain.url}`, plain, ["host", "tunnel"]],
  ["an unterminated host", `-k https://localhost:${secure.port}`, secure, ["host", "tunnel"]],
  [
    "SOCKS to an unterminated host",
    `-k -x "$FTP_PROXY" https://localhost:${secure.port}`,
    secure,
    ["tunnel"],
  ],
])("%s is a tunnel, decided each time before any dial", async (_kind, words, site, first) => {
  const dialled = vi.fn();
  site.server.once("connection", dialled);
  answer(({ stage }) => (stage === "tunnel" ? NO : YES));
  expect(await says(`curl -s ${words}`)).toBe("");
  expect(stages()).toEqual(first);
  expect(dialled).not.toHaveBeenCalled();
  attempts.length = 0;
  answer(() => YES);
  expect(await says(`curl -sS ${words}; curl -sS ${words}`)).toBe("hello\nhello\n");
  expect(stages()).toEqual(["tunnel", "tunnel"]);
});

test("unterminated and terminated connections at once each get their own certificate", async () => {
  answer(() => YES);
  const both = `curl -sv https://localhost:${secure.port} 2>&1 | grep issuer: & curl -sv ${secure.url} 2>&1 | grep issuer: &`;
  const issuers = (await says(`for i in 1 2 3 4 5; do ${both} done; wait`)).trim().split("\n");
  expect([issuers.length, issuers.filter((line) => line.includes("test-ca")).length]).toEqual([10, 5]);
});

test("an address that one name may use is still asked about", async () => {
  answer(({ host }) => (host === "localhost" ? YES : NO));
  const { port } = plain;
  expect(await says(`curl -s localhost:${port}; curl -s 127.1:${port}; curl -sp ${plain.url}`)).toBe(
    "hello\nnot today\n",
  );
  expect(attempts.map(({ host, stage }) => `${host} ${stage}`)).toEqual([
    "localhost request",
    "127.0.0.1 request",
    "127.0.0.1 host",
  ]);
});

test("a name is dialled where the broker found it, and is never looked up again", async () => {
  answer(({ host }) => (host === "checked.invalid" ? YES : { allow: true }));
  expect(await says(`curl -s checked.invalid:${plain.port}`)).toBe("hello\n");
  expect(await says(`curl -s unchecked.localhost:${plain.port}`)).not.toContain("hello");
  expect(plain.seen).toHaveLength(1);
});

test("a key in the file of extra certificates stays outside", async () => {
  expect(await says('grep -c "PRIVATE KEY" "$SSL_CERT_FILE"')).toBe("0\n");
});

test("a WebSocket is refused inside TLS, and is an ordinary request without it", async () => {
  answer(() => YES);
  const upgrade = "curl -s -H 'connection: upgrade' -H 'upgrade: websocket'";
  expect(await says(`${upgrade} ${secure.url}; ${upgrade} ${plain.url}`)).toBe("hello\n");
  expect([secure.seen, plain.seen[0].headers.upgrade]).toEqual([[], undefined]);
});

test("a name may resolve to a private address only where that is listed, with its port", () => {
  const guard = createResolvedAddressGuard({
    deniedResolvedAddresses: PRIVATE_RANGES,
    allowedDomains: ["10.0.0.5:443"],
    localAddresses: () => [],
  });
  const addresses = [
    "10.0.0.5",
    "10.0.0.6",
    "127.0.0.1",
    "192.168.1.1",
    "::ffff:172.16.0.1",
    "fd00::1",
    "100.64.0.1",
    "93.184.216.34",
  ];
  expect(addresses.filter((each) => guard.permits("a.example", each, 443))).toEqual([
    "10.0.0.5",
    "93.184.216.34",
  ]);
  expect(guard.permits("a.example", "10.0.0.5", 80)).toBe(false);
});

test("a cut ends that destination's requests and tunnels, and no others", async () => {
  answer(() => YES);
  const targets = [
    `${secure.url}/stream-tls`,
    `-k -x "$FTP_PROXY" ${secure.url}/stream-socks`,
    `-k https://localhost:${secure.port}/stream-named`,
    `${plain.url}/stream-plain`,
    `${other.url}/stream-other`,
  ];
  await run(link, targets.map((words) => `curl -s ${words} >/dev/null &`).join(" "));
  const open = (...names) =>
    until(() => expect([...streams.keys()].sort()).toEqual(names.map((name) => `/stream-${name}`)));
  await open("named", "other", "plain", "socks", "tls");
  link.cut("127.0.0.1", secure.port);
  await open("named", "other", "plain");
  link.cut("localhost", secure.port);
  link.cut("127.0.0.1", plain.port);
  await open("other");
  streams.get("/stream-other").end();
  await until(async () => expect((await run(link, "true")).jobs).toBe(false));
});

test("nothing gets past the proxy, and only the broker's own address passes undecided", async () => {
  answer(() => NO);
  expect((await run(link, `curl -s --noproxy '*' ${plain.url}`)).ending).toBe(7);
  expect(await says(`curl -s localhost:${broker.port}`)).toBe("not today\n");
  expect(broker.seen).toEqual([]);
  attempts.length = 0;

  const ask = (flags = "") => run(link, `bx call request_access '{"host": "a.example"}' ${flags}`);
  const pending = { outcome: "pending", request: "r1" };
  replies.push(pending, { outcome: "denied", reason: "denied_by_person", detail: "no\u001b[0m" }, pending, {
    outcome: "allowed",
  });
  expect(await ask()).toMatchObject({ output: "pending r1\n", ending: 4 });
  expect(await ask()).toMatchObject({ output: "denied denied_by_person: no [0m\n", ending: 3 });
  expect(await ask("--wait --json")).toMatchObject({ output: '{"outcome":"allowed"}\n', ending: 0 });
  expect(broker.seen[0]).toMatchObject({ method: "POST", url: "/token/v1/calls" });
  expect(await run(link, "bx approve r1")).toMatchObject({
    output: expect.stringMatching(/^bx: inside a sandbox .*\n$/),
    ending: 2,
  });
  expect(attempts).toEqual([]);
});
