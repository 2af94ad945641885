import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Lookout } from "../../../src/sandbox/lookout.ts";
import { newlyExposed, setAside, setAsideBetween } from "../../../src/sandbox/view/guard.ts";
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
    git -C wt sparse-checkout set x; git submodule -q add "$PWD/copy" lib/sub
    mkdir -p app/node_modules/p/.vscode app/node_modules/p/.husky`,
  );
  expect(names).toEqual([]);
  expect(sh("git -C lib/sub log --format=%s; git -C wt log --format=%s")).toBe("one\none\n");
});

test.each([
  ["", "mkdir .vscode .ssh; touch .envrc", [".envrc", ".ssh", ".vscode"]],
  ["", "mkdir -p s/.claude; touch s/.claude/settings.json s/.envrc", ["s/.claude", "s/.envrc"]],
  ["", "mkdir s; ln -s ../a s/.mcp.json", ["s/.mcp.json"]],
  ["", "mkdir -p s/.git/hooks; touch s/.git/hooks/x", ["s/.git/hooks"]],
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

test("law 9: a protected file that has lost its mount is held to what it was", async () => {
  const { sh, look, short } = workspace([".envrc", "p/.mcp.json", ".vscode/a", ".idea/a", "gone/.mcp.json"]);
  sh(`git init -q; git config core.pager less; git config alias.q '!echo "q"'`);
  const started = await look();
  const lookout = new Lookout(started, Date.now(), []);
  const guarded = async () => short(Object.values(lookout.guard(await look())).flat());

  // Twice, which often brings the first inode back.
  sh("git config user.name B; git config user.name C; touch .idea/b; rm gone/.mcp.json");
  expect(short(newlyExposed(started, await look()).controls)).toEqual([".git/config"]);
  expect(await guarded()).toEqual([]);

  sh(`git config core.pager x; git config core.fsmonitor x; sed -i s/text/new/ .envrc p/.mcp.json
    rm -r .vscode; mkdir .vscode; touch .vscode/tasks.json`);
  const changed = [".envrc", ".git/config", ".vscode", "p/.mcp.json"];
  expect(await guarded()).toEqual(changed.map((name) => `${name}.set-aside`));
  expect(await guarded()).toEqual([]);
  expect(sh("git config user.name; git config core.pager; git q; ls .vscode")).toBe("C\nless\nq\na\n");
  expect(sh("cat .git/config")).not.toContain("fsmonitor");

  sh("echo more >> p/.mcp.json");
  const second = new Lookout(await look(), Date.now(), [lookout]);
  expect(await guarded()).toEqual(["p/.mcp.json.set-aside.2"]);
  expect(second.guard(await look()).changed).toEqual([]);
  expect(sh("cat p/.mcp.json")).toBe("text of p/.mcp.json");
});

test("law 9: below the top, only a repeat of the person's own protected file stays", async () => {
  const { sh, look, short } = workspace([".vscode/a", "p/.mcp.json"]);
  sh("ln -s p/x .bashrc; git init -q; git add .vscode p; git commit -qm one; touch .vscode/untracked");
  const lookout = new Lookout(await look(), Date.now(), []);
  const made = async (patient = false) => short(lookout.guard(await look(), patient).made);

  sh("git worktree add -q wt; git clone -q . copy");
  expect(await made()).toEqual([]);
  sh("touch wt/.vscode/tasks.json; echo more >> copy/p/.mcp.json; cp p/.mcp.json wt; cp -P .bashrc wt");
  const planted = ["copy/p/.mcp.json", "wt/.bashrc", "wt/.mcp.json", "wt/.vscode"];
  expect(await made()).toEqual(planted.map((name) => `${name}.set-aside`));

  // A checkout may finish first, but not past the last look.
  sh("touch copy/.git/index.lock; mkdir copy/.idea");
  expect(await made(true)).toEqual([]);
  expect(await made()).toEqual(["copy/.idea.set-aside"]);
});

test("a key that git is checking out is not yet an exposure", async () => {
  const { sh, write, look } = workspace();
  sh("git init -q; touch .git/index.lock");
  const lookout = new Lookout(await look(), Date.now(), []);
  write("test/key.pem");
  expect(lookout.exposure(await look(), Date.now(), true)).toBe("unsure");
  expect(lookout.exposure(await look(), Date.now(), false).path).toMatch(/key.pem$/);
});

test("after a crash, the change time tells what is new", async () => {
  const { ws, sh, look, short } = workspace([".vscode/a"]);
  sh("git init -q; git config core.pager less");
  const sinceMs = statSync(`${ws}/.git/config`).ctimeMs + 1;
  await sleep(30);
  sh("touch .mcp.json; git init -q d; git -C d config core.pager x; mkdir d/.idea");
  const diedMs = Date.now();
  await sleep(30);
  sh("git config core.pager more; touch .vscode/b");
  expect(short(setAsideBetween([ws], sinceMs, diedMs, await look()))).toEqual([
    ".mcp.json.set-aside",
    "d/.git/config.set-aside",
    "d/.idea.set-aside",
  ]);
});
