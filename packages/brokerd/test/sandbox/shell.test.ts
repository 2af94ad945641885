import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { eventually, SHELL, startPlace } from "./place.ts";

test("a command runs in the live workspace, and a failure or a time limit is told", async () => {
  const broker = await startPlace({ files: { "src/a.txt": "one\n" } });
  expect(await broker.shell("cat src/a.txt; echo two > b.txt")).toMatchObject({
    outcome: "allowed",
    result: { content: "one\n" },
    state: { taint: "private", untrusted: false },
  });
  expect(readdirSync(broker.workspace).sort()).toEqual(["b.txt", "src"]);
  expect((await broker.call("shell", { command: "ls", cwd: "src" })).result.content).toBe("a.txt\n");
  expect(await broker.shell("echo no >&2; exit 3")).toMatchObject({
    reason: "command_failed",
    result: { content: "no\n[Exit code 3.]" },
  });
  expect((await broker.call("shell", { command: "sleep 60", timeout: 1 })).reason).toBe("timed_out");
  expect(await broker.output("cat b.txt")).toBe("two\n");
  expect(await broker.admin.sandboxes()).toMatchObject([
    { kind: "shell", session: "s", writable: [broker.workspace] },
  ]);

  const elsewhere = await broker.output(`ls; cat ${broker.workspace}/b.txt`, { cwd: broker.root });
  expect(elsewhere).toMatch(/^two\n\[No grant covers/);
  expect((await broker.call("shell", { command: "ls", cwd: broker.root })).reason).toBe("no_grant");
});

test("a credential file that appears or is saved later is masked before the next command", async () => {
  const broker = await startPlace({ files: { ".env": "KEY=first" } });
  expect(await broker.output("cat .env; sleep 600 &")).not.toContain("first");
  renameSync(broker.write("draft", "KEY=second"), join(broker.workspace, ".env"));
  broker.write("id_rsa", "third key");
  const reply = await broker.shell("cat .env id_rsa; ls");
  expect(reply.result.content).toMatch(/id_rsa\n.*ended its background jobs/s);
  expect(reply.result.content).not.toMatch(/second|third/);
  expect(reply.state.taint).toBe("private");
});

test("law 9: a command cannot reach the home, or leave what would run outside", async () => {
  const broker = await startPlace();
  execFileSync("git", ["init", "-q", broker.workspace]);
  const output = await broker.output(
    `cat ${broker.home.grants}/test.toml; echo x > .git/hooks/pre-commit; echo '{}' > .mcp.json; echo /tmp > .git/commondir`,
  );
  expect(output).not.toContain("[[grant]]");
  expect(output).toContain(".mcp.json.set-aside");
  for (const name of [".git/hooks/pre-commit", ".mcp.json", ".git/commondir"])
    expect(existsSync(join(broker.workspace, name)), name).toBe(false);
  expect(broker.events("sandbox").flatMap(({ set_aside = [] }) => set_aside)).toHaveLength(2);
});

test("law 4: a grant that does not serve the session gives it no mount", async () => {
  const broker = await startPlace();
  const other = join(broker.root, "other");
  mkdirSync(other);
  broker.setGrants(
    `${SHELL}\n[[grant]]\nname = "wide"\ntool = "shell"\npaths = ["$WS", "${other}"]\nresult = { untrusted = false }`,
  );
  await broker.shell(`echo clean > ${other}/f`);
  await broker.agent.input({ session: "s", source: "a page", label: { class: "public", untrusted: true } });
  expect((await broker.shell(`echo tainted > ${other}/f`)).reason).toBe("command_failed");
  expect(readFileSync(join(other, "f"), "utf8")).toBe("clean\n");
});

test("the stop switch ends a sandbox with its background jobs", async () => {
  const broker = await startPlace();
  await broker.shell("sleep 600 &");
  await broker.admin.flip({ action: "stop", by: "tester" });
  await eventually(() => expect(broker.events("sandbox").at(-1).action).toBe("ended"));
  expect(await broker.admin.sandboxes()).toEqual([]);
});
