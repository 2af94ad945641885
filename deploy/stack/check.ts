// Builds the images, and uses the Compose stack as a person would. It removes its containers, volumes and images.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { joinBy } from "../../packages/console-api/test/team.ts";
import { backUpAndRestore, rotate } from "./backup.ts";
import { bx, compose, consoleUrl, docker, project } from "./compose.ts";

const MAX_WAIT_MS = 60_000;
const POLL_MS = 250;
const SERVICES = ["brokerd", "console-api", "forwarder", "loopd", "memoryd"];
const EVERYTHING = ["--profile", "*"];
const GRANTS = `
[[grant]]
name = "write"
tool = "write_file"
paths = ["/work"]
mode = "ask"

[[grant]]
name = "shell"
tool = "shell"
paths = ["/work"]

[[grant]]
name = "notes"
tool = ["remember", "recall"]
`;

interface Reply {
  outcome: string;
  reason?: string;
  request?: string;
  result?: { content: string };
}

const call = (tool: string, input: object, session: string = tool): Promise<Reply> =>
  bx("call", tool, JSON.stringify(input), "--session", session);
const write = (): Promise<Reply> => call("write_file", { path: "/work/note.txt", content: "reviewed" });
const shell = (session: string): Promise<Reply> => call("shell", { command: "cat /work/note.txt" }, session);
const running = async (): Promise<string[]> =>
  (await compose("ps", "--services", "--status", "running")).split("\n").sort();
const shown = (what: string): void => console.log(`ok  ${what}`);

async function until<Found>(what: string, look: () => Promise<Found>): Promise<NonNullable<Found>> {
  for (const deadline = Date.now() + MAX_WAIT_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`waited ${MAX_WAIT_MS / 1000} s for ${what}`);
}

async function build(): Promise<void> {
  await compose(...EVERYTHING, "build");
  for (const name of [...SERVICES, "bx"]) {
    const image = `${project}-${name}`;
    const [{ Size, Config }] = JSON.parse(await docker("image", "inspect", image));
    assert.equal(Config.User, "1000:1000");
    shown(`built ${name}, ${(Size / 1e6).toFixed(1)} MB`);
  }
}

async function checkExposure(): Promise<void> {
  const password = await compose("exec", "-T", "postgres", "cat", "/database/password");
  const described = await docker("inspect", ...(await compose("ps", "--all", "--quiet")).split("\n"));
  assert.ok(!described.includes(password) && !(await compose("logs")).includes(password));
  const hosts = [...described.matchAll(/"HostIp": "(.*)"/g)].map(([, host]) => host);
  assert.deepEqual([...new Set(hosts)], ["127.0.0.1"]);
  shown("ports are on loopback, and the database's password is in no container's settings or output");
  const monitor = 'fetch("http://nats:8222").catch(({ cause }) => console.log(cause.code))';
  assert.equal(await compose("exec", "-T", "forwarder", "node", "-e", monitor), "ECONNREFUSED");
  shown("NATS's monitoring port is closed outside its container");
  assert.equal(await compose("exec", "-T", "forwarder", "ls", "/data/home"), "spool\nteam");
  await assert.rejects(
    compose("exec", "-T", "forwarder", "rm", "/data/home/team/enrolment.json"),
    /Read-only/,
  );
  shown("the forwarder sees only its two folders of the home, and cannot change the enrolment");
}

async function walk(): Promise<void> {
  await build();
  await compose("--profile", "team", "up", "--wait");
  assert.deepEqual(await running(), ["console-api", "nats", "postgres"]);
  assert.match(await (await fetch(consoleUrl)).text(), /<script type="module"/);
  shown("the team's side runs alone, and serves its page");

  await compose("up", "--wait");
  assert.deepEqual(await running(), [...SERVICES, "nats", "postgres"].sort());
  shown("the whole stack is healthy before any person exists");
  await checkExposure();

  const link = await until("the link", async () => /http\S+\/join#\S+/.exec(await compose("logs"))?.[0]);
  const admin = await joinBy(consoleUrl, link, "admin@example.com");
  const machines = async () => (await admin.get("/api/machines")).machines;
  const [machine] = await machines();
  assert.equal((await admin.get("/api/actions?by=operator")).actions[0].subject, machine.id);
  shown("the link in the output makes the first admin, and the enrolment is on the record");

  assert.equal((await write()).reason, "no_grant");
  await admin.post("/api/revisions", { text: GRANTS, base: 0 });
  await until("the revision", async () => (await machines())[0].revision === 1);
  const { outcome, request } = await write();
  assert.equal(outcome, "pending");
  const path = `/api/requests/${machine.id}/${request}`;
  const version = await until("the request", async () => (await admin.send("GET", path)).body.version);
  await admin.post(`${path}/reviews`, { version, verdict: "approved" });
  await until("the review", async () => (await admin.get(path)).closed);
  assert.equal((await write()).outcome, "allowed");
  assert.equal(await compose("exec", "-T", "brokerd", "cat", "/work/note.txt"), "reviewed");
  shown("write_file: denied, then held under a revision, approved at the console, allowed and done");

  assert.equal((await call("remember", { text: "the kettle is blue" })).outcome, "allowed");
  const refused = await shell("confined");
  assert.equal(refused.reason, "sandbox_unavailable");
  assert.match(refused.result?.content ?? "", /namespace/);
  shown(`shell refuses: ${refused.result?.content}`);

  await compose("down");
  await compose("up", "--wait");
  assert.deepEqual(
    (await machines()).map(({ id }: { id: string }) => id),
    [machine.id],
  );
  assert.ok((await admin.get(path)).closed);
  assert.match((await call("recall", { query: "kettle" })).result?.content ?? "", /blue/);
  assert.doesNotMatch(await compose("logs"), /\/join#/);
  shown("down and up keep the admin's session, the machine, the request and the notes");

  await compose("-f", "docker-compose.yml", "-f", "deploy/compose.shell.yml", "up", "--wait", "brokerd");
  const ran = await shell("sandboxed");
  assert.match(ran.result?.content ?? JSON.stringify(ran), /reviewed/);
  shown("shell runs with deploy/compose.shell.yml");

  await backUpAndRestore();
  assert.match((await call("recall", { query: "kettle" }, "restored")).result?.content ?? "", /blue/);
  shown("a backup is restored into new volumes, and lets nobody in until it is resumed");
  await rotate(GRANTS);
  shown("every key and the database's password are changed");

  await compose("stop");
  const codes = await compose("ps", "--all", "--format", "{{.ExitCode}}", ...SERVICES);
  assert.equal(codes, SERVICES.map(() => 0).join("\n"));
  shown("each service exits with 0 on SIGTERM");
}

try {
  await walk();
} catch (error) {
  console.error(await compose(...EVERYTHING, "logs", "--tail", "15"));
  throw error;
} finally {
  await compose(...EVERYTHING, "down", "--volumes");
  // Compose's own `--rmi` removes images side by side, and fails on the layers that they share.
  const images = await docker("images", "--format", "{{.Repository}}", "--filter", `reference=${project}-*`);
  if (images !== "") await docker("rmi", ...images.split("\n"));
}
