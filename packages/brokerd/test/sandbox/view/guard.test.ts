import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { newlyExposed, setAside, setAsideSince } from "../../../src/sandbox/view/guard.ts";
import { workspace } from "./workspace.ts";

/** What is set aside when `during` runs in a repository that `before` has prepared. */
async function after(before, during) {
  const space = workspace(["a"]);
  space.sh(`git init -q; git add a; git commit -qm one; ${before}`);
  const started = await space.look();
  space.sh(during);
  const names = space.short(setAside(started, await space.look()));
  expect(setAside(started, await space.look())).toEqual([]);
  return { ...space, names: names.map((name) => name.replace(/\.set-aside$/, "")) };
}

test("git's own work is left alone", async () => {
  const { names, sh } = await after(
    "",
    `git init -q new; git clone -q . copy; git clone -q --bare . bare; git worktree add -q wt
    git -C wt sparse-checkout set x; git submodule -q add "$PWD/copy" lib/sub; mkdir -p deep/.vscode`,
  );
  expect(names).toEqual([]);
  expect(sh("git -C lib/sub log --format=%s; git -C wt log --format=%s")).toBe("one\none\n");
});

test.each([
  ["", "mkdir .vscode .ssh; touch .envrc", [".envrc", ".ssh", ".vscode"]],
  ["touch .mcp.json.set-aside", "touch .mcp.json", [".mcp.json.set-aside.2"]],
  ["", "ln -s a .bashrc; mkdir -p d/git; ln -s d .config", [".bashrc", ".config"]],
  ["mkdir x y; ln -s x .claude", "rm .claude; ln -s y .claude", [".claude"]],
  ["mkdir x; ln -s x .claude", "rm .claude; mkdir .claude", [".claude"]],
  ["ln -s later .zshrc", "touch later", [".zshrc"]],
  ["", "echo ../x > .git/commondir", [".git/commondir"]],
  ["", "printf '[core]\\npager=x\\n' > .git/config.worktree", [".git/config.worktree"]],
  ["", "mkdir d; echo 'gitdir: ../node_modules/g' > d/.git", ["d/.git"]],
  ["", "mkdir d; ln -s ../.git d/.git; ln -s ../d .git/modules", [".git/modules", "d/.git"]],
  ["", "git init -q d/e; touch d/e/.git/hooks/pre-commit; chmod 500 d/e/.git", ["d/e/.git/hooks"]],
  ["", "git init -q --bare b; git -C b config core.pager x", ["b/config"]],
  ["", "git init -q d; git -C d remote add o ext::x", ["d/.git/config"]],
  ["", "git init -q d; git -C d config core.worktree ../..", ["d/.git/config"]],
  ["", "mv .git old; cp -r old .git; git config core.pager x", [".git/config"]],
  ["git config core.hooksPath hk; git config include.path ../inc", "mkdir hk; touch inc", ["hk", "inc"]],
])("after %j, %j is set aside", async (before, during, expected) => {
  expect((await after(before, during)).names).toEqual(expected);
});

test("a new repository keeps its harmless settings, and the whole config beside them", async () => {
  const { names, sh } = await after("", "git clone -q . d; echo '[core] fsmonitor = x' >> d/.git/config");
  expect(names).toEqual(["d/.git/config"]);
  expect(sh("cd d; git pull -q; git config -l")).not.toContain("fsmonitor");
  expect(sh("cat d/.git/config.set-aside")).toContain("fsmonitor");
});

test("what the host saves is reported as exposed, and stays", async () => {
  const { sh, look, short } = workspace([".envrc", ".mcp.json", ".vscode/a", "hk/a", "old.pem"]);
  sh("git init -q");
  const started = await look();
  sh(`git config core.hooksPath hk; touch .vscode/b new.pem
    for f in .envrc .mcp.json; do echo new > t; mv t $f; done`);
  const now = await look();
  const { secrets, controls } = newlyExposed(started, now);
  expect(short(secrets)).toEqual([".envrc", "new.pem"]);
  expect(short(controls)).toEqual([".git/config", ".mcp.json", "hk"]);
  expect(setAside(started, now)).toEqual([]);
});

test("after a crash, the change time tells what is new", async () => {
  const { ws, sh, look, short } = workspace([".vscode/a"]);
  sh("git init -q; git config core.pager less");
  const sinceMs = statSync(`${ws}/.git/config`).ctimeMs + 1;
  await sleep(30);
  sh("touch .mcp.json; git init -q d; git -C d config core.pager x");
  expect(short(setAsideSince([ws], sinceMs, await look()))).toEqual([
    ".mcp.json.set-aside",
    "d/.git/config.set-aside",
  ]);
});
