import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { freePort } from "../../../console-api/test/servers/server.ts";
import { startTeam, type Team } from "../../../console-api/test/team.ts";
import { consoleOrigin } from "../../src/team/console-client.ts";
import { launchdItem, systemdUnit } from "../../src/team/units.ts";
import { mockModel, serve, WRITE } from "../chat/shop.ts";
import { BX, makePlace } from "../harness.ts";

const POLICY = `
[[grant]]
name = "ping"
tool = "ping"
result = { class = "public", untrusted = false }

[[grant]]
name = "pay"
tool = ["pay", "write_file"]
mode = "ask"
`;
const PATIENTLY = { timeout: 20_000, interval: 50 };

async function userCode(command) {
  return (await command.shows(/user_code=([\w-]+)/))[1];
}

async function signedIn(place, person, ...args) {
  const command = place.start(args);
  await person.approveDevice(await userCode(command));
  return command.done;
}

const statusOf = async (place) => (await place.bx("status", "--json")).json;

describe("with a console", () => {
  let team: Team;
  beforeAll(async () => {
    team = await startTeam({ reviewers: 0, program: [BX, "team", "serve"] });
    await team.admin.post("/api/revisions", { text: POLICY });
  }, 120_000);
  afterAll(() => team?.[Symbol.asyncDispose]());

  const login = (place) => signedIn(place, team.viewer, "login", team.url, "--name", "laptop");

  test("a machine enrols, is revoked, enrols again and leaves", async () => {
    const place = makePlace({ grants: '[[grant]]\nname = "own"\ntool = "own"' });
    const { team: files, spool } = place.home;
    const first = await login(place);
    expect([first.code, first.stdout]).toEqual([0, expect.stringContaining("Enrolled as laptop")]);
    expect(first.stderr).toContain("the console is sent");
    expect([files.enrolment, files.credentials].map((file) => statSync(file).mode & 0o777)).toEqual([
      0o600, 0o600,
    ]);
    expect((await team.admin.get("/api/actions")).actions).toContainEqual(
      expect.objectContaining({ action: "signed_out", by: team.viewer.email }),
    );
    const { call, reason } = (await place.decide("own", {}, "--json")).json;
    expect(reason).toBe("no_grant");
    expect((await place.bx("why", call)).stdout).toMatch(/team's revision 1.*None of the team's grants/s);
    expect((await place.bx("forward", "--once", "--json")).json).toMatchObject({ decisions: 1 });

    const { machine } = (await statusOf(place)).team;
    await team.admin.post(`/api/machines/${machine}/revoke`);
    expect(await place.bx("forward", "--once")).toMatchObject({
      code: 3,
      stderr: expect.stringContaining("revoked"),
    });
    const denied = (await place.decide("ping", {}, "--json")).json;
    expect((await place.bx("why", denied.call)).stdout).toContain("bx login enrols it again");
    expect(await place.bx("status")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("denies every call"),
    });
    await place.bx("down");
    expect((await statusOf(place)).team).toEqual({ console: team.url, machine, revision: 1, revoked: true });
    expect((await place.bx("doctor", "--json")).json.checks).toContainEqual(
      expect.objectContaining({ name: "team", status: "fail", detail: expect.stringContaining("revoked") }),
    );

    expect(await login(place)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("ask one to readmit it"),
    });
    await team.admin.post(`/api/machines/${machine}/readmit`);
    expect((await login(place)).code).toBe(0);
    expect((await place.decide("ping", {})).code).toBe(0);

    const enrolment = JSON.parse(readFileSync(files.enrolment, "utf8"));
    const elsewhere = JSON.stringify({ ...enrolment, key: `ed25519:${"A".repeat(43)}` });
    writeFileSync(files.enrolment, elsewhere);
    expect(await login(place)).toMatchObject({ code: 2, stderr: expect.stringContaining("bx logout first") });
    expect([readFileSync(files.enrolment, "utf8"), existsSync(files.revision)]).toEqual([elsewhere, true]);

    expect((await place.bx("logout", "--json")).json.left).toBe(true);
    expect([Object.values(files).filter(existsSync), readdirSync(spool)]).toEqual([[], ["lock"]]);
    expect((await place.decide("own", {})).code).toBe(0);
  });

  test("bx forward outlives its broker, and brings the yes that only the console can give", async () => {
    const place = makePlace();
    await login(place);
    const forwarder = place.start(["forward", "--every", "10m"]);
    const { request } = (await place.decide("pay", {}, "--json")).json;
    await forwarder.shows("requests 1");
    for (const args of [["forward"], ["login", team.url]])
      expect((await place.bx(...args, "--json")).json.error.code).toBe("already_running");

    expect((await place.bx("requests")).stdout).toContain(
      "0 of 1 at the team's console; can review: any reviewer",
    );
    expect((await place.bx("requests", request)).stdout).not.toContain("bx approve");
    expect((await place.bx("approve", request, "--json")).json.error.code).toBe("review_at_console");

    const { pid, team: member } = await statusOf(place);
    process.kill(pid, "SIGKILL");
    await vi.waitFor(async () => expect((await statusOf(place)).pid ?? pid).not.toBe(pid), PATIENTLY);
    const path = `/api/requests/${member.machine}/${request}`;
    await team.admin.post(`${path}/reviews`, {
      version: (await team.admin.get(path)).version,
      verdict: "approved",
    });
    await forwarder.shows("applied 1");
    const { call, outcome } = (await place.decide("pay", {}, "--json")).json;
    expect(outcome).toBe("allowed");
    expect((await place.bx("log")).stdout).toMatch(
      /team's revision 1.*admin@example.com at the team's console/s,
    );
    expect((await place.bx("why", call)).stdout).toMatch(/at the team's console|used the approval/);

    const chat = place.start(["chat", "Go.", ...(await mockModel([WRITE])).flags], { input: "" });
    await chat.shows("Only a review at the team's console passes the own");
    await chat.shows("Waiting for a reviewer");
    const asJson = place.start(["chat", "Go.", "--json", ...(await mockModel([WRITE])).flags], { input: "" });
    await asJson.shows(/a review of r-\w+ at the team's console/);
    expect(asJson.stderr).not.toContain("bx approve");
    forwarder.child.kill("SIGINT");
    expect((await forwarder.done).code).toBe(0);
  });

  test("bx policy publish checks the file before anyone signs in, and needs an admin", async () => {
    const place = makePlace({ files: { "bad.toml": `${POLICY}mdoe = "ask"`, "team.toml": POLICY } });
    const publish = (file) => ["policy", "publish", file, "--console", team.url, "--json"];
    expect((await place.bx(...publish("bad.toml"))).json.problems).toMatchObject([
      { file: "bad.toml", line: 11 },
    ]);
    expect((await place.bx(...publish("missing.toml"))).code).toBe(1);
    const declined = place.start(publish("team.toml"));
    const code = await userCode(declined);
    await team.admin.get(`/api/auth/device?user_code=${code}`);
    await team.admin.post("/api/auth/device/deny", { userCode: code });
    const ends = await Promise.all([
      declined.done,
      signedIn(place, team.viewer, ...publish("team.toml")),
      signedIn(place, team.admin, ...publish("team.toml")),
    ]);
    expect(ends.map(({ json }) => json.error?.code ?? json.number)).toEqual([
      "sign_in_required",
      "forbidden",
      2,
    ]);
    expect(existsSync(place.home.root)).toBe(false);
  });

  test("with NATS away, a machine enrols but is told that no policy holds yet", async () => {
    const place = makePlace();
    await team.nats.kill();
    expect(await login(place)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("may not hold here yet"),
    });
    const { code, stderr } = await place.bx("forward", "--once");
    expect([code, stderr]).toEqual([4, expect.stringContaining("unreachable")]);
  });
});

test("plain http is for loopback alone", () => {
  for (const url of ["https://c.example.com", "http://localhost:1", "http://127.0.0.2:1", "http://[::1]:1"])
    expect(consoleOrigin(`${url}/`)).toBe(url);
  for (const url of ["http://c.example.com", "http://127.0.0.1.example.com", "http://localhost@example.com"])
    expect(() => consoleOrigin(url)).toThrow("plain http");
  for (const url of [
    "c.example.com",
    "localhost:1",
    "https://a:b@c.example.com",
    "https://c.example.com/api",
  ])
    expect(() => consoleOrigin(url)).toThrow("console's address");
});

test("what is not a console, and a machine that is not enrolled, get errors that say so", async () => {
  const place = makePlace();
  const closed = `http://127.0.0.1:${await freePort()}`;
  const redirecting = await serve((_request, response) =>
    response.writeHead(307, { location: closed }).end(),
  );
  const errors = [
    [["login", closed], 1, /cannot reach.*ECONNREFUSED/],
    [["login", `http://${redirecting}`], 1, /HTTP 307/],
    [["forward"], 2, /not enrolled.*bx login/],
    [["forward", "install"], 1, /not enrolled/],
    [["forward", "--every", "0s"], 2, /30s/],
  ];
  for (const [args, code, message] of errors)
    expect(await place.bx(...args)).toMatchObject({ code, stderr: expect.stringMatching(message) });
  expect((await statusOf(place)).running).toBe(false);
});

test("bx team setup keeps the keys that are there, and bx team serve names a missing setting", async () => {
  const place = makePlace();
  expect((await place.bx("team", "setup", "the keys")).stdout).toContain(
    `nats-server -c '${place.workspace}/the keys/nats.conf'`,
  );
  expect((await place.bx("team", "setup", "the keys", "--port", "4333", "--json")).json.written).toEqual([
    "nats.conf",
  ]);
  expect(await place.bx("team", "serve")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("BX_CONSOLE_URL"),
  });
});

test("bx forward install writes a service for this home, and uninstall removes it", async () => {
  const place = makePlace();
  mkdirSync(join(place.home.root, "team"), { recursive: true });
  writeFileSync(place.home.team.enrolment, "{}");
  const { file } = (await place.bx("forward", "install", "--every", "1m", "--json")).json;
  expect(file.startsWith(place.userHome)).toBe(true);
  for (const part of [place.home.root, "bx.cjs", "60s"]) expect(readFileSync(file, "utf8")).toContain(part);
  expect((await place.bx("forward", "uninstall", "--json")).json.removed).toBe(true);
  expect(existsSync(file)).toBe(false);
});

test("a path stays one literal word in a unit and in an item", () => {
  const path = String.raw`/a b/"%h"$X\<&>`;
  const job = { name: "n", command: ["/node", path], environment: { BX_HOME: path } };
  expect(systemdUnit(job)).toContain(String.raw`"/node" "/a b/\"%%h\"$$X\\<&>"`);
  expect(systemdUnit(job)).toContain(String.raw`Environment="BX_HOME=/a b/\"%%h\"$X\\<&>"`);
  expect(launchdItem(job, "/log")).toContain(String.raw`<string>/a b/"%h"$X\&#60;&#38;&#62;</string>`);
  expect(() => systemdUnit({ ...job, command: ["/node\nExecStartPre=/x"] })).toThrow("control character");
});
