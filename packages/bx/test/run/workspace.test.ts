import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { eventually, makeWorkplace, SHELL_GRANT } from "./place.ts";

const COMMIT = "git -c user.name=A -c user.email=a@example.test commit -q --allow-empty -m one";
const onHost = (place, script) => execSync(script, { cwd: place.workspace, encoding: "utf8", stdio: "pipe" });

test("what the person writes right after a run is not the run's", async () => {
  const place = makeWorkplace();
  await place.bx("run", "-s", "s", "--", "touch", "theirs");
  writeFileSync(join(place.workspace, ".env"), "K=1");
  writeFileSync(join(place.workspace, "mine"), "");
  await eventually(async () =>
    expect((await place.bx("log", "--type", "sandbox")).stdout).toContain("ended"),
  );
  const log = (await place.bx("log", "--json")).stdout;
  expect(log).toContain(`${place.workspace}/theirs`);
  expect(log).not.toMatch(/secret|\/mine/);
});

test("a run that outlives the broker tells the next one when it died", async () => {
  const place = makeWorkplace();
  onHost(place, "git init -q");
  const run = place.start(["run", "--", "sh", "-c", "echo ready; sleep 600"]);
  await run.shows(/ready/);
  process.kill((await place.bx("status", "--json")).json.pid, "SIGKILL");
  await run.done;
  await sleep(100);
  onHost(place, "git config core.pager less");
  expect((await place.bx("run", "--", "git", "config", "core.pager")).stdout).toBe("less\n");
});

test("git pushes, switches and pulls without writing its config", async () => {
  const place = makeWorkplace();
  onHost(place, `git init -q -b main; ${COMMIT}; git init -q --bare far; git remote add origin "$PWD/far"`);
  onHost(place, "git push -qu origin main; git push -q origin main:theirs");
  const script =
    "git pull -q; git switch -q theirs; git pull -q origin theirs; git switch -qc new; git push -q";
  expect(await place.bx("run", "--", "sh", "-ec", script)).toMatchObject({ code: 0, stderr: "" });
  expect(onHost(place, "git -C far branch")).toContain("new");
  expect((await place.bx("run", "--", "git", "push", "-u", "origin", "new")).code).toBe(0);
});

test("a part of a repository and a linked worktree are told, with a fix that works", async () => {
  const place = makeWorkplace();
  onHost(place, `git init -q ..; ${COMMIT}`);
  expect((await place.bx("run", "--", "true")).stderr).toContain("only part of the repository");

  onHost(place, `rm -rf ../.git; git init -q ../main; cd ../main; ${COMMIT}; git worktree add -q "$OLDPWD"`);
  const main = join(place.workspace, "../main");
  expect((await place.bx("run", "--", "true")).stderr).toContain(`kept in ${main}. Add that`);
  place.setGrants(SHELL_GRANT.replace('"$WS"', `"$WS", "${main}"`));
  const script = `${COMMIT} && ! git config core.pager x && ! touch ${main}/.git/hooks/pre-commit`;
  expect((await place.bx("run", "--", "sh", "-c", script)).code).toBe(0);
  expect((await place.bx("init")).stdout).toContain(`kept in ${main}`);
});
