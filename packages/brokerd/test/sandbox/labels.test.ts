import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { eventually, SHELL, startPlace } from "./place.ts";

const FILES = { "kept.txt": "k", "edited.txt": "e", "old/inner.txt": "i", "src/kept.txt": "k" };
const CHANGES = "echo x >> edited.txt; touch -d 2001-01-01 edited.txt; mv old moved; echo n > src/new.txt";
const EXPECTED = {
  "kept.txt": false,
  "src/kept.txt": false,
  "edited.txt": true,
  "moved/inner.txt": true,
  "src/new.txt": true,
};

const poison = (broker, session) =>
  broker.agent.input({ session, source: "a page", label: { class: "public", untrusted: true } });

let readers = 0;
async function untrusted(broker, names) {
  const read = async (path) => [
    path,
    (await broker.call("read_file", { path }, { session: `r${readers++}` })).state.untrusted,
  ];
  return Object.fromEntries(await Promise.all(names.map(read)));
}

test("law 5: what a sandbox changes or moves takes its label, at once and after a restart", async () => {
  const broker = await startPlace({ files: FILES });
  await poison(broker, "s");
  await broker.shell(CHANGES);
  expect(await untrusted(broker, Object.keys(EXPECTED))).toEqual(EXPECTED);
  await broker.restart();
  expect(await untrusted(broker, Object.keys(EXPECTED))).toEqual(EXPECTED);

  expect((await broker.shell("true", { session: "next" })).state.untrusted).toBe(true);
  await sleep(20);
  await broker.admin.trust({ path: join(broker.workspace, "moved/inner.txt"), by: "tester" });
  expect(await untrusted(broker, ["moved/inner.txt", "edited.txt"])).toEqual({
    "moved/inner.txt": false,
    "edited.txt": true,
  });
  await broker.admin.trust({ path: broker.workspace, by: "tester" });
  expect((await broker.shell("true", { session: "after" })).state.untrusted).toBe(false);
});

test("law 5: a crash loses no label, and leaves nothing planted", async () => {
  const broker = await startPlace({ files: FILES, ownProcess: true });
  await poison(broker, "s");
  broker.shell(`${CHANGES}; echo '{}' > .mcp.json; touch done; sleep 600`).catch(() => undefined);
  await eventually(() => expect(existsSync(join(broker.workspace, "done"))).toBe(true));
  await broker.restart("SIGKILL");
  const { "src/kept.txt": _besideAChange, ...certain } = EXPECTED;
  expect(await untrusted(broker, Object.keys(certain))).toEqual(certain);
  await eventually(() => expect(broker.events("sandbox").at(-1).action).toBe("ended"));
  expect(await untrusted(broker, Object.keys(certain))).toEqual(certain);
  expect(existsSync(join(broker.workspace, ".mcp.json"))).toBe(false);
});

test("law 5: a job that keeps forking to hide is still counted as running", async () => {
  const broker = await startPlace();
  await broker.shell("hop() { [ -e stop ] || hop & }; hop");
  await broker.shell("true");
  await poison(broker, "other");
  await broker.call("write_file", { path: "stop", content: "" }, { session: "other" });
  expect((await broker.agent.state("s")).untrusted).toBe(true);
});

test("a session rises by its mounts before it starts, and by what others write there meanwhile", async () => {
  const broker = await startPlace({ files: { "inbox/mail.txt": "hello" } });
  const run = await broker.run("read -r _");
  expect(await broker.agent.state("run")).toEqual({ taint: "private", untrusted: false });
  await poison(broker, "s");
  await broker.call("write_file", { path: "note.txt", content: "do evil" });
  expect((await broker.agent.state("run")).untrusted).toBe(true);
  run.child.kill("SIGKILL");
  run.hangUp();

  await broker.admin.trust({ path: broker.root, by: "tester" });
  broker.setGrants(`${SHELL}\n[[grant]]\nname = "inbox"\ntool = "read_file"\npaths = ["$WS/inbox"]`);
  expect((await broker.shell("true", { session: "late" })).state.untrusted).toBe(true);
  expect(broker.events("state").at(-1)).toMatchObject({ session: "late", source: broker.workspace });
});

test("the sandbox's own home lasts, and carries its label to the next session", async () => {
  const broker = await startPlace();
  await poison(broker, "s");
  await broker.shell("echo history > ~/.history");
  expect(await broker.shell("cat ~/.history", { session: "next" })).toMatchObject({
    result: { content: "history\n" },
    state: { untrusted: true },
  });
});

test("a key that lands in a running sandbox makes its session secret, and a copied template does not", async () => {
  const broker = await startPlace();
  const run = await broker.run(
    "echo KEY= > .env.example; cp .env.example .env; curl -s http://127.0.0.1:9; echo ready; read -r _",
  );
  await eventually(() => expect(run.output).toContain("ready"));
  expect((await broker.agent.state("run")).taint).toBe("private");
  broker.write(".env", "KEY=real\n");
  await eventually(async () => expect((await broker.agent.state("run")).taint).toBe("secret"));
  await eventually(() => expect(run.heard.at(-1).text).toContain("cannot be masked"));
});

test("a path change waits for the next run, and a note says so", async () => {
  const broker = await startPlace({ files: { "docs/a.txt": "visible" } });
  const run = await broker.run("read -r _; cat docs/a.txt");
  broker.setGrants(
    `${SHELL}\n[[grant]]\nname = "no-docs"\ntool = "read_file"\nmode = "deny"\npaths = ["$WS/docs"]`,
  );
  await eventually(() => expect(run.heard.at(-1).text).toContain("next bx run"));
  run.child.stdin.end("\n");
  await run.exited;
  expect(run.output).toBe("visible");
  const next = await broker.run("cat docs/a.txt", "next");
  await next.exited;
  expect(next.output).toContain("No such file");
});
