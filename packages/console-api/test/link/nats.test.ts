import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ORDINAL_HEADER, PATIENCE_HEADER, subjectsOf } from "@boxmaker/bxcore";
import { connect, credsAuthenticator, headers } from "@nats-io/transport-node";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { decisions, machines } from "../../src/db/schema.ts";
import { getMachine } from "../../src/machines/read.ts";
import { lockMachine } from "../../src/machines/row.ts";
import { joinNats } from "../../src/nats/join.ts";
import { loadTeamKeys, writeTeamKeys } from "../../src/nats/keys.ts";
import { serveLink } from "../../src/nats/serve.ts";
import { createWire } from "../../src/nats/wire.ts";
import { startNats } from "../servers.ts";
import { at, batch, record, syncing, twoInstances } from "./fixture.ts";

const PATIENT = { timeout: 20_000 };

const team = twoInstances();
const folder = mkdtempSync(join(tmpdir(), "bx-keys-"));
const held = new AsyncDisposableStack();
let nats: Awaited<ReturnType<typeof startNats>>;
let wires = [];
let serving = [];

const serve = async (n) =>
  serveLink({ ...[team.one, team.two][n], wire: wires[n] }, await wires[n].connect());
const stopServing = () => Promise.all(serving.map((one) => one[Symbol.asyncDispose]()));

beforeAll(async () => {
  held.defer(() => rmSync(folder, { recursive: true }));
  await writeTeamKeys(folder);
  nats = held.use(await startNats(join(folder, "nats.conf")));
  wires = [0, 1].map(() => held.use(createWire(loadTeamKeys(folder), [nats.url], [nats.url])));
  serving = await Promise.all([0, 1].map(serve));
  held.defer(stopServing);
});
afterAll(() => held.disposeAsync());

async function connected() {
  const { id } = await team.machine();
  const subjects = subjectsOf(id);
  const { credentials, servers } = await wires[0].admit(id);
  const authenticator = credsAuthenticator(Buffer.from(credentials));
  const connection = await connect({ servers, authenticator, inboxPrefix: subjects.inbox });
  held.defer(() => connection.close());
  const refusals = [];
  void (async () => {
    for await (const status of connection.status())
      if (status.type === "error") refusals.push(status.error.subject);
  })();
  const ask = async (verb, message) =>
    (await connection.request(subjects.say(verb), JSON.stringify(message), PATIENT)).json();
  return { id, ...subjects, connection, refusals, ask };
}

test("keys are private, are never overwritten, and a damaged one is named", async () => {
  const contents = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  const before = contents();
  expect(await writeTeamKeys(folder)).toEqual([]);
  expect(contents()).toEqual(before);
  expect(readFileSync(join(folder, "nats.conf"), "utf8")).toMatch(/^authorization \{ timeout: 10 \}$/m);
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual(
    Array(6).fill(0o600),
  );

  const other = join(folder, "other");
  await writeTeamKeys(other);
  await expect(joinNats(team.one, createWire(loadTeamKeys(other), [nats.url], []))).rejects.toThrow(
    "Authorization Violation",
  );
  writeFileSync(join(other, "signing.pem"), "");
  expect(await writeTeamKeys(other, { port: 4333 })).toEqual(["nats.conf"]);
  expect(() => loadTeamKeys(other)).toThrow("signing.pem");
});

test("a machine cannot speak as another, read its inbox or wake it", async () => {
  const [one, other] = [await connected(), await connected()];
  const written = [other.say("batch"), other.wake, `${other.inbox}.x`, "bx.console.changed"];
  const read = [`${other.inbox}.>`, other.wake, other.say("*"), "bx.>"];
  const records = [record({ machine: other.id })];
  for (const subject of written)
    one.connection.publish(subject, JSON.stringify(batch(0, 1, { records })), { reply: `${other.inbox}.x` });
  for (const subject of read) one.connection.subscribe(subject, { callback() {} });
  await expect.poll(() => one.refusals, PATIENT).toEqual([...written, ...read]);

  expect((await one.ask("batch", batch(0, 1, { records }))).stored).toBe(true);
  expect(await team.rows(decisions, one)).toHaveLength(1);
  expect(await team.rows(decisions, other)).toEqual([]);
  await expect(connect({ servers: nats.url })).rejects.toThrow("Authorization Violation");
});

test("a message whose reply subject is outside its sender's inbox is dropped", async () => {
  const [one, other] = [await connected(), await connected()];
  const inbox = other.connection.subscribe(`${other.inbox}.>`);
  await other.connection.flush();
  for (const reply of [
    `${other.inbox}.x`,
    other.wake,
    `${one.inbox}0.x`,
    `${one.inbox}.${"x".repeat(3000)}`,
    undefined,
  ])
    one.connection.publish(one.say("batch"), JSON.stringify(batch(0, 1)), { reply });
  await one.connection.flush();
  await stopServing();
  serving = await Promise.all([0, 1].map(serve));
  await other.connection.flush();
  expect(inbox.getReceived()).toBe(0);
  expect((await one.ask("sync", syncing())).position).toBeNull();
  expect((await one.connection.request(one.say("sync"), "{", PATIENT)).json().error.code).toBe(
    "invalid_request",
  );
});

test("one machine's backlog keeps no other waiting, and a stop answers what it has taken", async () => {
  const [one, other] = [await connected(), await connected()];
  await serving[1][Symbol.asyncDispose]();
  let replies = [];
  let stopped = Promise.resolve();
  await team.two.db.transaction(async (tx) => {
    await lockMachine(tx, one.id);
    replies = Array.from({ length: 10 }, () => one.ask("batch", batch(0, 1, { records: [record()] })));
    expect((await replies.at(-1)).error.code).toBe("service_unavailable");
    expect((await other.ask("sync", syncing())).position).toBeNull();
    stopped = serving[0][Symbol.asyncDispose]();
  });
  await stopped;
  expect(await team.rows(decisions, one)).toHaveLength(1);
  expect((await Promise.all(replies)).filter(({ stored }) => stored)).toEqual([
    { stored: true, position: at(1) },
  ]);
  serving = await Promise.all([0, 1].map(serve));
});

test("a message whose sender has given up by its turn is not worked on", async () => {
  const one = await connected();
  await serving[1][Symbol.asyncDispose]();
  const impatient = { ...PATIENT, headers: headers() };
  impatient.headers.set(PATIENCE_HEADER, "1");
  let replies = [];
  await team.two.db.transaction(async (tx) => {
    await lockMachine(tx, one.id);
    replies = [one.ask("sync", syncing()), one.ask("sync", syncing())];
    const abandoned = JSON.stringify(batch(0, 1, { records: [record()] }));
    replies.push(
      one.connection.request(one.say("batch"), abandoned, impatient).then((reply) => reply.json()),
    );
    replies.push(one.ask("sync", syncing()));
    // Its refusal shows that the others have arrived.
    expect((await one.ask("sync", syncing())).error.code).toBe("service_unavailable");
    await tx.execute("select pg_sleep(0.005)");
  });
  expect((await Promise.all(replies)).map(({ error }) => error?.code)).toEqual([
    undefined,
    undefined,
    "service_unavailable",
    undefined,
  ]);
  expect(await team.rows(decisions, one)).toEqual([]);
  serving[1] = await serve(1);
});

test("a sync that is heard after its own retry raises no alarm, and a log that went backwards does", async () => {
  const [one, other] = [await connected(), await connected()];
  async function alarmAfter({ id, connection, say }, ordinal, seq) {
    const told = { ...PATIENT, headers: headers() };
    told.headers.set(ORDINAL_HEADER, ordinal);
    await connection.request(say("sync"), JSON.stringify(syncing({ head: at(seq) })), told);
    return (await getMachine(team.one, id)).alarm?.cause;
  }
  for (const machine of [one, other]) {
    await alarmAfter(machine, "run.10", 10);
    expect(await alarmAfter(machine, "run.9", 9)).toBeUndefined();
  }
  expect(await alarmAfter(one, "run.11", 9)).toBe("backwards");
  // A machine that is put back to a snapshot counts from there again.
  await team.one.db
    .update(machines)
    .set({ seen: new Date(0) })
    .where(eq(machines.id, other.id));
  expect(await alarmAfter(other, "run.9", 9)).toBe("backwards");
});

test("a server that failed the first dial is still there to reconnect to", async () => {
  let dials = 0;
  await using failing = createServer((socket) => ++dials && socket.destroy()).listen(0, "127.0.0.1");
  await once(failing, "listening");
  const servers = [`nats://127.0.0.1:${failing.address().port}`, nats.url];
  // The client tries them in a random order.
  while (dials === 0) {
    await using wire = createWire(loadTeamKeys(folder), servers, []);
    expect((await wire.connect()).getServers()).toHaveLength(2);
  }
});

test("after NATS restarts, with the clock set back, machines are answered and woken, and instances hear each other", async () => {
  const { now } = Date;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() - 24 * 60 * 60 * 1000);
  onTestFinished(() => clock.mockRestore());
  await nats.kill();
  await expect.poll(() => wires.map((wire) => wire.connected()), PATIENT).toEqual([false, false]);
  await nats.start();
  await expect.poll(() => wires.map((wire) => wire.connected()), PATIENT).toEqual([true, true]);
  await Promise.all(wires.map(async (wire) => (await wire.connect()).flush()));

  const machine = await connected();
  const heard = [];
  machine.connection.subscribe(machine.wake, { callback: () => void heard.push("woken") });
  expect((await machine.ask("sync", syncing())).reviews).toEqual([]);
  for (const wire of wires) held.use(wire.onAnnounced((topic) => topic === "revisions" && heard.push(topic)));
  wires[0].announce("revisions");
  wires[1].wake(machine.id);
  await expect.poll(() => heard.toSorted(), PATIENT).toEqual(["revisions", "revisions", "woken"]);
});

test("an instance that starts before NATS waits for it, and fails only if its keys are then refused", async () => {
  await stopServing();
  await nats.kill();
  const strange = join(folder, "strange");
  await writeTeamKeys(strange);
  const [ours, theirs] = [folder, strange].map((keys) =>
    held.use(createWire(loadTeamKeys(keys), [nats.url], [])),
  );
  await using _early = await joinNats({ ...team.one, wire: ours }, ours);
  await using refused = await joinNats({ ...team.two, wire: theirs }, theirs);
  expect(ours.connected()).toBe(false);
  await nats.start();
  expect((await refused.failed).code).toBe("config_invalid");
  await expect.poll(ours.connected, PATIENT).toBe(true);
  await (await ours.connect()).flush();
  expect((await (await connected()).ask("sync", syncing())).position).toBeNull();
});
