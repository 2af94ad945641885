import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";
import { DONE, mockModel, READ } from "./shop.ts";
import { byHistory, logged } from "./turns.ts";

const grants = `
[[grant]]
name = "all"
tool = "delegate"

[[grant]]
name = "read"
tool = "read_file"
paths = ["$WS"]
`;

/** While the flag is there, the sync of a transcript that asks for a read fails. */
const failingSync = (flag) => `
const fs = require("node:fs");
const { openSync, fdatasync } = fs;
const files = new Map();
fs.openSync = (file, ...rest) => {
  const fd = openSync(file, ...rest);
  files.set(fd, String(file));
  return fd;
};
fs.fdatasync = (fd, done) =>
  files.get(fd)?.includes("/sessions/") &&
  fs.existsSync(${JSON.stringify(flag)}) &&
  fs.readFileSync(files.get(fd), "utf8").includes('"tool":"read_file"')
    ? done(new Error("EIO"))
    : fdatasync(fd, done);
require("node:module").syncBuiltinESMExports();`;

test("law 6: a child's read whose id cannot be synced is neither sent nor shown, and the turn goes on later", async () => {
  const shop = makePlace({ grants, files: { "notes.txt": "buy milk" } });
  const flag = shop.write("failing", "");
  const env = { NODE_OPTIONS: `--require "${shop.write("preload.cjs", failingSync(flag))}"` };
  const parent = [{ calls: [["delegate", { task: "Look." }]] }, DONE];
  const mock = await mockModel([
    (response, body) => byHistory(body.messages[1].content === "Go." ? parent : [READ, DONE])(response, body),
  ]);
  const chat = (...words) =>
    shop.start(["chat", ...words, "--session", "s", "--json", ...mock.flags], { env, input: "" }).done;
  const reads = async () =>
    (await logged(shop, {})).filter((e) => e.type === "decision" && e.tool === "read_file");

  const first = await chat("Go.");
  expect([first.code, first.stdout]).toEqual([1, expect.stringMatching(/io_error.*open the session again/)]);
  expect([first.stdout.includes("read_file"), await reads()]).toEqual([false, []]);

  rmSync(flag);
  expect((await chat()).code).toBe(0);
  // The step that was not stored is asked for again.
  expect([(await reads()).length, mock.requests.length, mock.heard(3)]).toEqual([1, 5, "buy milk"]);
});
