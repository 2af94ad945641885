import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLASSES, CLEAN, STRICTEST } from "@boxmaker/bxcore";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Keeper } from "../src/notes/keeper.ts";
import { remember } from "../src/notes/notes.ts";
import { recall } from "../src/search/recall.ts";
import { termsOf } from "../src/search/terms.ts";

function storeOf(texts, label = CLEAN) {
  const folder = mkdtempSync(join(tmpdir(), "bx-"));
  const keeper = new Keeper(folder);
  onTestFinished(() => {
    keeper[Symbol.dispose]();
    rmSync(folder, { recursive: true });
  });
  for (const text of texts)
    keeper.use((store) => remember(store, { text, label, origin: { raised_by: [] } }));
  const find = (query, trusted_only = false, reader = "public") =>
    keeper.use((store) => recall(store, { query, limit: 10, trusted_only, reader }));
  return { folder, keeper, find };
}

const PAIRS = [
  ["When do we deploy the shop?", "The shop deploys on Fridays"],
  ["CAFE", "the cafe\u0301 is shut"],
  ["strasse", "Die Straße"],
  ["abc", "ＡＢＣ"],
  ["我的猫叫什么", "猫喜欢吃鱼"],
  ["東京はどこ", "明日東京に行きます"],
  ["กาแฟ", "ฉันชอบดื่มกาแฟตอนเช้า"],
  ["서울에서", "서울은 크다"],
  ["काम", "आज काम है"],
];

test.each(PAIRS)("%s finds its note and no other", (query, text) => {
  const { find } = storeOf([...PAIRS.map(([, note]) => note), "京都", "कम"]);
  expect(find(query).notes.map((note) => note.text)).toEqual([text]);
});

test("the note that shares most with the query comes first", () => {
  const { find } = storeOf(["red fox", "red barn", "blue sky", "green sea", "grey day"]);
  expect(find("red fox").notes.map(({ text }) => text)).toEqual(["red fox", "red barn"]);
});

test("any text is a valid query", async () => {
  const { find } = storeOf(["needle"]);
  const piece = fc.oneof(
    fc.constantFrom('"', "*", " NOT ", "NEAR(", "a:", "\0"),
    fc.string({ unit: "binary" }),
  );
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => find(`needle ${pieces.join("")}`).notes.length === 1),
  );
  expect(find("").notes).toEqual([]);
  expect(find(`needle ${"猫x ".repeat(300_000)}`)).toMatchObject({ cut: true, notes: [{ text: "needle" }] });
});

test.each([
  ["public", [1, 1, 1]],
  ["private", [0, 1, 1]],
  ["secret", [0, 0, 1]],
])("an untrusted %s note is counted for no reader of a lower class", (level, counts) => {
  const { find } = storeOf(["the code is 4417"], { class: level, untrusted: true });
  expect(CLASSES.map((reader) => find("4417", true, reader))).toEqual(
    counts.map((left_out) => ({ notes: [], label: CLEAN, cut: false, left_out })),
  );
});

test("ASCII text has the terms that it has among other text", async () => {
  const same = (text) => void expect(termsOf(text)).toBe(termsOf(`${text}\u00a0`));
  await fc.assert(fc.property(fc.string({ unit: "binary-ascii" }), same), { seed: 1 });
});

test.each([null, "public", 7])("a note labelled %s is secret and untrusted", (label) => {
  const { keeper, find } = storeOf(["needle"]);
  keeper.use((store) => store.run("UPDATE notes SET label = ?", label));
  expect(find("needle").label).toEqual(STRICTEST);
  expect(find("needle", true).notes).toEqual([]);
});

test("a store that went while memoryd was down is reported, until its mark goes too", () => {
  const { folder, keeper } = storeOf(["needle"]);
  keeper[Symbol.dispose]();
  rmSync(join(folder, "notes.sqlite"));
  using next = new Keeper(folder);
  expect(() => next.read(() => "opened")).toThrow(expect.objectContaining({ code: "memory_damaged" }));
  rmSync(join(folder, "notes.sqlite.made"));
  expect(next.read(() => "opened")).toBe("opened");
});
