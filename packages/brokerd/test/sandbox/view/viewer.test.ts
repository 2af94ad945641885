import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { PRIVATE, workspace } from "./workspace.ts";

const SECRET = { class: "secret", untrusted: false };
const UNTRUSTED = { class: "private", untrusted: true };

test("credentials, sealed places, sockets and what grants keep out are hidden", async () => {
  const { ws, sh, look, short } = workspace(
    [".env", ".aws/a", "bx/log", "no/a", "ask.md", "hr/a", "real", "src/token/a", "node_modules/p/ca.pem"],
    (ws) => [
      { tool: "read_file", paths: [`${ws}/no/**`, `${ws}/gone`], mode: "deny" },
      { tool: "read_file", paths: [`${ws}/ask.md`], mode: "ask" },
      { tool: "read_file", paths: [`${ws}/hr`], result: SECRET },
    ],
    (ws) => ({ sealed: [`${ws}/bx`] }),
  );
  sh("ln -s real .env.local; ln -s gone .env.old");
  await using server = createServer().listen(`${ws}/s`);
  await once(server, "listening");
  const view = await look();
  expect(short(view.hidden)).toEqual([".aws", ".env", "ask.md", "bx", "hr", "no", "real", "s"]);
  expect(view.label).toEqual(PRIVATE);
  expect(short([...view.folders.keys()])).toEqual(["", "src", "src/token"]);
  const secret = await look({ class: "secret" });
  expect([short(secret.hidden), secret.label]).toEqual([["ask.md", "bx", "no", "s"], SECRET]);
});

test("a denial reaches into installed packages", async () => {
  const { look, short } = workspace(["node_modules/p/a.db", "node_modules/p/ca.pem"], (ws) => [
    { tool: "read_file", paths: [`${ws}/**/*.db`], mode: "deny" },
  ]);
  const view = await look();
  expect([short(view.hidden), view.folders.size]).toEqual([["node_modules/p/a.db"], 1]);
});

test("another project under a readable folder is hidden", async () => {
  const { ws, look, short } = workspace(["../code/other/a", "../code/notes"], (ws) => [
    { tool: "shell", paths: [ws.replace(/ws$/, "code/other")] },
  ]);
  const view = await look({ roots: { writable: [ws], readable: [ws.replace(/ws$/, "code")] } });
  expect(short(view.hidden)).toEqual(["../code/other"]);
});

test("stored labels hide what is above the class and label the rest", async () => {
  const { top, ws, look, short } = workspace(["a", "d/b"]);
  const seen = async (...stored) => {
    const view = await look({ stored });
    return [short(view.hidden), view.label];
  };
  const inHidden = { path: `${ws}/d/b`, label: UNTRUSTED };
  expect(await seen({ path: `${ws}/d`, tree: true, label: SECRET }, inHidden)).toEqual([["d"], PRIVATE]);
  expect(await seen(inHidden)).toEqual([[], UNTRUSTED]);
  expect(await seen({ path: `${ws}/gone`, label: UNTRUSTED })).toEqual([[], PRIVATE]);
  expect(await seen({ path: top, tree: true, label: UNTRUSTED })).toEqual([[], UNTRUSTED]);
  expect((await seen({ path: top, tree: true, label: SECRET }))[0]).toEqual([""]);
});

test("what runs later is read-only, with all that git and links lead to", async () => {
  const { sh, look, short } = workspace(
    [
      ".vscode/a",
      "p/.mcp.json",
      "tools/claude/a",
      "ci/a",
      "team.cfg",
      "hk/a",
      "script",
      "dots/fish/a",
      "bin/a",
    ],
    (ws) => [
      { tool: "write_file", paths: [`${ws}/ci`], mode: "ask" },
      { tool: "shell", paths: [ws], mode: "ask" },
    ],
    (ws) => ({ readOnly: [`${ws}/bin`] }),
  );
  sh(`git init -q --template=; git commit -qm one --allow-empty; git branch fix-token; git worktree add -q wt
    git config include.path ../team.cfg; printf '[core]\\nhooksPath = "hk" # ours\\n' > team.cfg
    ln -s tools/claude .claude; ln -s ../script hk/pre-commit; ln -s dots .config`);
  const view = await look();
  const git = [
    ".git/config",
    ".git/hooks",
    ".git/worktrees/wt/commondir",
    ".git/worktrees/wt/gitdir",
    "wt/.git",
  ];
  const led = ["team.cfg", "hk", "script", "tools/claude", "dots/fish"];
  expect(short(view.readOnly)).toEqual([...git, ...led, ".vscode", "p/.mcp.json", "ci", "bin"].sort());
  expect(view.hidden).toEqual([]);
});

test("a credential's name does not hide what git has, unless it is a live .env", async () => {
  const { sh, write, look, short } = workspace([".env", ".env.example", "t/key.pem"]);
  sh("git init -q; git add -A");
  write(".npmrc", "//r.test/:_authToken=abcdefgh");
  expect(short((await look()).hidden)).toEqual([".env", ".npmrc"]);
  write("t/key.pem", "a real key");
  expect(short((await look()).hidden)).toEqual([".env", ".npmrc", "t/key.pem"]);
  sh("git add -A");
  expect(short((await look()).hidden)).toEqual([".env"]);
});

test("the view stays one object until it differs, however soon that is", async () => {
  const { write, look } = workspace(["src/a"]);
  const first = await look();
  write("src/b");
  expect(await look()).toBe(first);
  for (let count = 1; count <= 30; count++) {
    write(`src/${count}.pem`);
    expect((await look()).hidden).toHaveLength(count);
  }
});

test("too many masks with their folders, and a cancelled look, are refused", async () => {
  const { look } = workspace(Array.from({ length: 1351 }, (_, at) => `${at}/a.pem`));
  await expect(look()).rejects.toMatchObject({ code: "too_large" });
  expect((await look({ guarding: true })).hidden).toHaveLength(1351);
  await expect(look({ signal: AbortSignal.abort() })).rejects.toMatchObject({ name: "AbortError" });
});

test.each(["sha1 2", "sha1 4", "sha256 3"])(
  "ordinary edits mask nothing that git tracks (%s)",
  async (form) => {
    const [hash, version] = form.split(" ");
    const { sh, write, look, short } = workspace([".npmrc", "a/.env.example", "a/design-token.json", "a/.e"]);
    sh(`git init -q --object-format=${hash}; git add -A; git update-index --index-version ${version}`);
    write(".npmrc", "save-exact=true\n//r.test/:_authToken=$" + "{NPM_TOKEN}\n");
    write("a/.env.example", "NEW_KEY=fill-me-in");
    write("a/design-token.json", '{"red": "#ff0000"}');
    write(".env.example");
    expect(short((await look()).hidden)).toEqual([".env.example"]);
    write("a/design-token.json", '{"token": "hunter2"}');
    write(".npmrc", "# //r.test/:_authToken=abcdefgh");
    expect(short((await look()).hidden)).toEqual([".env.example", ".npmrc", "a/design-token.json"]);
  },
);

test("a masked file's other names are masked, wherever they move", async () => {
  const { sh, look, short } = workspace([".env", ".aws/credentials", "node_modules/p/a"]);
  await look();
  sh("ln .env notes.txt; ln .aws/credentials node_modules/p/b");
  expect(short((await look()).secondNames)).toEqual(["node_modules/p/b", "notes.txt"]);
  sh("mv notes.txt moved.txt");
  expect(short((await look()).hidden)).toEqual([".aws", ".env", "moved.txt", "node_modules/p/b"]);
});
