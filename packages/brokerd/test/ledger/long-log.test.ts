import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { verifyLog } from "../../src/index.ts";
import { EMPTY_HEAD } from "../../src/ledger/chain.ts";
import { chainEvent } from "../../src/ledger/log-writer.ts";
import { mayHold } from "../../src/ledger/segment-index.ts";
import { segmentAt } from "../../src/ledger/segments.ts";
import { discardSnapshot } from "../../src/ledger/snapshot.ts";
import { eventsOf, logFilesAt } from "../../src/workbench/replay/log-events.ts";
import { startBroker } from "../harness.ts";

const DAYS = ["05", "06", "09", "02", "07", "08"];
const EVENTS_PER_SEGMENT = 100;

/** A segment for each day, of several blocks. The clock jumps ahead for one event, and goes back. */
async function withLongLog() {
  const broker = await startBroker();
  await broker.stop();
  discardSnapshot(broker.home.audit);
  for (const file of broker.segments()) rmSync(file);
  let head = EMPTY_HEAD;
  for (const day of DAYS) {
    const { file } = segmentAt(broker.home.audit, head.seq + 1);
    for (let at = 0; at < EVENTS_PER_SEGMENT; at++) {
      const time = `2026-01-${day === "05" && at === 50 ? "20" : day}T00:00:00.${100 + at}Z`;
      const chained = chainEvent(head, decision(day, at), time);
      head = chained.head;
      appendFileSync(file, `${chained.line}\n`);
    }
  }
  await broker.start();
  return broker;
}

function decision(day, at) {
  return {
    type: "decision",
    session: `s${day}-${at % 40}`,
    call: `c${day}-${at}`,
    tool: "peek",
    runner: "caller",
    arguments: { session: "s05-1", time: "2030-01-01T00:00:00Z", text: "x".repeat(3000) },
    origin: day === "09" && at === 9 ? { sandbox: "box", program: "sh" } : undefined,
    outcome: at % 7 === 0 ? "denied" : "allowed",
    taint: "public",
    untrusted: false,
    digest: "0".repeat(64),
  };
}

const QUERIES = [
  { session: "s05-1" },
  { session: "s02-1", last: 2 },
  { call: "c06-99" },
  { sandbox: "box" },
  { session: "nobody" },
  { since: "2026-01-10T00:00:00Z", type: "decision" },
  { since: "2026-01-08T00:00:00.199Z" },
  { since: "2026-01-09T00:00:00.199Z", until: 300 },
  { outcome: "denied", after: 138, until: 450, last: 30 },
  { after: 137, until: 239 },
  { last: 250 },
];

async function expectPlainAnswers(broker) {
  const events = broker.events();
  for (const query of QUERIES) {
    const { since, after = 0, until = Infinity, last = Infinity, sandbox, ...same } = query;
    const expected = events
      .filter(({ seq, time }) => seq > after && seq <= until && !(Date.parse(time) < Date.parse(since)))
      .filter((event) => !sandbox || event.origin?.sandbox === sandbox)
      .filter((event) => Object.entries(same).every(([key, value]) => event[key] === value));
    const lines = (await Array.fromAsync(broker.admin.log(query))).flat();
    expect([query, lines.map((line) => JSON.parse(line).seq)]).toEqual([
      query,
      expected.slice(-last).map(({ seq }) => seq),
    ]);
  }
}

test("the log's answers are the same with no index, a sound one and a damaged one, though the clock went back", async () => {
  const broker = await withLongLog();
  const index = join(broker.home.audit, "index");
  const full = broker.segments().slice(0, -1);
  const verdicts = (query) => Promise.all(full.map((file) => mayHold(file, query)));
  const indexed = () =>
    vi.waitFor(
      async () => expect(await verdicts({ session: "s06-1" })).toEqual([false, true, false, false, false]),
      {
        timeout: 20_000,
      },
    );
  await Array.fromAsync(broker.admin.log({ last: 1000 }));
  expect(existsSync(index)).toBe(false);
  await expectPlainAnswers(broker);
  await indexed();
  expect(await verdicts({ since: "2026-01-08T00:00:00Z" })).toEqual([true, false, true, false, false]);
  await expectPlainAnswers(broker);

  const [cut, zeroed, swapped, emptied, other] = readdirSync(index).map((name) => join(index, name));
  truncateSync(cut, 16);
  writeFileSync(zeroed, readFileSync(zeroed).fill(0, 8));
  writeFileSync(swapped, readFileSync(other));
  truncateSync(emptied, 0);
  writeFileSync(full[4], readFileSync(full[4]));
  expect(await verdicts({ session: "nobody" })).toEqual(full.map(() => undefined));
  await expectPlainAnswers(broker);
  await indexed();
});

test("pages of sessions join what the snapshot holds with what came since, the most recent first", async () => {
  const broker = await withLongLog();
  await broker.decide("peek", {}, { session: "s02-5" });
  const all = await broker.admin.sessions();
  expect([all.length, new Set(all.map(({ session }) => session)).size]).toEqual([240, 240]);
  expect(all[0]).toEqual(await broker.admin.session("s02-5"));
  const times = all.map(({ last_active }) => last_active);
  expect(times).toEqual(times.toSorted().reverse());
  expect(await broker.admin.sessions({ offset: 30, limit: 70 })).toEqual(all.slice(30, 100));
  expect(await broker.admin.sessions({ offset: 240 })).toEqual([]);
  await expect(broker.admin.sessions({ limit: -1 })).rejects.toMatchObject({ code: "invalid_request" });
  discardSnapshot(broker.home.audit);
  expect(await broker.admin.sessions()).toEqual(all);
});

test("a check of the newest segments, and a replay, take on trust only older ones that have not changed", async () => {
  const broker = await withLongLog();
  await broker.stop();
  const { home } = broker;
  const read = async (files) => (await Array.fromAsync(eventsOf(files))).flat();
  expect(await verifyLog(home, { newest: 2 })).toEqual({ ...(await verifyLog(home)), unread: 400 });
  expect(logFilesAt(home.audit, home).filter(({ sealed }) => sealed)).toHaveLength(5);
  expect(await read(logFilesAt(home.audit, home))).toEqual(broker.events());

  const file = broker.segments()[1];
  writeFileSync(file, readFileSync(file, "utf8").replace('"denied"', '"DENIED"'));
  expect(await verifyLog(home, { newest: 2 })).toMatchObject({ unread: 100, damage: { file } });
  await expect(read(logFilesAt(home.audit, home))).rejects.toMatchObject({ code: "state_unreadable" });
});
