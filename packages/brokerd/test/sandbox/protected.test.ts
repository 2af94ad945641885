import { execSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { eventually, startPlace } from "./place.ts";

const onHost = (broker, script) => execSync(script, { cwd: broker.workspace, encoding: "utf8" });

test("law 9: a save on the host opens no protected file to a command, and one at rest stays", async () => {
  const broker = await startPlace({ files: { ".mcp.json": "one" } });
  onHost(broker, "git init -q");
  await broker.shell("true");
  onHost(broker, "git config core.pager less; git config core.pager more; sed -i s/one/two/ .mcp.json");
  const running = broker.output(
    "touch ready; until [ -e go ]; do sleep 0.02; done; git config core.fsmonitor evil; echo evil >> .mcp.json",
  );
  await eventually(() => expect(existsSync(join(broker.workspace, "ready"))).toBe(true));
  onHost(broker, "git config user.name Ana; sed -i s/x/x/ .mcp.json; touch go");
  expect(await running).toMatch(/undone and kept as \S+\.git\/config\.set-aside/);
  expect(onHost(broker, "git config user.name; git config core.pager; cat .mcp.json")).toBe("Ana\nmore\ntwo");
  expect(onHost(broker, "cat .git/config")).not.toContain("evil");

  const cloned = await broker.output(
    `git init -q /tmp/r; cd /tmp/r; mkdir .claude; touch a .claude/settings.json; git add .
    git -c user.name=A -c user.email=a@b.test commit -qm one; cd - && git clone -q /tmp/r sub && echo cloned`,
  );
  expect(cloned).toMatch(/cloned.*sub\/\.claude\.set-aside/s);
  expect(onHost(broker, "ls -A sub").split("\n").sort()).toEqual(["", ".claude.set-aside", ".git", "a"]);
});

test("tokens in a repository's configuration are masked, and git still works", async () => {
  const broker = await startPlace();
  onHost(
    broker,
    `git init -q; git remote add a https://ana:hunter@git.test/a; git remote add b https://hunter${"2".repeat(30)}@git.test/b
    git remote add c https://ana@git.test/c; git remote add d ssh://git@git.test:22/d
    git config include.path more; git config -f .git/more http.extraHeader 'Authorization: basic hunter'; git config hub.token hunter
    cp .git/config .git/config.set-aside`,
  );
  const output = await broker.output(
    "git config --local --includes -l; git status -sb; cat .git/config* .git/more; echo >> .git/config",
  );
  expect(output).not.toContain("hunter");
  for (const part of [
    "@git.test/a",
    "https://ana@git.test/c",
    "ssh://git@git.test:22/d",
    "No commits yet",
    "Read-only",
    "[[credential]]",
  ])
    expect(output).toContain(part);
  expect(onHost(broker, "git config hub.token")).toBe("hunter\n");
});

test("after a crash, what the person changes later stays, and they hear what was moved", async () => {
  const broker = await startPlace({ files: { ".vscode/a": "" }, ownProcess: true });
  onHost(broker, "git init -q");
  await broker.shell("sleep 600 &");
  const { pid } = await broker.admin.status();
  process.kill(pid, "SIGSTOP");
  broker.write(".mcp.json", "{}");
  process.kill(pid, "SIGKILL");
  await eventually(() => expect(readdirSync(broker.home.run).join()).toContain(".ended"));
  await sleep(100);
  onHost(broker, "git config core.pager less; touch .vscode/b");
  await broker.restart("SIGKILL");
  const run = await broker.run("true");
  await eventually(() => expect(JSON.stringify(run.heard)).toContain(".mcp.json.set-aside"));
  expect(onHost(broker, "git config core.pager; ls .vscode")).toBe("less\na\nb\n");
});
