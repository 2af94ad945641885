import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { moveClock, startBroker } from "../harness.ts";

const GRANTS = `
[[grant]]
name = "read"
tool = ["read_file", "search"]
paths = ["$WS"]

[[grant]]
name = "shell"
tool = "host_shell"
mode = "ask"`;

async function startHooked(files = {}) {
  const broker = await startBroker({ grants: GRANTS, files });
  const before = (call, wait_ms = 0) =>
    broker.agent.hook({
      session: "s",
      moment: "before",
      cwd: broker.workspace,
      resumed: false,
      calls: [call],
      wait_ms,
    });
  const search = (path, ...globs) =>
    before({ tool: "search", arguments: { path }, sweep: { globs, gitignore: false } });
  return { ...broker, before, search };
}

test("law 1: a search is denied, on the record, if a folder under it cannot be listed", async () => {
  const { workspace, search, events } = await startHooked({ "odd/a.txt": "" });
  // No call can make a path this long, but a move can.
  const half = Array(12).fill("d".repeat(200)).join("/");
  for (const top of ["deep", "lower"]) mkdirSync(join(workspace, top, half), { recursive: true });
  const [apart, within] = [join(workspace, "lower"), join(workspace, "deep", half, "lower")];
  renameSync(apart, within);
  const reply = await search("deep").finally(() => renameSync(within, apart));
  expect(reply).toMatchObject({ outcome: "denied", why: expect.stringContaining("ENAMETOOLONG") });
  expect(events("decision")).toMatchObject([{ outcome: "denied", reason: "io_error" }]);

  const latin1 = Buffer.from(join(workspace, "odd/caf\xe9"), "latin1");
  mkdirSync(latin1);
  writeFileSync(Buffer.concat([latin1, Buffer.from("/.env")]), "K=1");
  expect(await search("odd")).toMatchObject({ outcome: "denied" });
});

test("a search that would read a key under an ordinary name is denied, and a mock-up of one is no bar", async () => {
  const keyWith = (body) => `-----BEGIN ${"PRIVATE"} KEY-----\n${body}\n`;
  const { search } = await startHooked({
    "ops/deploy": keyWith("A".repeat(64)),
    "a.test.ts": `${keyWith("mock")}-----END PRIVATE KEY-----\nsha256 = ${"f".repeat(64)}`,
  });
  expect(await search(".")).toMatchObject({ outcome: "denied", why: expect.stringContaining("ops/deploy") });
  expect(await search(".", "*.ts")).toEqual({ outcome: "allowed" });
});

test("a token in git's configuration bars a search and a read of it", async () => {
  const { search, before, workspace } = await startHooked({
    "a.git/config": "url = https://me:pw@git.example/a",
  });
  expect(await search(".")).toMatchObject({
    outcome: "denied",
    why: expect.stringContaining("a.git/config"),
  });
  const read = await before({ tool: "read_file", arguments: { path: `${workspace}/a.git/config` } });
  expect(read).toMatchObject({ outcome: "denied", why: expect.stringContaining("taint_too_high") });
});

test("a hook's wait at a gate ends, and setting the clock does not end it", async () => {
  const { before, events, review } = await startHooked();
  const shell = (command, waitMs) => before({ tool: "host_shell", arguments: { command } }, waitMs);
  expect(await shell("one", 20)).toMatchObject({ outcome: "pending" });

  const waiting = shell("two", 60_000);
  const opened = await vi.waitUntil(() => events("decision")[1], { timeout: 30_000 });
  moveClock(5);
  await review(events("decision")[0].request);
  await review(opened.request);
  expect(await waiting).toEqual({ outcome: "allowed" });
});
