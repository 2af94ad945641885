import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connectionOf } from "../../src/calls/prepare.ts";
import { loadPolicy, readPolicyTexts } from "../../src/policy/load.ts";
import { NO_PAST } from "../../src/policy/past.ts";
import { AddressCheck } from "../../src/sandbox/connections/addresses.ts";
import { makeHome } from "../harness.ts";
import { connectGrant, eventually, openSite, SHELL, startPlace } from "./place.ts";

const ALLOW = 'when_untrusted = "allow"';
const connects = (broker) => broker.events("decision").filter(({ tool }) => tool === "connect");

test("each request is decided and recorded, by route where a grant has routes", async () => {
  const [site, plain] = [await openSite(), await openSite(undefined, { secure: false })];
  const grants =
    SHELL + connectGrant(site, `${ALLOW}\nroutes = ["GET /docs/**"]`) + connectGrant(plain, ALLOW, "plain");
  const broker = await startPlace({ grants });
  const reply = await broker.shell(`curl -s '${site.url}/docs/a?q=MARK' ${plain.url}/any`);
  expect(reply).toMatchObject({ result: { content: "hello\nhello\n" }, state: { untrusted: true } });
  expect(connects(broker)).toMatchObject([
    {
      outcome: "allowed",
      grant: "site",
      arguments: { host: "127.0.0.1", port: site.port, method: "GET", path: "/docs/a" },
      origin: { program: "shell" },
    },
    { outcome: "allowed", grant: "plain", target: plain.host },
  ]);
  expect(JSON.stringify(connects(broker))).not.toContain("MARK");

  const socks = '"$FTP_PROXY"';
  const output = await broker.output(
    `curl -s -d x ${site.url}/docs/a; curl -s ${site.url}/docs/..%2fadmin; curl -sk -x ${socks} ${site.url}/docs/a`,
  );
  expect(output).toContain(`${site.host} was denied (no_grant)`);
  expect(
    connects(broker)
      .slice(2)
      .map(({ reason }) => reason),
  ).toEqual(["no_grant", "no_grant", "no_grant"]);

  await broker.shell(
    `curl -s -H 'X-HTTP-Method-Override: delete' ${site.url}/docs/a; curl -s -X GET -d x ${site.url}/docs/a`,
  );
  expect(connects(broker).slice(5)).toMatchObject(
    ["DELETE", "POST"].map((method) => ({ arguments: { method }, reason: "no_grant" })),
  );
  expect(site.seen).toHaveLength(1);
});

test("a gated route is held until a person approves, and that yes is for the one request", async () => {
  const site = await openSite();
  const grants =
    SHELL + connectGrant(site, ALLOW) + connectGrant(site, 'mode = "ask"\nroutes = ["POST /push"]', "push");
  const broker = await startPlace({ grants });
  const pushing = broker.output(`curl -s -d x ${site.url}/push`);
  const [request] = await broker.waiting();
  expect([request.opens, site.seen]).toEqual([undefined, []]);
  await expect(broker.review(request.id, { term: "always" })).rejects.toMatchObject({
    code: "invalid_request",
  });
  await broker.review(request.id);
  expect(await pushing).toBe("hello\n");

  broker.setSettings('[sandbox]\nhold = "1s"');
  expect(await broker.output(`curl -s -d x ${site.url}/push`)).toContain("still waits for the person");
  expect(site.seen).toHaveLength(1);
});

test("an approval is not spent on a client that has given up", async () => {
  const site = await openSite();
  const broker = await startPlace({ grants: SHELL + connectGrant(site, `${ALLOW}\nmode = "ask"`) });
  const post = `curl -s -d x ${site.url}`;
  const run = await broker.run(`${post} & read -r _; kill $!; read -r _; ${post}`);
  const [request] = await broker.waiting();
  run.child.stdin.write("\n");
  await eventually(() => expect(JSON.stringify(run.heard)).toContain("still waits"));
  await broker.review(request.id);
  run.child.stdin.end("\n");
  await run.exited;
  expect([run.output, site.seen.length]).toEqual(["hello\n", 1]);
});

test("one yes at a taint gate covers all the connections that wait there", async () => {
  const site = await openSite();
  const broker = await startPlace({ grants: SHELL + connectGrant(site) });
  await broker.shell(`curl -s ${site.url}`);
  const installing = broker.output(
    `for n in 1 2 3 4; do curl -s ${site.url}/$n & done; wait; curl -s ${site.url}/5`,
  );
  await eventually(() => expect(connects(broker)).toHaveLength(5));
  const [request] = await broker.waiting();
  expect(request).toMatchObject({ gates: ["taint"], opens: site.host });
  await broker.review(request.id);
  expect(await installing).toBe("hello\n".repeat(5));
});

test("a revoked host's open stream is cut, and another's flows on", async () => {
  const streams = [];
  const drip = (_request, response) =>
    streams.push(response.on("close", () => (response.cut = true))) && response.write("open\n");
  const [revoked, kept] = [await openSite(drip), await openSite(drip)];
  const keptGrants = SHELL + connectGrant(kept, ALLOW, "kept");
  const broker = await startPlace({ grants: keptGrants + connectGrant(revoked, ALLOW) });
  const run = await broker.run(`curl -sN ${kept.url} & read -r _; curl -sN ${revoked.url}; echo cut; wait`);
  await eventually(() => expect(run.output).toBe("open\n"));
  run.child.stdin.write("\n");
  await eventually(() => expect(run.output).toBe("open\nopen\n"));
  broker.setGrants(keptGrants);
  await eventually(() => expect(run.output).toContain("cut"));
  streams[0].end("more\n");
  await run.exited;
  expect(run.output).toBe("open\nopen\ncut\nmore\n");
});

test("a secret session's sandbox reaches nothing, and drafts nothing", async () => {
  const site = await openSite();
  const broker = await startPlace({ grants: SHELL + connectGrant(site, ALLOW), files: { ".env": "KEY=1" } });
  const run = await broker.run(`read -r _; curl -s ${site.url}`);
  await broker.call("read_file", { path: ".env" }, { session: "run" });
  run.child.stdin.end("\n");
  await run.exited;
  expect(run.output).toContain("taint_too_high");
  expect([site.seen, await broker.admin.requests()]).toEqual([[], []]);
});

test("a key is added for its own host alone, and enters neither the sandbox nor the log", async () => {
  const echo = (request, response) => request.pipe(response);
  const [model, git, other] = [await openSite(echo), await openSite(echo), await openSite(echo)];
  const broker = await startPlace({
    grants: SHELL + [model, git, other].map((site, at) => connectGrant(site, ALLOW, `g${at}`)).join(""),
    files: { "keys/model": "hunter-one\r\n" },
    settings: `[model]\nurl = "${model.url}/v1"\nmodel = "m"\napi = "anthropic"\nsecret_file = "$WS/keys/model"
[[credential]]\nhost = "${git.host}"\nuser = "ana"\nsecret_file = "git.key"\nenv = "GIT_TOKEN"`,
  });
  const send = (site) =>
    `curl -s -H "x-api-key: $ANTHROPIC_API_KEY" -d "$ANTHROPIC_API_KEY $GIT_TOKEN" ${site.url}`;
  expect(await broker.output(send(git))).toContain("secret_unreadable");
  writeFileSync(join(broker.home.root, "git.key"), "hunter-two");
  const output = await broker.output(
    `env; cat keys/model /proc/*/environ; ${[model, git, other].map(send).join("; ")}`,
  );
  expect(model.seen[0].headers["x-api-key"]).toBe("hunter-one");
  expect(git.seen[0].headers.authorization).toBe(`Basic ${btoa("ana:hunter-two")}`);
  expect(other.seen).toHaveLength(1);
  writeFileSync(join(broker.home.root, "git.key"), "hunter-new");
  await broker.shell(send(git));
  expect(git.seen[1].headers.authorization).toBe(`Basic ${btoa("ana:hunter-new")}`);
  expect(output + broker.logText() + JSON.stringify([other.seen, git.seen])).not.toContain("hunter");
});

test("a name may lead to a private address only where one grant names both", async () => {
  const grant = (name, hosts) =>
    `[[grant]]\nname = "${name}"\ntool = "connect"\nhosts = ${JSON.stringify(hosts)}\n`;
  const { home } = makeHome({ grants: grant("a", ["mirror.test", "10.0.0.5"]) + grant("b", ["*.cdn.test"]) });
  const policy = await loadPolicy(home, readPolicyTexts(home));
  const check = (host, ...found) =>
    new AddressCheck(async () => found.map((address) => ({ address, family: 4 }))).dialable({
      policy,
      call: connectionOf({ host, port: 443 }),
      state: { taint: "public", untrusted: false },
      past: NO_PAST,
      nowMs: 0,
    });
  expect(await check("mirror.test", "10.0.0.5", "10.0.0.6")).toEqual({
    all: ["10.0.0.5"],
    private: ["10.0.0.5"],
  });
  expect(await check("x.cdn.test", "10.0.0.5")).toBeUndefined();
  expect(await check("x.cdn.test")).toBe("unresolved");
  expect(await check("x.cdn.test", "10.0.0.5", "93.184.216.34")).toEqual({
    all: ["93.184.216.34"],
    private: [],
  });
});
