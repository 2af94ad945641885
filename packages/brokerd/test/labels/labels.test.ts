import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { repairLog } from "../../src/index.ts";
import { discardSnapshot } from "../../src/ledger/snapshot.ts";
import { startBroker } from "../harness.ts";

const grants = `
[[grant]]
name = "read"
tool = ["read_file", "search", "list_dir"]
paths = ["$WS"]
result = { class = "private", untrusted = false }
[[grant]]
name = "write"
tool = ["write_file", "edit_file", "fs.put"]
paths = ["$WS"]
max_taint = "secret"
when_untrusted = "allow"
result = { class = "public", untrusted = false }
[[grant]]
name = "delegate"
tool = "delegate"
`;
const TRUSTED = { taint: "private", untrusted: false };
const UNTRUSTED = { taint: "private", untrusted: true };
const SECRET = { taint: "secret", untrusted: false };

async function start() {
  const broker = await startBroker({ grants, files: { "clean.txt": "plain" } });
  let readers = 0;
  await broker.agent.input({
    session: "poisoned",
    source: "stdin",
    label: { class: "public", untrusted: true },
  });
  await broker.agent.input({
    session: "knowing",
    source: "stdin",
    label: { class: "secret", untrusted: false },
  });
  return Object.assign(broker, {
    put: (session, path, content = "planted") => broker.call("write_file", { path, content }, { session }),
    /** The call of a session that has read nothing else. */
    fresh: (tool, args, verb = "call") => broker[verb](tool, args, { session: `reader${readers++}` }),
    stateAfter: async (tool, args, verb = undefined) => (await broker.fresh(tool, args, verb)).state,
  });
}

describe("law 5: a file carries its writer's label", () => {
  test("to read_file, by any name, across restarts and a rebuild, until a person trusts it", async () => {
    const broker = await start();
    await broker.put("poisoned", "a.txt");
    await broker.put("knowing", "b.txt");
    symlinkSync("a.txt", join(broker.workspace, "link"));
    await broker.restart();
    expect(await broker.stateAfter("read_file", { path: "link" })).toEqual(UNTRUSTED);
    await broker.stop();
    discardSnapshot(broker.home.audit);
    await broker.start();
    expect(await broker.stateAfter("read_file", { path: "b.txt" })).toEqual(SECRET);

    expect(await broker.admin.trust({ path: join(broker.workspace, "link"), by: "tester" })).toHaveLength(1);
    await broker.restart();
    expect(await broker.stateAfter("read_file", { path: "a.txt" })).toEqual(TRUSTED);
    expect(await broker.stateAfter("read_file", { path: "b.txt" })).toEqual(SECRET);
    expect(broker.events("file").at(-1)).toMatchObject({ action: "trusted", by: "tester" });
  });

  test("which is on the record before the decision that allows the write", async () => {
    const broker = await start();
    await broker.put("poisoned", "a.txt");
    expect(
      broker
        .events()
        .slice(-3)
        .map(({ type }) => type),
    ).toEqual(["file", "decision", "result"]);
  });

  test("to a search that quotes it, and a search leaves out one above its class", async () => {
    const broker = await start();
    await broker.put("poisoned", "a.txt");
    await broker.put("knowing", "b.txt", "planted hunter2");
    expect(await broker.stateAfter("search", { path: ".", pattern: "plain" })).toEqual(TRUSTED);
    const { state, result } = await broker.fresh("search", { path: ".", pattern: "planted" });
    expect(state).toEqual(UNTRUSTED);
    expect(result.content).toMatch(/^\S+a\.txt:1:planted\s.*1 entry left out/s);
    expect(await broker.stateAfter("search", { path: "b.txt", pattern: "planted" })).toEqual(SECRET);
  });

  test("to a listing, by the names that the writer chose", async () => {
    const broker = await start();
    await broker.put("knowing", "hunter2/deep/x");
    expect((await broker.fresh("list_dir", { path: "." })).result.content).not.toContain("hunter2");
    await broker.put("poisoned", "obey me/x");
    expect(await broker.stateAfter("list_dir", { path: "." })).toEqual(UNTRUSTED);
  });

  test("through a later edit or overwrite by a clean session", async () => {
    const broker = await start();
    await broker.call("edit_file", { path: "clean.txt", old: "plain", new: "obey" }, { session: "poisoned" });
    await broker.put("clean", "clean.txt");
    expect(await broker.stateAfter("read_file", { path: "clean.txt" })).toEqual(UNTRUSTED);
    await broker.put("knowing", "b.txt");
    expect(await broker.stateAfter("edit_file", { path: "b.txt", old: "guess", new: "" })).toEqual(SECRET);
  });

  test("when callers write and search for themselves", async () => {
    const broker = await start();
    await broker.decide("fs.put", { path: "sub/a.txt" }, { session: "poisoned" });
    expect(await broker.stateAfter("search", { path: "." }, "decide")).toEqual(UNTRUSTED);
    expect(await broker.stateAfter("search", { path: "su" }, "decide")).toEqual(TRUSTED);
  });

  test("to a read that was decided before the write and saw it all the same", async () => {
    const broker = await start();
    for (let at = 0; at < 200; at++) broker.write(`bulk/${at}/a`, "");
    await broker.put("clean", "bulk/zz", "");
    const racing = await Promise.all([
      broker.fresh("search", { path: "bulk", pattern: "planted" }),
      broker.fresh("read_file", { path: "bulk/zz" }),
      broker.put("poisoned", "bulk/zz"),
    ]);
    expect(racing.slice(0, 2).map(({ state }) => state)).toEqual([UNTRUSTED, UNTRUSTED]);
  });

  test("past the repair of a damaged log", async () => {
    const broker = await start();
    await broker.put("poisoned", "a.txt");
    await broker.stop();
    discardSnapshot(broker.home.audit);
    writeFileSync(broker.segments()[0], readFileSync(broker.segments()[0]).subarray(5));
    await repairLog(broker.home);
    await broker.start();
    expect(await broker.stateAfter("read_file", { path: "a.txt" })).toEqual(UNTRUSTED);
  });
});

describe("law 5: sessions", () => {
  test("a child starts at its parent's label and raises it on return", async () => {
    const broker = await start();
    broker.write(".env", "KEY=1");
    const parent = { session: "poisoned", call: "d" };
    await broker.decide("delegate", { task: "look" }, { session: "poisoned", id: "d" });
    const child = await broker.agent.child(parent);
    expect(child.state).toEqual({ taint: "public", untrusted: true });
    await broker.call("read_file", { path: ".env" }, { session: child.session });
    await broker.restart();
    expect((await broker.agent.child(parent)).session).toBe(child.session);
    expect((await broker.agent.state("poisoned")).taint).toBe("public");
    expect(await broker.agent.report({ ...parent, content: "KEY=1" })).toEqual({
      taint: "secret",
      untrusted: true,
    });
  });

  test("a private key in a reported result makes the session secret, unless the model wrote it", async () => {
    const broker = await startBroker({ grants: '[[grant]]\nname = "t"\ntool = ["query", "delegate"]' });
    const content = JSON.stringify({ row: `-----BEGIN ${"PRIVATE"} KEY-----\n${"A".repeat(64)}` });
    for (const [tool, taint] of [
      ["query", "secret"],
      ["delegate", "public"],
    ]) {
      const { call } = await broker.decide(tool, {}, { session: tool });
      expect((await broker.agent.report({ session: tool, call, content })).taint).toBe(taint);
    }
  });

  test("only an allowed delegate call of that session starts a child", async () => {
    const broker = await start();
    await broker.decide("delegate", {}, { id: "d" });
    await broker.decide("read_file", { path: "clean.txt" }, { id: "r" });
    await expect(broker.agent.child({ session: "other", call: "d" })).rejects.toMatchObject({
      code: "not_found",
    });
    await expect(broker.agent.child({ session: "s", call: "r" })).rejects.toMatchObject({
      code: "invalid_request",
    });
  });

  test("a resumed session whose past is unknown starts secret and untrusted", async () => {
    const broker = await start();
    const input = { source: "transcript", label: { class: "public", untrusted: false } };
    await broker.agent.input({ ...input, session: "known" });
    await broker.restart();
    expect(await broker.agent.input({ ...input, session: "known", resumed: true })).toEqual({
      taint: "public",
      untrusted: false,
    });
    expect(await broker.agent.input({ ...input, session: "lost", resumed: true })).toEqual({
      taint: "secret",
      untrusted: true,
    });
  });
});
