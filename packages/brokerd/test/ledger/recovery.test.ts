import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { repairLog, verifyLog } from "../../src/index.ts";
import { discardSnapshot } from "../../src/ledger/snapshot.ts";
import { startBrokerd } from "../../src/service.ts";
import { startBroker } from "../harness.ts";

const grants = `
[[grant]]
name = "peek"
tool = "peek"
max_taint = "secret"
when_untrusted = "allow"
[[grant]]
name = "pay"
tool = "pay"
mode = "ask"
`;
const RISEN = { taint: "private", untrusted: true };

/** A broker with a risen session, a waiting request and a few events. */
async function withHistory(more = {}) {
  const broker = await startBroker({ grants, ...more });
  for (const id of ["a", "b", "c"]) await broker.decide("peek", { id }, { id });
  await broker.decide("pay", {});
  return broker;
}

function rewrite(file, change) {
  writeFileSync(file, change(readFileSync(file, "utf8").split(/(?<=\n)/)).join(""));
}

test("each line starts with its seq and the SHA-256 of the line before", async () => {
  const lines = (await withHistory()).logText().trimEnd().split("\n");
  let prev = "0".repeat(64);
  for (const [at, line] of lines.entries()) {
    expect(line.startsWith(`{"seq":${at + 1},"prev":"${prev}","v":1,`)).toBe(true);
    prev = createHash("sha256").update(line).digest("hex");
  }
  expect(lines.length).toBeGreaterThan(5);
});

test("kill -9 under load loses no acknowledged decision and no rise", async () => {
  const broker = await startBroker({ grants, ownProcess: true });
  const acknowledged = [];
  for (const quota of [300, 5000, 6000]) {
    const callers = Array.from({ length: 32 }, async (_, caller) => {
      for (let at = 0; at < 2000; at++) {
        const id = `${quota}-${caller}-${at}`;
        const reply = await broker.decide("peek", { at }, { id, session: `s${id}` }).catch(() => undefined);
        if (!reply) return;
        acknowledged.push(reply);
      }
    });
    await vi.waitUntil(() => acknowledged.length >= quota, { timeout: 50_000, interval: 1 });
    await broker.stop("SIGKILL");
    await Promise.all(callers);
    await broker.start();
  }
  const logged = broker.events("decision").map(({ call }) => call);
  const once = new Set(logged);
  const states = new Map((await broker.admin.sessions()).map((view) => [view.session, view.untrusted]));
  expect(once.size).toBe(logged.length);
  expect(
    acknowledged.filter(
      ({ outcome, call }) => outcome !== "allowed" || !once.has(call) || !states.get(`s${call}`),
    ),
  ).toEqual([]);
  expect((await verifyLog(broker.home)).damage).toBeUndefined();
});

test("law 6: every id of a long history is known, while the broker learns them and after", async () => {
  const broker = await startBroker({ grants });
  const send = () =>
    Promise.all(
      Array.from({ length: 30 }, async (_, caller) => {
        const replies = [];
        for (let at = 0; at < 100; at++)
          replies.push(await broker.decide("peek", {}, { id: `${at}-${caller}` }));
        return replies.filter(({ replayed }) => replayed).length;
      }),
    );
  expect(await send()).toEqual(Array(30).fill(0));
  await broker.restart();
  expect(await send()).toEqual(Array(30).fill(100));
});

test("one brokerd holds the lock", async () => {
  const broker = await withHistory({ ownProcess: true });
  await expect(startBrokerd(broker.home)).rejects.toMatchObject({ code: "already_running" });
  await expect(repairLog(broker.home)).rejects.toMatchObject({ code: "already_running" });
  expect((await broker.decide("peek", {})).outcome).toBe("allowed");
});

test.each([
  ["deleted", (audit) => discardSnapshot(audit)],
  ["overwritten", (audit) => writeFileSync(join(audit, "snapshot.sqlite"), "junk".repeat(9000))],
  ["cut short", (audit) => truncateSync(join(audit, "snapshot.sqlite"), 5000)],
])("a snapshot that was %s is rebuilt from the log", async (_, spoil) => {
  const broker = await withHistory();
  const look = () => Promise.all([broker.admin.sessions(), broker.admin.requests()]);
  const before = await look();
  await broker.stop();
  spoil(broker.home.audit);
  await broker.start();
  expect(await look()).toEqual(before);
  expect((await broker.decide("peek", {}, { id: "a" })).reason).toBe("call_conflict");
});

test("a torn tail is set aside, on the record", async () => {
  const broker = await withHistory();
  await broker.stop();
  appendFileSync(broker.segments()[0], '{"seq":99,"prev":"ab');
  expect(await verifyLog(broker.home)).toMatchObject({ tornBytes: 20, damage: undefined });
  await broker.start();
  await broker.restart();
  const [recovery, ...more] = broker.events("recovery");
  expect([readFileSync(join(broker.home.audit, recovery.kept_in), "utf8"), more]).toEqual([
    '{"seq":99,"prev":"ab',
    [],
  ]);
  expect(await broker.agent.state("s")).toEqual(RISEN);
  expect(await verifyLog(broker.home)).toMatchObject({ tornBytes: 0, damage: undefined });
});

describe("law 1: damage denies everything until a person acts", () => {
  test.each([
    ["a changed line", (lines) => lines.with(2, lines[2].replace("private", "public"))],
    ["a removed line", (lines) => lines.toSpliced(2, 1)],
    ["a removed first line", (lines) => lines.slice(1)],
    ["a changed last line", (lines) => lines.with(-1, lines.at(-1).replace("pay", "pax"))],
    ["a removed end", (lines) => lines.slice(0, 2)],
    ["an emptied log", () => []],
    ["CRLF line ends", (lines) => lines.map((line) => line.replace("\n", "\r\n"))],
  ])("%s", async (_, change) => {
    const broker = await withHistory();
    await broker.stop();
    rewrite(broker.segments()[0], change);
    const damagedText = broker.logText();
    expect((await verifyLog(broker.home)).damage).toBeDefined();
    await broker.start();
    expect(await broker.decide("peek", {})).toMatchObject({
      outcome: "denied",
      reason: "state_unreadable",
      detail: expect.stringMatching(/#log-damaged$/),
    });
    expect(broker.logText()).toBe(damagedText);

    await broker.stop();
    const { keptIn } = await repairLog(broker.home);
    expect(readFileSync(join(keptIn, "000000000001.jsonl"), "utf8")).toBe(damagedText);
    await broker.start();
    expect(await broker.agent.state("s")).toEqual({ taint: "secret", untrusted: true });
    expect((await broker.decide("peek", {}, { session: "new" })).outcome).toBe("allowed");
    expect((await verifyLog(broker.home)).damage).toBeUndefined();
  });

  test("a whole log is not repaired", async () => {
    const broker = await withHistory();
    await broker.stop();
    expect(await repairLog(broker.home)).toBeUndefined();
  });
});

test("a head kept elsewhere shows a log that was cut back", async () => {
  const broker = await withHistory();
  const { head } = await broker.admin.status();
  await broker.decide("peek", {});
  await broker.stop();
  expect((await verifyLog(broker.home, { heads: [head, { sha256: head.sha256 }] })).damage).toBeUndefined();
  discardSnapshot(broker.home.audit);
  rewrite(broker.segments()[0], (lines) => lines.slice(0, 3));
  expect((await verifyLog(broker.home)).damage).toBeUndefined();
  for (const kept of [head, { sha256: head.sha256 }])
    expect((await verifyLog(broker.home, { heads: [kept] })).damage).toBeDefined();
});

test("a log of several segments is read, answered from and guarded as one", async () => {
  const broker = await withHistory();
  const bulk = Object.fromEntries(Array.from({ length: 7 }, (_, at) => [at, "x".repeat(4000)]));
  for (let round = 0; round < 14; round++) {
    await Promise.all(
      Array.from({ length: 50 }, (_, at) => broker.decide("peek", bulk, { id: `${round}-${at}` })),
    );
  }
  await broker.restart();
  expect(broker.segments()).toHaveLength(3);
  for (let round = 0; round < 14; round++)
    expect((await broker.decide("peek", bulk, { id: `${round}-7` })).replayed).toBe(true);
  expect((await Array.fromAsync(broker.admin.log({ tool: "peek", type: "decision" }))).flat()).toHaveLength(
    703,
  );

  const [first, middle] = broker.segments();
  const original = readFileSync(first);
  const denialAfter = async (change) => {
    await broker.stop();
    change();
    await broker.start();
    return (await broker.decide("peek", {})).reason;
  };
  expect(
    await denialAfter(() => rewrite(first, (lines) => lines.with(-1, lines.at(-1).replace("xx", "xy")))),
  ).toBe("state_unreadable");
  expect(await denialAfter(() => writeFileSync(first, original))).toBeUndefined();
  expect(await denialAfter(() => rmSync(middle))).toBe("state_unreadable");
});
