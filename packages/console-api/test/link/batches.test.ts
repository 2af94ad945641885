import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { connectDatabase } from "../../src/db/connect.ts";
import { actions, decisions, gaps, hours } from "../../src/db/schema.ts";
import { answer } from "../../src/link/answer.ts";
import { acknowledgeAlarm } from "../../src/machines/acknowledge.ts";
import { getMachine } from "../../src/machines/read.ts";
import { revokeMachine, revokeMachinesOf } from "../../src/machines/revoke.ts";
import { lockMachine } from "../../src/machines/row.ts";
import { changePeople } from "../../src/people/members.ts";
import { getRequest } from "../../src/requests/read.ts";
import {
  admin,
  at,
  batch,
  hash,
  NOON,
  opened,
  owner,
  person,
  record,
  syncing,
  twoInstances,
} from "./fixture.ts";

const team = twoInstances();

describe("law 10: no hole without an explanation", () => {
  test("a repeated, overlapping or early batch is not stored, on either instance", async () => {
    const machine = await team.machine();
    const first = batch(0, 5, { records: [record(), record({ outcome: "denied", reason: "no_grant" })] });
    const replies = await Promise.all(
      [team.one, team.two, team.one, team.two].map((world) => machine.say("batch", first, world)),
    );
    expect(replies.map(({ stored }) => stored).sort()).toEqual([false, false, false, true]);
    for (const wrong of [
      batch(3, 8),
      batch(7, 9),
      batch(5, 9, { from: { ...at(5), sha256: hash("other") } }),
    ])
      expect(await machine.say("batch", { ...wrong, records: [record()] })).toEqual({
        stored: false,
        position: at(5),
      });
    for (const still of [batch(5, 5), batch(5, 4)])
      expect((await machine.say("batch", { ...still, records: [record()] })).error.code).toBe(
        "invalid_request",
      );
    expect(await machine.say("batch", batch(5, 9, { records: [record()] }))).toEqual({
      stored: true,
      position: at(9),
    });

    expect(await team.rows(decisions, machine)).toHaveLength(3);
    expect(await team.rows(gaps, machine)).toEqual([]);
    const counts = (await team.rows(hours, machine)).map((row) => [
      row.hour.toISOString(),
      row.outcome,
      row.destination,
      row.count,
    ]);
    expect(counts.sort()).toEqual([
      [NOON, "allowed", "", 2],
      [NOON, "denied", "docs.example.com:443", 1],
    ]);
  });

  test("what is malformed becomes one gap, and blocks nothing", async () => {
    const machine = await team.machine();
    const wide = Array.from({ length: 1000 }, (_, n) =>
      String.fromCharCode(0x4e00 + ((n * 7919) % 20_000)),
    ).join("");
    const deep = JSON.parse(`${'{"a":'.repeat(20_000)}1${"}".repeat(20_000)}`);
    const bad = [
      null,
      7,
      [],
      deep,
      record({ body: "x" }),
      record({ revision: 2 ** 31 }),
      record({ time: "0000-01-01T00:00:00Z" }),
    ];
    const odd = [
      record({ program: "a\0b\ud800c" }),
      record({ program: "\\u0000", time: `2027-01-04T12:00:00.${"1".repeat(500)}Z` }),
      record({ program: "wide", outcome: "denied", destination: wide }),
    ];
    const changes = [
      opened("r-deep", { shown: deep }),
      { type: "other" },
      opened("r-nul", { shown: { "k\0": ["\udc00"] } }),
    ];
    expect((await machine.say("batch", batch(0, 20, { records: [...bad, ...odd], changes }))).stored).toBe(
      true,
    );

    expect((await team.rows(decisions, machine)).map(({ program }) => program).sort()).toEqual([
      "\\u0000",
      "a\uFFFDb\uFFFDc",
      "wide",
    ]);
    expect(await team.rows(gaps, machine)).toMatchObject([{ cause: "malformed", count: 9, exact: true }]);
    expect(await getRequest(team.one, admin, machine.id, "r-nul")).toMatchObject({
      status: "pending",
      shown: { "k\uFFFD": ["\uFFFD"] },
    });
  });

  test("a log that is put back goes on from where it was left, also under a new id", async () => {
    const machine = await team.machine();
    const gap = { cause: "replaced", sandbox: null, from: NOON, to: NOON, count: 0, exact: false };
    const more = { records: [record()], gaps: [gap] };
    await machine.say("batch", batch(0, 5, { records: [record()] }));
    await machine.say("batch", batch(5, 0, { ...more, start: at(0, "second"), end: at(3, "second") }));
    const again = await team.machine(owner, machine.home);
    expect(await again.say("batch", batch(0, 8, { ...more, from: at(3, "second") }))).toEqual({
      stored: false,
      position: at(5),
    });
    expect(await team.rows(decisions, again)).toEqual([]);
    expect(await team.rows(gaps, again)).toMatchObject([{ cause: "replaced" }]);
    expect((await again.say("batch", batch(5, 8, { records: [record()] }))).stored).toBe(true);
  });

  test("a jump with no gap gets one, and a lost log closes the requests in it", async () => {
    const machine = await team.machine();
    await machine.tell(opened("r-1"));
    await machine.say("batch", batch(1, 9, { start: at(4), changes: [opened("r-2")] }));
    expect(await team.rows(gaps, machine)).toMatchObject([{ cause: "unexplained", exact: false }]);
    expect((await getRequest(team.one, admin, machine.id, "r-1")).status).toBe("lost");
    expect((await getRequest(team.one, admin, machine.id, "r-2")).status).toBe("pending");

    const gap = {
      cause: "replaced",
      sandbox: "a\0",
      from: "9999-12-31T23:59:59.9999Z",
      to: "0000-01-01T00:00:00Z",
      count: 2 ** 52,
      exact: true,
    };
    await machine.say("batch", batch(9, 0, { start: at(0, "second"), end: at(3, "second"), gaps: [gap] }));
    expect((await team.rows(gaps, machine)).map(({ cause }) => cause).sort()).toEqual([
      "replaced",
      "unexplained",
    ]);
    expect((await getMachine(team.one, machine.id)).alarm).toMatchObject({ cause: "replaced", was: at(9) });
  });
});

test.each([
  ["backwards", at(4)],
  ["replaced", at(20, "second")],
  ["rewritten", { ...at(10), sha256: hash("other") }],
])("a log that is %s raises an alarm until an admin acknowledges it", async (cause, head) => {
  const machine = await team.machine();
  await machine.say("sync", syncing({ head: at(10) }));
  await answer(team.two, machine.id, "sync", syncing({ head: at(9) }), {
    heard: new Date(Date.now() - 60_000),
  });
  expect(await getMachine(team.one, machine.id)).toMatchObject({
    alarm: null,
    head: at(10),
    seen: expect.any(String),
  });
  await machine.say("sync", syncing({ head }));
  await machine.say("sync", syncing({ head }));
  expect((await getMachine(team.one, machine.id)).alarm).toMatchObject({ cause, was: at(10) });

  await acknowledgeAlarm(team.one, admin, machine.id);
  await machine.say("sync", syncing({ head }));
  expect((await getMachine(team.one, machine.id)).alarm).toBeNull();
  const recorded = await team.one.db
    .select()
    .from(actions)
    .where(eq(actions.subject, machine.id))
    .orderBy(actions.id);
  expect(recorded.at(-1)).toMatchObject({ by: admin.email, detail: { alarm: { cause } } });
});

test("a revoked machine is told so on every verb, and its home goes on under a new id", async () => {
  const machine = await team.machine();
  await machine.tell(opened("r-1"));
  await expect(revokeMachine(team.one, person("other"), machine.id)).rejects.toMatchObject({
    code: "forbidden",
  });
  await revokeMachine(team.two, owner, machine.id);
  expect((await getRequest(team.one, admin, machine.id, "r-1")).status).toBe("lost");

  const again = await team.machine(owner, machine.home);
  const messages = { sync: syncing(), batch: batch(1, 2), confirm: { protocol: 1, reviews: [] } };
  for (const [verb, message] of Object.entries(messages))
    expect((await machine.say(verb, message)).error.code).toBe("machine_revoked");
  expect((await again.say("sync", syncing())).position).toEqual(at(1));
  expect((await getRequest(team.one, admin, again.id, "r-1")).status).toBe("pending");

  const leaver = person("leaver");
  const theirs = await team.machine(leaver, machine.home);
  expect((await theirs.say("sync", syncing())).position).toBeNull();
  expect(await team.one.db.transaction((tx) => revokeMachinesOf(tx, admin, leaver.email))).toEqual([
    theirs.id,
  ]);
  expect((await theirs.say("sync", syncing())).error.code).toBe("machine_revoked");
});

test("another protocol, an unknown machine and a message that is none each get their own code", async () => {
  const machine = await team.machine();
  expect((await machine.say("sync", { protocol: 2, other: true })).error).toMatchObject({
    code: "protocol_mismatch",
    message: expect.stringContaining("upgrade Boxmaker on the console"),
  });
  expect((await answer(team.one, "m000000000000", "sync", syncing())).error.code).toBe("not_enrolled");
  expect((await machine.say("sync", undefined)).error.code).toBe("invalid_request");
  expect((await machine.say("constructor", syncing())).error.code).toBe("invalid_request");
});

test("a database that is newer than the code is refused", async () => {
  const url = await team.postgres.freshDatabase();
  await using first = await connectDatabase(url);
  await first.db.execute(sql`insert into migrations values (1000, 'later')`);
  await expect(connectDatabase(url)).rejects.toMatchObject({ code: "config_invalid" });
});

test("when Postgres dies under a batch, nothing is acknowledged, and sent again it is stored once", async () => {
  const machine = await team.machine();
  const message = batch(0, 1, { records: [record()] });
  let reply = Promise.resolve();
  let killed = Promise.resolve();
  const holding = team.two.db.transaction(async (tx) => {
    await tx.execute(sql`lock table hours`);
    reply = machine.say("batch", message);
    await expect.poll(() => tx.$count(sql`pg_locks`, sql`not granted`), { timeout: 20_000 }).toBe(1);
    killed = team.postgres.kill();
    await killed;
  });
  await expect(holding).rejects.toThrow();
  expect((await reply).error.code).toBe("service_unavailable");
  await killed;
  await team.postgres.start();
  await expect
    .poll(() => machine.say("batch", message), { timeout: 30_000 })
    .toMatchObject({ position: at(1) });
  expect(await team.rows(decisions, machine)).toHaveLength(1);
}, 60_000);

test("a machine is still heard after the console's clock is set back", async () => {
  const machine = await team.machine();
  await answer(team.one, machine.id, "sync", syncing({ head: at(10) }), {
    heard: new Date(Date.now() + 3_600_000),
  });
  await machine.say("sync", syncing({ head: at(9) }));
  expect(await getMachine(team.one, machine.id)).toMatchObject({ alarm: { cause: "backwards" } });
});

test("text that means something in an array is stored as it is", async () => {
  const machine = await team.machine();
  const texts = ["NULL", "", " a ", 'a","b', "\\", '\\"}', "{a,b}", "a\nb\t", "\\u0000", "\u{1F600}"];
  const records = texts.map((text) => record({ sandbox: text, destination: text, outcome: "denied" }));
  await machine.say("batch", batch(0, 1, { records }));
  expect((await team.rows(decisions, machine)).map(({ sandbox }) => sandbox)).toEqual(texts);
  expect((await team.rows(hours, machine)).map(({ destination }) => destination).sort()).toEqual(
    texts.toSorted(),
  );
});

test("the server's own defaults change nothing, a query has a limit, and a narrow encoding is refused", async () => {
  const url = await team.postgres.freshDatabase();
  const name = new URL(url).pathname.slice(1);
  for (const setting of ["datestyle = 'SQL, DMY'", "default_transaction_isolation = serializable"])
    await team.one.db.execute(`alter database "${name}" set ${setting}`);
  await using odd = await connectDatabase(url);
  const [row] = await odd.db
    .select({
      time: sql`${NOON}::timestamptz`.mapWith(decisions.time),
      isolation: sql`current_setting('transaction_isolation')`,
    })
    .from(sql`generate_series(1, 1)`);
  expect(row).toEqual({ time: new Date(NOON), isolation: "read committed" });
  await using hasty = await connectDatabase(url, undefined, 0.01);
  await expect(hasty.db.execute("select pg_sleep(60)")).rejects.toMatchObject({
    cause: { code: "QUERY_TIMEOUT" },
  });

  await team.one.db.execute("create database latin encoding LATIN1 locale 'C' template template0");
  await expect(connectDatabase(url.replace(name, "latin"))).rejects.toThrow("its encoding is LATIN1");
});

test("a change to people that loses a deadlock is made again", async () => {
  const [one, other] = [await team.machine(), await team.machine()];
  const holding = [Promise.withResolvers(), Promise.withResolvers()];
  const change = changePeople(team.one.db, async (tx) => {
    // A second try could otherwise take the row before the winner wakes, and lose again.
    if (tries > 0) await winner;
    await tx.execute("set local deadlock_timeout = 10");
    await lockMachine(tx, one.id);
    holding[0].resolve();
    await holding[1].promise;
    await expect
      .poll(() => tx.$count(sql`pg_locks`, sql`not granted`), { timeout: 20_000 })
      .toBe(tries++ ? 0 : 1);
    return (await lockMachine(tx, other.id)).id;
  });
  let tries = 0;
  const winner = team.two.db.transaction(async (tx) => {
    await tx.execute("set local deadlock_timeout = '1min'");
    await lockMachine(tx, other.id);
    holding[1].resolve();
    await holding[0].promise;
    await lockMachine(tx, one.id);
  });
  expect([await change, tries]).toEqual([other.id, 2]);
});
