// One team for the whole file, and a new machine for each test.
import { spawn } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { signStatement } from "@boxmaker/servicekit";
import { natsSecurity, readTransport } from "@boxmaker/servicekit/service";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { startSite } from "../../../brokerd/test/sandbox/worker/site.ts";
import { allRows, openSql, overhear } from "../../../console-api/test/taps.ts";
import { startTeam, type Team } from "../../../console-api/test/team.ts";
import { NatsLink } from "../../../forwarder/src/nats-link.ts";
import { eventually, SHELL_GRANT } from "../run/place.ts";
import { fillLog, makeMember } from "./member.ts";

const TRUSTED = 'result = { class = "private", untrusted = false }';
const grant = (name, tool, ...more) =>
  `\n[[grant]]\nname = "${name}"\ntool = "${tool}"\n${more.join("\n")}\n`;
const PING = grant("ping", "ping", TRUSTED);
const ASK_DEPLOY = grant(
  "deploy",
  "deploy",
  'mode = "ask"',
  'show = ["target"]',
  'max_taint = "secret"',
  TRUSTED,
);
const connectTo = ({ port }, ...more) =>
  grant("site", "connect", `hosts = ["127.0.0.1:${port}"]`, TRUSTED, ...more);

let team: Team;
let sql: ReturnType<typeof openSql>;
beforeAll(async () => {
  team = await startTeam({ reviewers: 1 });
  sql = openSql(team);
}, 120_000);
afterAll(async () => {
  await sql?.[Symbol.asyncDispose]();
  await team?.[Symbol.asyncDispose]();
});

async function joined(options) {
  const member = await makeMember(team, options);
  expect(await member.pass()).toMatchObject({ code: 0, stdout: expect.stringContaining("is in force") });
  return member;
}

const decisionsOf = ({ machine }) => sql`select * from decisions where machine = ${machine} order by id`;
const requestOf = async (member, id) => (await member.requests()).find((request) => request.id === id);
const deploy = async (member, target) => (await member.decide("deploy", { target }, "--json")).json;

test("a denied connection is approved at the console, and then allowed", async () => {
  await using site = await startSite(undefined, { secure: false });
  const host = `127.0.0.1:${site.port}`;
  const member = await joined({ revision: SHELL_GRANT });
  const forwarder = member.keepForwarding();
  const curl = () => member.bx("run", "-s", "s", "--", "curl", "-fs", site.url);
  expect((await curl()).code).toBe(22);
  const request = await eventually(async () => {
    const requests = await member.requests();
    expect(requests).toMatchObject([{ destination: host, opens: true, status: "pending", program: "curl" }]);
    return requests[0];
  });
  expect((await member.bx("approve", request.id, "--json")).json.error.code).toBe("review_at_console");
  expect((await member.pass()).stderr).toContain("another forwarder");

  await member.review(request);
  await forwarder.shows(`applied 1\nnote      ${request.sandbox} approved ${host}\n`);
  expect(await curl()).toMatchObject({ code: 0, stdout: "hello\n" });
  await eventually(async () =>
    expect(await member.requests()).toMatchObject([
      { status: "approved", decided_at: "console", reviews: [{ state: "applied" }] },
    ]),
  );
  forwarder.child.kill("SIGINT");
  expect((await forwarder.done).code).toBe(0);
});

test("a revision's hosts reach a running sandbox, though its paths must wait", async () => {
  await using one = await startSite(undefined, { secure: false });
  await using other = await startSite(undefined, { secure: false });
  const member = await joined({ revision: SHELL_GRANT + connectTo(one), files: { "sub/a": "" } });
  const forwarder = member.keepForwarding();
  const status = ({ url }) => `$(curl -s -o /dev/null -w '%{http_code}' ${url})`;
  const run = member.start([
    "run",
    "--",
    "sh",
    "-c",
    `while read n; do echo $n ${status(one)} ${status(other)}; done`,
  ]);
  run.child.stdin.write("before\n");
  await run.shows("before 200 403");

  const number = await member.publish(SHELL_GRANT.replace("$WS", "$WS/sub") + connectTo(other));
  await forwarder.shows(`note      revision ${number} changes paths.*next run`);
  run.child.stdin.end("after\n");
  await run.shows("after 403 200");
  await eventually(async () => {
    const rows = (await decisionsOf(member)).filter(({ kind }) => kind === "connect");
    expect(rows.slice(0, 3).map(({ revision, outcome, rule }) => [revision, outcome, rule])).toEqual([
      [number - 1, "allowed", "team:site"],
      [number - 1, "denied", null],
      [number, "denied", null],
    ]);
  });
});

test("a stale review is refused for good, and a yes at the terminal shows as such", async () => {
  const member = await joined({ revision: grant("deploy", "deploy", TRUSTED), grants: ASK_DEPLOY });
  const old = await deploy(member, "eu");
  await member.pass();
  await member.review(await requestOf(member, old.request));
  member.setGrants(ASK_DEPLOY.replace('["target"]', '["target", "tag"]'));
  const fresh = await deploy(member, "eu");

  expect((await member.pass()).stdout).toMatch(/applied 0\nwarning +a review was refused \(stale_review/);
  expect(await member.requests()).toMatchObject([
    { id: fresh.request, status: "pending", shown: { target: "eu" } },
    {
      status: "superseded",
      superseded_by: fresh.request,
      reviews: [{ state: "refused", refusal: "stale_review" }],
    },
  ]);
  await member.bx("approve", fresh.request);
  expect((await member.pass()).stdout).not.toContain("refused");
  expect(await requestOf(member, fresh.request)).toMatchObject({
    status: "approved",
    decided_at: "terminal",
  });
});

test("a forged review and an old revision, put in the console's database, are refused", async () => {
  const member = await makeMember(team);
  const lax = await member.publish(grant("deploy", "deploy", TRUSTED));
  const strict = await member.publish(ASK_DEPLOY);
  await member.pass();
  const { request } = await deploy(member, "eu");
  await member.pass();
  await member.review(await requestOf(member, request));
  const [{ signed }] = await sql`select signed from reviews where machine = ${member.machine}`;
  const forged = signStatement(generateKeyPairSync("ed25519").privateKey, JSON.parse(signed.statement));
  await sql`update reviews set signed = ${sql.json(forged)} where machine = ${member.machine}`;
  await sql`
    insert into revisions (number, text, by, published, signed)
    select ${strict + 1}, text, by, published, signed from revisions where number = ${lax}`;

  expect((await member.pass()).stdout).toMatch(/refused \(stale_revision.*\n.*refused \(signature_invalid/);
  expect(await deploy(member, "eu")).toMatchObject({ outcome: "pending", request });
  expect(await requestOf(member, request)).toMatchObject({
    status: "pending",
    reviews: [{ state: "refused" }],
  });
  expect(await team.viewer.get(`/api/machines/${member.machine}`)).toMatchObject({
    revision: strict,
    refused: { code: "stale_revision" },
  });
});

test("a revoked machine says so and allows nothing, until it enrols again", async () => {
  const member = await joined({ revision: PING });
  const forwarder = member.keepForwarding();
  expect((await member.decide("ping", {})).code).toBe(0);
  await team.admin.post(`/api/machines/${member.machine}/revoke`);
  expect(await forwarder.done).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("#machine-revoked"),
  });
  expect((await member.decide("ping", {}, "--json")).json).toMatchObject({ reason: "machine_revoked" });

  const before = await decisionsOf(member);
  await member.enrol();
  expect((await member.decide("ping", {})).code).toBe(0);
  expect((await member.pass()).code).toBe(0);
  const rows = [...before, ...(await decisionsOf(member))];
  expect(rows.map(({ reason }) => reason)).toEqual([null, "machine_revoked", null]);
});

test("as a service of its own it waits for brokerd, and follows a new enrolment", async () => {
  const member = await makeMember(team);
  const main = fileURLToPath(new URL("../../../forwarder/src/main.ts", import.meta.url));
  const service = spawn(process.execPath, [main], { env: member.env });
  onTestFinished(() => void service.kill("SIGKILL"));
  let log = "";
  service.stderr.on("data", (text) => (log += text));
  await eventually(() => expect(log).toContain("brokerd is away"));
  await member.bx("up");
  await eventually(() => expect(log).toContain("brokerd is back"));
  await member.enrol("another");
  await member.decide("ping", {});
  await eventually(() => expect(log).toContain(`as ${member.machine}`));
  await eventually(async () => expect(await decisionsOf(member)).toHaveLength(1));
  service.kill("SIGTERM");
  expect(await once(service, "close")).toEqual([0, null]);
});

test("a marker in a body, header, output, file, argument, query, key or secret session does not leave", async () => {
  const mark = (where) => `zq7marker${where}`;
  await using tap = await overhear(team);
  await using site = await startSite((_request, response) => response.end(mark("reply")), { secure: false });
  const host = `127.0.0.1:${site.port}`;
  const member = await joined({
    revision: [
      SHELL_GRANT,
      connectTo(site, 'routes = ["POST /**"]'),
      grant("fetch", "fetch", `hosts = ["${host}"]`, TRUSTED),
      grant("read", "read_file", 'paths = ["$WS"]', TRUSTED),
      grant("deploy", "deploy", 'max_taint = "secret"', TRUSTED),
      grant("vault", "vault", 'result = { class = "secret", untrusted = false }'),
    ].join(""),
    grants: ASK_DEPLOY,
    files: { [mark("name")]: mark("content"), "../site.key": mark("key") },
    settings: `[[credential]]\nhost = "${host}"\nsecret_file = "$WS/../site.key"`,
  });
  const curl = `curl -s -d ${mark("body")} -H 'x-a: ${mark("header")}' '${site.url}/seen?q=${mark("query")}'`;
  const script = `cat ${mark("name")}; echo ${mark("output")}; ${curl}`;
  const as = (session, verb, tool, args) =>
    member.bx(verb, tool, JSON.stringify(args), "--session", session, "--json");
  await as("secret", "decide", "vault", {});
  const [ran] = await Promise.all([
    member.bx("run", "--", "sh", "-c", script),
    as("a", "call", "fetch", { url: `${site.url}/${mark("path")}?q=${mark("query")}` }),
    as("a", "call", "read_file", { path: `${member.workspace}/${mark("name")}` }),
    as("a", "decide", "deploy", { target: "shown-target", notes: mark("argument") }),
    as("secret", "decide", "deploy", { target: mark("shown"), [mark("field")]: 1 }),
    as("secret", "decide", mark("tool"), {}),
    as("secret", "decide", "fetch", { url: `https://${mark("host")}.test/` }),
    as("secret", "call", "request_access", { host: `${mark("host")}.test`, reason: mark("reason") }),
  ]);
  expect(ran.stdout).toBe(`${mark("content")}${mark("output")}\n${mark("reply")}`);
  expect(JSON.stringify(site.seen)).toContain(mark("key"));
  await member.pass();

  const [secret] = (await member.requests()).filter(({ at_machine }) => at_machine);
  await expect(member.review(secret)).rejects.toThrow("review_at_machine");
  expect((await member.bx("deny", secret.id, "--reason", mark("denial"))).code).toBe(0);
  await member.pass();
  for (const text of [await tap.text(), await allRows(team)]) {
    for (const sent of [`POST ${host}/seen`, "shown-target", "(withheld)", "read_file"])
      expect(text).toContain(sent);
    expect(text.match(/.{0,80}zq7marker\w*/gi)).toBeNull();
  }
});

test("a full spool loses nothing, unless the log is replaced too: then a gap counts the loss", async () => {
  const EACH = 8000;
  const options = { settings: "[forward]\nspool_mib = 1" };
  const [kept, replaced] = [await makeMember(team, options), await makeMember(team, options)];
  await Promise.all([kept, replaced].map(({ home }) => fillLog(home, EACH)));
  await team.nats.kill();
  const passes = await Promise.all([kept.pass(), replaced.pass()]).finally(() => team.nats.start());
  const [, [spooled, dropped]] = passes.map(({ code, stdout, stderr }) => {
    expect([code, stderr]).toEqual([4, expect.stringContaining("#console-unreachable")]);
    const counts = stdout
      .match(/spooled +(\d+) .*\ndropped +(\d+) /)
      .slice(1)
      .map(Number);
    expect(counts[0] + counts[1]).toBe(EACH);
    return counts;
  });
  await replaced.bx("down");
  rmSync(replaced.home.audit, { recursive: true });
  await replaced.decide("afterwards", {});
  await eventually(async () => expect((await kept.pass()).code).toBe(0));
  expect((await replaced.pass()).stdout).toMatch(`gap       ${dropped} decisions of bulk lost`);

  const kindsOf = async (member) => (await decisionsOf(member)).map(({ kind }) => kind);
  const gapsOf = ({ machine }) => sql`
    select cause, sandbox, count::int, exact from gaps where machine = ${machine} order by id`;
  const all = await kindsOf(kept);
  expect([all.length, new Set(all).size, [...(await gapsOf(kept))]]).toEqual([EACH, EACH, []]);
  expect(await kindsOf(replaced)).toEqual([...all.slice(0, spooled), "afterwards"]);
  expect([...(await gapsOf(replaced))]).toEqual([
    { cause: "replaced", sandbox: "bulk", count: dropped, exact: true },
    { cause: "replaced", sandbox: null, count: 0, exact: false },
  ]);
  expect((await team.viewer.get(`/api/machines/${replaced.machine}`)).alarm).toMatchObject({
    cause: "replaced",
  });
  expect(readdirSync(replaced.home.spool).sort()).toEqual(["lock", "position"]);
});

test("the link comes back after a cut, though the clock was set back since it was made", async () => {
  const { enrolment, credentials } = await team.admin.post("/api/machines", { name: "laptop", home: "a" });
  const link = new NatsLink(
    enrolment,
    credentials,
    natsSecurity(enrolment.servers, readTransport({}), "NATS"),
  );
  onTestFinished(() => link.close());
  const answer = await link.ask("batch", {});

  const { now } = Date;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() - 24 * 60 * 60 * 1000);
  onTestFinished(() => clock.mockRestore());
  await team.nats.kill();
  await expect(link.ask("batch", {})).rejects.toThrow("the connection to NATS was lost");
  await team.nats.start();
  expect(await vi.waitFor(() => link.ask("batch", {}), { timeout: 30_000, interval: 100 })).toEqual(answer);
});
