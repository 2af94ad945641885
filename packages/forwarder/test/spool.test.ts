import { hash } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { makeRig, upTo } from "./rig.ts";

const TWO_PAGES = 2 * 4096;
const batchesIn = ({ folder }) => readdirSync(folder).filter((name) => name.endsWith(".batch"));

test("what is spooled outlives the log, and the spool empties", async () => {
  const rig = makeRig();
  rig.log.write(25);
  expect(await rig.once("down")).toBe("console_unreachable");
  rig.log.replace();
  rig.log.write(5);
  await rig.once();
  expect(rig.team.ticks).toEqual(upTo(30));
  expect(rig.team.gaps).toMatchObject([{ cause: "replaced", sandbox: null, count: 0, exact: false }]);
  expect(rig.lines.slice(0, 2)).toEqual(["spooled   25 decisions", "decisions 30, requests 0, applied 0"]);
  expect(batchesIn(rig)).toEqual([]);
});

test("what a full spool drops is counted once, and read from the log again", async () => {
  const rig = makeRig({ limitBytes: TWO_PAGES });
  rig.log.write(45);
  await rig.once("down");
  rig.log.write(3);
  await rig.once("down");
  expect(rig.lines.map((line) => line.split(":")[0])).toEqual([
    "spooled   20 decisions",
    "dropped   25 decisions",
    "dropped   3 decisions",
  ]);
  await rig.once();
  expect([rig.team.ticks, rig.team.gaps]).toEqual([upTo(48), []]);
});

test.each(["up", "down"])(
  "dropped records that the log loses are a counted gap (console %s)",
  async (state) => {
    const rig = makeRig({ limitBytes: TWO_PAGES });
    rig.log.write(45);
    await rig.once("down");
    rig.log.replace();
    rig.log.write(2);
    await rig.once(state);
    await rig.once();
    expect(rig.team.ticks).toEqual([...upTo(20), 46, 47]);
    expect(rig.team.gaps).toMatchObject([
      {
        sandbox: "box-1",
        count: 13,
        exact: true,
        from: "2027-01-01T00:00:21.000Z",
        to: "2027-01-01T00:00:45.000Z",
      },
      { sandbox: "box-0", count: 12, exact: true },
      { sandbox: null, count: 0, exact: false },
    ]);
  },
);

test("a log cut back among the dropped records leaves a gap", async () => {
  const rig = makeRig({ limitBytes: TWO_PAGES });
  rig.log.write(45);
  await rig.once("down");
  rig.log.ticks.length = 30;
  rig.log.write(20);
  await rig.once("down");
  await rig.once();
  expect(rig.team.ticks).toEqual([...upTo(30), ...upTo(65, 46)]);
  expect(rig.team.gaps).toMatchObject([{ cause: "rewritten", exact: false }]);
});

test("a torn file is named, and the log stands in for it", async () => {
  const rig = makeRig();
  rig.log.write(30);
  await rig.once("down");
  truncateSync(join(rig.folder, batchesIn(rig)[1]), 200);
  await rig.once();
  expect([rig.team.ticks, rig.team.gaps]).toEqual([upTo(30), []]);
  expect(rig.lines.join("\n")).toMatch(/warning .*2\.batch is damaged/);
});

test("a spool that cannot be written does not stop the shipping", async () => {
  const rig = makeRig();
  rig.keepRunning();
  mkdirSync(join(rig.folder, "position.part"));
  rig.log.write(30);
  rig.wake();
  await expect.poll(() => rig.team.ticks).toEqual(upTo(30));
  expect(rig.lines.filter((line) => line.includes("#spool-unusable"))).toHaveLength(1);
});

test("another format is refused and kept, and another console's records are not sent", async () => {
  const rig = makeRig();
  rig.log.write(5);
  await rig.once("down");
  rig.log.replace();
  const json = JSON.stringify({ format: 2, team: "ours", content: null });
  writeFileSync(join(rig.folder, "position"), `${hash("sha256", json)}\n${json}`);
  expect([await rig.once(), await rig.once()]).toEqual(["home_unusable", "home_unusable"]);
  rmSync(join(rig.folder, "position"));
  rig.world.spool.team = "theirs";
  await rig.once();
  expect(rig.team.ticks).toEqual([]);
});

const FATES = ["answered", "overtaken", "lost", "unanswered", "late"];

/** Each batch meets a fate of its own. A late one reaches the console at some later step, with nobody waiting. */
async function shaky(rig, n) {
  const { link } = rig.world;
  const { ask } = link;
  const fates = fc.sample(fc.constantFrom(...FATES), { seed: n, numRuns: 8 });
  link.ask = async (verb, message) => {
    const fate = (verb === "batch" && fates.pop()) || "answered";
    if (fate === "overtaken") await nextTurn();
    if (fate === "late") rig.late = message;
    const reply = fate === "lost" || fate === "late" ? undefined : await ask(verb, message);
    if (!reply || fate === "unanswered") throw new Error("no answer");
    return reply;
  };
  await rig.once();
  link.ask = ask;
}

const STEPS = {
  shaky,
  late: (rig) => rig.late && rig.team.ask("batch", rig.late).catch(() => undefined),
  write: (rig, n) => rig.log.write(n),
  up: (rig) => rig.once("up"),
  down: (rig) => rig.once("down"),
  mute: (rig) => rig.once("mute"),
  restore: (rig, n) => rig.team.batches.splice(n % (rig.team.batches.length + 1)),
  damage(rig, n) {
    const names = readdirSync(rig.folder);
    if (names.length > 0) truncateSync(join(rig.folder, names[n % names.length]), n);
  },
  replace: (rig) => rig.log.replace(),
};

test.each([
  ["the log is kept", ["write", "write", "up", "down", "mute", "restore", "damage"]],
  ["the log is replaced", ["write", "write", "up", "down", "down", "mute", "damage", "replace"]],
  ["batches overlap", ["write", "write", "shaky", "shaky", "late", "down", "replace"]],
])(
  "law 10: each decision is stored once or lies in a gap, when %s",
  { timeout: 60_000 },
  async (_, names) => {
    const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(35)), { maxLength: 20, size: "max" });
    await fc.assert(
      fc.asyncProperty(steps, fc.constantFrom(0, TWO_PAGES, 2 ** 20), async (steps, limitBytes) => {
        const rig = makeRig({ limitBytes });
        rig.log.write(1);
        await rig.once();
        for (const [name, n] of steps) await STEPS[name](rig, n);
        expect(await rig.once()).toBeUndefined();
        const { ticks, gaps } = rig.team;
        expect(ticks).toEqual([...new Set(ticks)].sort((one, other) => one - other));
        expect(ticks).toEqual(expect.arrayContaining(rig.log.ticks));
        if (!names.includes("replace")) expect(gaps).toEqual([]);
        const missing = upTo(rig.log.written).filter((tick) => !ticks.includes(tick));
        const tickOf = (time) => (Date.parse(time) - Date.UTC(2027, 0, 1)) / 1000;
        const isIn = ({ from, to }, tick) => tickOf(from) <= tick && tick <= tickOf(to);
        expect(missing.filter((tick) => !gaps.some((gap) => isIn(gap, tick)))).toEqual([]);
        for (const gap of gaps.filter(({ exact }) => exact))
          expect(missing.filter((tick) => isIn(gap, tick) && gap.sandbox === `box-${tick % 2}`)).toHaveLength(
            gap.count,
          );
      }),
      { numRuns: 100 },
    );
  },
);
