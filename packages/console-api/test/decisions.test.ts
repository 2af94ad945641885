import { hc } from "hono/client";
import { afterAll, beforeAll, expect, test } from "vitest";
import { connectDatabase, type Database } from "../src/db/connect.ts";
import { gaps } from "../src/db/schema.ts";
import { foldTotals } from "../src/decisions/charts.ts";
import { narrowed, summariseMeetings } from "../src/decisions/meetings.ts";
import { decisionsInsert } from "../src/link/insert-decisions.ts";
import { startTeam, type Team } from "./team.ts";

const HOUR_MS = 3_600_000;
const [A, B] = ["maaaaaaaaaaaa", "mbbbbbbbbbbbb"];
const start = (Math.floor(Date.now() / HOUR_MS) - 100 * 24) * HOUR_MS;
const at = (hours) => new Date(start + hours * HOUR_MS).toISOString();
const record = (fields) => ({
  time: new Date().toISOString(),
  machine: A,
  sandbox: "web",
  revision: 1,
  kind: "connect",
  outcome: "allowed",
  destination: "a.example:443",
  program: null,
  rule: "docs",
  reason: null,
  ...fields,
});
const denial = { outcome: "denied", rule: null, reason: "no_grant", destination: "b.example:443" };
// A thousand share each time, so that pages end among equals.
const old = Array.from({ length: 5000 }, (_, n) =>
  record({
    time: at(n % 5),
    machine: n % 2 ? A : B,
    sandbox: `s${n % 3}`,
    kind: n % 7 ? "connect" : "fetch",
    ...(n % 4 === 0 && denial),
  }),
);
const gap = { machine: A, cause: "pruned", sandbox: null, count: 3, exact: true };

let team: Team;
let database: Awaited<ReturnType<typeof connectDatabase>>;
let db: Database;
const get = (path, query = {}) => team.viewer.get(`/api/decisions${path}?${new URLSearchParams(query)}`);
const download = async (query) =>
  (await team.viewer.fetch("GET", `/api/decisions/export?${new URLSearchParams(query)}`)).text();
async function all(filter, limit = 700) {
  const page = await get("", { ...filter, limit });
  return page.next ? [...page.rows, ...(await all({ ...filter, before: page.next }, limit))] : page.rows;
}

beforeAll(async () => {
  team = await startTeam({ reviewers: 0 });
  database = await connectDatabase(team.databaseUrl);
  db = database.db;
  for (const machine of [A, B])
    await db.execute(
      decisionsInsert(
        machine,
        old.filter((one) => one.machine === machine),
      ),
    );
  await summariseMeetings(db);
  await db.insert(gaps).values([
    { ...gap, from: new Date(at(1.5)), to: new Date(at(2)) },
    { ...gap, machine: B, sandbox: "s1", from: new Date(at(1.2)), to: new Date(at(2)) },
  ]);
});
afterAll(async () => {
  await database?.[Symbol.asyncDispose]();
  await team?.[Symbol.asyncDispose]();
});

test("pages hold each row once, newest first, as the export does", async () => {
  const rows = await all({});
  expect(new Set(rows.map((row) => row.id)).size).toBe(5002);
  expect(rows.map((row) => row.time)).toEqual([...old.map((one) => one.time), at(2), at(2)].sort().reverse());
  expect(
    (await download({}))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(rows);
  expect((await all({ kind: "none" }, 1)).map((row) => row.id)).toEqual([-1, -2]);
});

test.each([
  [{ machine: A }, 1],
  [{ sandbox: "s1" }, 2],
  [{ sandbox: "s2" }, 1],
  [{ outcome: "denied", kind: "fetch" }, 2],
  [{ outcome: "denied", rule: "docs" }, 2],
  [{ machine: B, sandbox: "s1", destination: "b.example:443", from: at(1), to: at(4) }, 1],
  [{ destination: "b.example:443" }, 2],
  [{ rule: "' or 1=1 --" }, 2],
  [{ reason: "no_grant" }, 2],
  [{ from: at(1), to: at(1.3) }, 1],
  [{ from: at(3) }, 0],
])("law 10: %o gives its matches and the gaps that could hide one", async (filter, gapCount) => {
  const { from = at(0), to = at(5), ...exact } = filter;
  const matches = old.filter(
    (one) =>
      one.time >= from && one.time < to && Object.keys(exact).every((name) => one[name] === exact[name]),
  );
  const rows = await all(filter);
  expect(rows.filter((row) => row.type === "decision")).toHaveLength(matches.length);
  expect(rows.filter((row) => row.type === "gap")).toHaveLength(gapCount);
});

test("filters that never meet read no rows, and find a match before and after it is summarised", async () => {
  const filter = { sandbox: "s2", destination: "GET c.example:443/a" };
  expect(await narrowed(db, filter)).toBeUndefined();
  expect(await narrowed(db, { outcome: "denied", rule: "docs" })).toBeUndefined();
  const found = async () =>
    (await all(filter)).filter(({ type }) => type === "decision").map(({ time }) => time);
  await db.execute(decisionsInsert(A, [record({ ...filter, time: at(-72) })]));
  expect(await found()).toEqual([at(-72)]);
  await summariseMeetings(db);
  await db.execute(decisionsInsert(A, [record({ ...filter, time: at(-96) })]));
  expect(await found()).toEqual([at(-72), at(-96)]);
  // Committed after a later transaction, and after a summary that saw that one.
  await db.transaction(async (tx) => {
    await tx.execute(decisionsInsert(A, [record({ ...filter, time: at(-144) })]));
    await db.execute(decisionsInsert(B, [record({ ...filter, time: at(-120) })]));
    await summariseMeetings(db);
  });
  for (const _ of ["waiting", "summarised"]) {
    expect(await found()).toEqual([at(-72), at(-96), at(-120), at(-144)]);
    await summariseMeetings(db);
  }
  await db.execute("delete from decisions where destination like 'GET c.%'");
});

test("the charts agree with the rows, through hono's client", async () => {
  const query = { from: at(0), to: at(6) };
  const unfolded = await get("/denied", { ...query, step: "day" });
  await foldTotals(db);
  expect(await get("/denied", query)).toEqual(unfolded);
  const { totals } = await (
    await hc(team.url, { headers: team.viewer.headers }).api.decisions.totals.$get({ query })
  ).json();
  expect(totals).toEqual([
    ...[0, 1, 2, 3, 4].map((hour) => ({
      time: at(hour),
      allowed: 750,
      denied: 250,
      gap: hour === 1 || hour === 2,
    })),
    { time: at(5), allowed: 0, denied: 0, gap: false },
  ]);
  expect((await get("/denied", query)).destinations).toEqual([{ destination: "b.example:443", count: 1250 }]);
  expect((await get("/denied", { ...query, machine: A })).destinations).toEqual([]);
  const days = await get("/totals", { ...query, step: "day", machine: A });
  expect(days.totals.reduce((sum, day) => sum + day.allowed, 0)).toBe(2500);
  await expect(get("/totals", { from: at(0) })).rejects.toThrow("invalid_request");
});

test("the tail waits for a row that is committed late", async () => {
  let after = (await get("")).tail;
  const seen = [];
  async function follow() {
    const page = await get("/tail", { after, limit: 1 });
    seen.push(...page.rows.map((row) => row.sandbox));
    after = page.next;
    return page.more;
  }
  await db.transaction(async (tx) => {
    await tx.execute(decisionsInsert(A, [record({ sandbox: "slow" }), record({ sandbox: "slow too" })]));
    await db.execute(decisionsInsert(B, [record({ sandbox: "quick" })]));
    await db.insert(gaps).values({ ...gap, sandbox: "gap", from: new Date(), to: new Date() });
    expect(await follow()).toBe(true);
  });
  await expect.poll(follow, { timeout: 30_000 }).toBe(false);
  expect(seen).toEqual(["slow", "slow too", "quick", "gap"]);
});

test("CSV cells stay text, and the longest destination can be found", async () => {
  const destination = Array.from({ length: 1000 }, (_, n) => String.fromCodePoint(0x4e00 + n * 7)).join("");
  await db.execute(
    decisionsInsert(A, [record({ sandbox: "=1+1", kind: ' @a"b', program: "x;-2\n+3", destination })]),
  );
  const csv = await download({ format: "csv", destination, sandbox: "=1+1" });
  expect(csv).toContain(`"'=1+1",1,"' @a""b","allowed","${destination}","x;'-2\n'+3","docs",,`);
  expect(csv).toMatch(/\r\n"gap",.*"pruned",.*,3,true\r\n$/);
});

test("retention is off until asked for, and then marks where the record begins", async () => {
  expect((await get("")).begins).toBeNull();
  const [instance] = team.instances;
  await instance.stop();
  instance.env.BX_RETENTION_DAYS = "30";
  await instance.start();
  const before = { from: at(0), to: at(6) };
  const left = async () => [
    (await get("", before)).rows.length,
    (await get("/denied", before)).destinations.length,
  ];
  await expect.poll(left, { timeout: 30_000 }).toEqual([0, 0]);
  const { rows, begins } = await get("");
  expect(rows).toHaveLength(5);
  expect(Math.floor((Date.now() - Date.parse(begins)) / (24 * HOUR_MS))).toBe(30);
  expect((await download({})).trim().split("\n").at(-1)).toBe(
    JSON.stringify({ type: "retention", time: begins }),
  );
});
