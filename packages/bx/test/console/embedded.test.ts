import { generateKeyPairSync } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { AgentClient, Connection, signStatement, spellPublicKey } from "@boxmaker/servicekit";
import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";
import { eventually, SHELL_GRANT } from "../run/place.ts";
import { enter, startConsole } from "./embedded.ts";

const grant = (name, more = "") => `[[grant]]\nname = "${name}"\ntool = "${name}"\n${more}\n`;
const GRANTS = `
[[grant]]
name = "files"
tool = ["read_file", "write_file"]
paths = ["$WS"]
max_taint = "secret"

[[grant]]
name = "local"
tool = ["fetch", "connect"]
hosts = ["*", "127.0.0.1:*", "localhost:*", "[::1]:*"]
when_untrusted = "allow"
`;

test("only its own link, host and origin get in; no grant reaches it; and it stops cleanly", async () => {
  const place = makePlace({ grants: GRANTS + SHELL_GRANT });
  const { url, link, port, pid, stop } = await startConsole(place);
  expect((await fetch(`${url}/api/requests`)).status).toBe(401);
  const page = await enter(link);
  expect(await page.post("/api/enter", { token: link.split("#")[1] })).toMatchObject({ http: 403 });
  expect(await page.get("/api/meta")).toMatchObject({ methods: ["link"] });
  const elsewhere = { origin: `http://127.0.0.1:${port + 1}` };
  expect(await page.post("/api/revisions", { text: "" }, elsewhere)).toMatchObject({ http: 403 });
  expect(await page.post("/api/machines", { name: "x", home: "x" })).toMatchObject({ http: 404 });
  const misnamed = await new Promise((resolve) =>
    get(url, { headers: { host: `site.test:${port}` } }, resolve),
  );
  expect(misnamed.resume().statusCode).toBe(403);

  const again = (await place.bx("console", "--no-open", "--json")).json;
  expect(again).toMatchObject({ url, pid });
  await enter(again.link);
  const forBrowser = await new Connection(place.home.consoleSocket).json("/v1/links?exposed", {});
  await enter(forBrowser.link);
  expect((await place.bx("console", "--json", "--port", "1")).json.error.code).toBe("already_running");
  expect((await place.bx("console", "--port", "x")).code).toBe(2);
  const other = await makePlace().bx("console", "--no-open", "--port", `${port}`);
  expect([other.code, other.stderr]).toEqual([1, expect.stringContaining("give another --port")]);

  await place.bx("down");
  const refused = { outcome: "denied", reason: "protected_path" };
  expect((await place.call("fetch", { url: `${url}/api/meta` }, "--json")).json).toMatchObject(refused);
  expect((await place.call("request_access", { host: `localhost:${port}` }, "--json")).json).toMatchObject(
    refused,
  );
  expect((await place.decide("connect", { host: "localhost", port }, "--json")).json).toMatchObject(refused);
  const inside = await place.bx("run", "-s", "boxed", "--", "curl", "-fs", `${url}/api/meta`);
  expect(inside).toMatchObject({ code: 22, stdout: "", stderr: expect.stringContaining("protected_path") });
  const [{ sandbox }] = await eventually(async () => {
    const { rows } = await page.get("/api/decisions?reason=protected_path");
    expect(rows).toHaveLength(4);
    return rows;
  });
  expect(await page.get(`/api/timeline?sandbox=${sandbox}`)).toMatchObject({ session: "boxed" });
  expect(await page.get("/api/requests")).toMatchObject({ requests: [] });

  expect(await stop()).toMatchObject({ code: 0 });
  expect((await place.decide("connect", { host: "localhost", port })).code).toBe(0);
});

test("a secret session's request is whole and can be decided, and nothing is lost with the database", async () => {
  const place = makePlace({ grants: GRANTS, files: { ".env": "KEY=1" } });
  const file = join(place.home.grants, "console.toml");
  let running = await startConsole(place);
  let page = await enter(running.link);

  const read = (await place.call("read_file", { path: ".env" }, "--json")).json;
  const content = "long ".repeat(10_000);
  const asked = (await place.call("write_file", { path: "out.txt", content }, "--json")).json;
  const request = await page.request(asked.request);
  expect(request).toMatchObject({ shown: { content }, at_machine: false, cannot: { approve: null } });
  expect(request.reasons[0].text).toContain(".env");
  expect(await page.review(request, { version: "0".repeat(64) })).toMatchObject({
    error: { code: "stale_review" },
  });
  expect(await page.review(request)).toMatchObject({ status: "approved", reviews: [{ state: "applied" }] });
  await eventually(() => expect(readFileSync(join(place.workspace, "out.txt"), "utf8")).toBe(content));
  const denied = (await place.call("write_file", { path: "no.txt", content: "" }, "--json")).json;
  const no = await page.review(await page.request(denied.request), { verdict: "denied", reason: "not now" });
  expect(no.status).toBe("denied");
  const { entries } = await page.get("/api/timeline?sandbox=s");
  expect(entries.find(({ type }) => type === "gate").reasons[0].read.call).toBe(read.call);
  expect(entries.findLast(({ type }) => type === "review")).toMatchObject({ reason: "not now" });

  const clash = await page.post("/api/revisions", { text: grant("files"), base: 0 });
  expect([clash.http, existsSync(file)]).toEqual([400, false]);
  expect(await page.post("/api/revisions", { text: grant("a"), base: 0 })).toMatchObject({ number: 1 });
  expect((await place.decide("a", {}, "--json")).json.reason).not.toBe("no_grant");
  writeFileSync(file, grant("b"));
  for (const base of [1, undefined])
    expect((await page.post("/api/revisions", { text: grant("c"), base })).error.code).toBe("stale_revision");
  expect(await page.get("/api/revisions/2")).toMatchObject({ text: grant("b"), by: "a hand edit" });
  expect(await page.post("/api/revisions/1/restore", { base: 2 })).toMatchObject({ number: 3 });
  expect(readFileSync(file, "utf8")).toBe(grant("a"));

  const shown = async () => ({
    decisions: (await page.get("/api/decisions")).rows.map(({ id, ...row }) => row),
    requests: (await page.get("/api/requests")).requests.map(({ id, status, reviews }) => [
      id,
      status,
      reviews,
    ]),
    revisions: (await page.get("/api/revisions")).revisions.map(({ machines, ...revision }) => revision),
  });
  await eventually(async () => expect((await shown()).decisions).toHaveLength(4));
  const before = await shown();
  const database = join(place.home.console, "database");
  const damage = () => writeFileSync(join(database, "global", "pg_control"), "damaged");
  for (const [signal, harm, step] of [
    ["SIGKILL", () => {}, "Making"],
    ["SIGINT", () => {}, "Opening"],
    ["SIGINT", damage, "Making"],
  ]) {
    await running.stop(signal);
    harm();
    running = await startConsole(place);
    page = await enter(running.link);
    await eventually(async () => expect(await shown()).toEqual(before));
    expect(running.stderr()).toContain(`${step} the database`);
  }

  // Law 10: the log is lost while the database is, and then the database again.
  await running.stop("SIGKILL");
  await place.bx("down");
  rmSync(place.home.audit, { recursive: true });
  for (const _ of ["found", "remembered"]) {
    running = await startConsole(place);
    page = await enter(running.link);
    expect((await page.get("/api/machines")).machines[0].alarm).toMatchObject({ cause: "replaced" });
    expect((await page.get("/api/decisions")).rows).toMatchObject([
      { type: "gap", from: before.decisions.at(-1).time },
    ]);
    await running.stop("SIGKILL");
  }
}, 120_000);

test("an enrolled machine keeps its enrolment, and other people's gates say where they are answered", async () => {
  const team = generateKeyPairSync("ed25519").privateKey;
  const approver = `[[approver]]\nname = "ann"\nkey = "${spellPublicKey(generateKeyPairSync("ed25519").publicKey)}"\n`;
  const place = makePlace({
    grants: approver + grant("signed", 'mode = "ask"\nquorum = { need = 1, of = ["ann"] }'),
  });
  const { enrolment, revision } = place.home.team;
  const text = grant("signed") + grant("theirs", 'mode = "ask"') + grant("fetch", 'hosts = ["*"]');
  const said = {
    purpose: "boxmaker revision 1",
    number: 4,
    text,
    by: "a@example.com",
    published: new Date().toISOString(),
  };
  mkdirSync(dirname(enrolment));
  const at = {
    console: "https://console.example.com",
    machine: "m0123456789abc",
    servers: ["nats://127.0.0.1:1"],
  };
  writeFileSync(enrolment, JSON.stringify({ version: 1, key: spellPublicKey(team), ...at }));
  writeFileSync(revision, JSON.stringify(signStatement(team, said)));
  const kept = () =>
    readdirSync(dirname(enrolment)).map((name) => readFileSync(join(dirname(enrolment), name)));
  const before = kept();

  const page = await enter((await startConsole(place)).link);
  for (const [tool, code] of [
    ["theirs", "review_at_console"],
    ["signed", "signature_required"],
  ]) {
    const request = await page.request((await place.decide(tool, {}, "--json")).json.request);
    expect(request.cannot.approve.code).toBe(code);
    expect((await page.review(request)).error.code).toBe(code);
    expect((await page.review(request, { verdict: "denied" })).status).toBe("denied");
  }
  expect((await place.decide("fetch", { url: at.console }, "--json")).json.reason).toBe("protected_path");
  expect([kept(), existsSync(place.home.spool)]).toEqual([before, false]);

  const agent = new AgentClient(place.home.agentSocket);
  // It is logged as a state, though nothing rose.
  await agent.input({ session: "busy", source: "transcript", label: { class: "public", untrusted: false } });
  for (const host of ["a", "a", "a", "b", "c", "c"])
    await agent.decide({ session: "busy", tool: "connect", arguments: { host: `${host}.test`, port: 443 } });
  agent.close();
  const told = ({ entries }) => entries.map(({ target, count }) => `${count} ${target}`);
  const newest = await page.get("/api/timeline?sandbox=busy&limit=2");
  expect(told(newest)).toEqual(["1 b.test:443", "2 c.test:443"]);
  const earlier = await page.get(`/api/timeline?sandbox=busy&limit=2&before=${newest.next}`);
  expect([told(earlier), earlier.next]).toEqual([["3 a.test:443"], null]);
  expect(earlier.rises).toEqual([]);
  expect(await page.get("/api/timeline?sandbox=nobody")).toMatchObject({ http: 404 });
});
