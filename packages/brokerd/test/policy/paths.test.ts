import {
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startBroker } from "../harness.ts";

const grantOn = (path) => `
[[grant]]
name = "files"
tool = ["read_file", "list_dir", "search", "write_file", "edit_file"]
paths = ["${path}"]
result = { class = "private", untrusted = false }
`;
const write = (broker, path) => broker.call("write_file", { path, content: "x" });

describe("a folder grant is not widened", () => {
  test.each(["../shop2/a.txt", "sub/../../shop2/a.txt", "out/a.txt", "file-link", "dangling"])(
    "by %s",
    async (path) => {
      const broker = await startBroker({
        grants: grantOn("$WS"),
        files: { "../shop2/a.txt": "theirs", "sub/b": "" },
      });
      symlinkSync("../shop2", join(broker.workspace, "out"));
      symlinkSync("../shop2/a.txt", join(broker.workspace, "file-link"));
      symlinkSync("../shop2/new.txt", join(broker.workspace, "dangling"));
      expect((await broker.call("read_file", { path })).reason).toBe("no_grant");
      expect((await write(broker, path)).reason).toBe("no_grant");
      expect(readFileSync(join(broker.root, "shop2/a.txt"), "utf8")).toBe("theirs");
      expect(existsSync(join(broker.root, "shop2/new.txt"))).toBe(false);
    },
  );

  test("and no path tells whether a folder outside it exists", async () => {
    const broker = await startBroker({ grants: grantOn("$WS"), files: { "../there/a": "" } });
    for (const ask of [broker.decide, broker.call]) {
      for (const [tail, outcome] of [
        ["../shop/a", "allowed"],
        ["../a", "no_grant"],
        ["n".repeat(300), "no_grant"],
      ]) {
        for (const folder of ["there", "absent"]) {
          const reply = await ask("read_file", { path: `${broker.root}/${folder}/${tail}` });
          expect(reply.outcome === "denied" ? reply.reason : reply.outcome).toBe(outcome);
        }
      }
    }
  });

  test("by a path that its caller could read in two ways", async () => {
    const broker = await startBroker({ grants: grantOn("$WS"), files: { "../shop2/sub/a": "" } });
    symlinkSync("../shop2/sub", join(broker.workspace, "out"));
    expect((await broker.decide("read_file", { path: "out/../a.txt" })).reason).toBe("invalid_arguments");
  });
});

test("a grant that is written through a link covers the real folder", async () => {
  const broker = await startBroker({ files: { "a.txt": "text" } });
  symlinkSync("shop", join(broker.root, "link"));
  broker.setGrants(grantOn(join(broker.root, "link")));
  expect((await broker.call("read_file", { path: "a.txt" })).outcome).toBe("allowed");
});

test("a denial for reading binds every file tool", async () => {
  const deny = '[[grant]]\nname = "no"\ntool = "read_file"\npaths = ["**/hr"]\nmode = "deny"';
  const broker = await startBroker({ grants: grantOn("$WS") + deny, files: { "hr/pay.txt": "9" } });
  const path = "hr/pay.txt";
  const replies = [
    await broker.call("list_dir", { path: "hr" }),
    await broker.call("search", { path, pattern: "9" }),
    await broker.call("edit_file", { path, old: "9", new: "8" }),
    await write(broker, path),
  ];
  expect(replies.map(({ reason }) => reason)).toEqual(Array(4).fill("denied_by_grant"));
});

describe("credential files", () => {
  test.each([
    [".env.local", "secret"],
    ["deploy/id_ed25519", "secret"],
    ["tls/Server.KEY", "secret"],
    [".aws/config", "secret"],
    ["github_token.txt", "secret"],
    ["id_ed25519.pub", "private"],
    ["src/token/token.go", "private"],
    ["src/environment.ts", "private"],
  ])("reading %s makes the session %s", async (path, taint) => {
    const broker = await startBroker({ grants: grantOn("$WS"), files: { [path]: "x" } });
    expect((await broker.call("read_file", { path })).state.taint).toBe(taint);
  });

  test("what a credential's name leads to is secret by its own name too", async () => {
    const files = { "conf/dev": "hit", "dots/aws/config": "hit", ".netrc": "hit", "conf/other": "hit" };
    const broker = await startBroker({ grants: grantOn("$WS"), files });
    symlinkSync("conf/dev", join(broker.workspace, ".env"));
    symlinkSync("shop/dots/aws", join(broker.root, ".aws"));
    linkSync(join(broker.workspace, ".netrc"), join(broker.workspace, "conf/twin"));
    for (const [at, path] of ["conf/dev", "dots/aws/config", "conf/twin"].entries()) {
      expect((await broker.call("read_file", { path }, { session: `a${at}` })).state.taint).toBe("secret");
      expect((await broker.decide("read_file", { path }, { session: `b${at}` })).state.taint).toBe("secret");
    }
    const { result, state } = await broker.call("search", { path: ".", pattern: "hit" });
    expect([result.content.match(/\w+:1:hit/g), state.taint]).toEqual([["other:1:hit"], "private"]);
  });

  test("the temporary copy of a linked credential is named like one, for a sandbox goes by names", async () => {
    const broker = await startBroker({ grants: grantOn("$WS"), files: { dev: "A=1" } });
    symlinkSync("dev", join(broker.workspace, ".env"));
    const names = [];
    const watcher = watch(broker.workspace, (_, name) => names.push(name));
    onTestFinished(() => watcher.close());
    await write(broker, "dev");
    expect(
      await vi.waitUntil(() => names.find((name) => name.startsWith(".bx-")), { timeout: 30_000 }),
    ).toMatch(/\.env$/);
  });

  test("a link is secret by its own name and by its target's", async () => {
    const broker = await startBroker({ grants: grantOn("$WS"), files: { "plain.txt": "x", ".env": "x" } });
    symlinkSync("plain.txt", join(broker.workspace, ".env.dev"));
    symlinkSync(".env", join(broker.workspace, "harmless"));
    for (const path of [".env.dev", "harmless"]) {
      expect((await broker.call("read_file", { path }, { session: `s${path}` })).state.taint).toBe("secret");
    }
  });
});

describe("law 9: the agent cannot reach its own controls", () => {
  test("the home is closed to a grant on everything", async () => {
    const broker = await startBroker({ grants: grantOn("/") });
    symlinkSync(broker.home.root, join(broker.workspace, "link"));
    for (const path of [
      join(broker.home.grants, "test.toml"),
      "link/grants/new.toml",
      broker.home.adminSocket,
      "/proc/self/environ",
    ]) {
      expect((await broker.call("read_file", { path })).reason).toBe("protected_path");
      expect((await write(broker, path)).reason).toBe("protected_path");
    }
    const found = await broker.call("search", { path: broker.root, pattern: "grant" });
    expect([found.outcome, found.result.content.includes("test.toml")]).toEqual(["allowed", false]);
  });

  test.each([
    ".git/hooks/pre-commit",
    ".git/config",
    "sub/.git",
    ".claude/settings.local.json",
    ".mcp.json",
    ".vscode/tasks.json",
  ])("%s cannot be written", async (path) => {
    const broker = await startBroker({ grants: grantOn("$WS") });
    expect((await write(broker, path)).reason).toBe("protected_path");
    expect((await write(broker, ".gitignore")).outcome).toBe("allowed");
  });

  test("nor can what git's settings name, or what a protected name leads to", async () => {
    const files = {
      ".git/config": "[core]\nhooksPath = tools/hooks\n[include]\npath = ../shared.cfg",
      ".git/hooks/README": "",
      ".git/worktrees/w/commondir": "../..\n",
      ".claude/hooks/README": "",
      ".husky/_/h": "",
      "w/.git": "gitdir: ../.git/worktrees/w\n",
    };
    const broker = await startBroker({ grants: grantOn("$WS"), files });
    symlinkSync("../../lint.sh", join(broker.workspace, ".git/hooks/pre-commit"));
    symlinkSync("../agent.json", join(broker.workspace, ".claude/settings.json"));
    symlinkSync("../../guard.sh", join(broker.workspace, ".claude/hooks/guard"));
    symlinkSync("../AGENTS.md", join(broker.workspace, ".claude/CLAUDE.md"));
    symlinkSync("../check.sh", join(broker.workspace, ".husky/pre-push"));
    symlinkSync("shop/dots/bashrc", join(broker.root, ".bashrc"));
    for (const path of [
      "tools/hooks/pre-push",
      "w/tools/hooks/pre-push",
      "shared.cfg",
      "lint.sh",
      "agent.json",
      "guard.sh",
      "check.sh",
      "dots/bashrc",
    ])
      expect([path, (await write(broker, path)).reason]).toEqual([path, "protected_path"]);
    for (const path of ["tools/build.sh", "AGENTS.md"])
      expect((await write(broker, path)).outcome).toBe("allowed");
  });

  test("a grants file or a key that lives in the workspace is closed too", async () => {
    const settings = '[consult]\nurl = "http://127.0.0.1:1"\nmodel = "m"\nsecret_file = "$WS/api.txt"';
    const broker = await startBroker({ grants: grantOn("$WS"), settings, files: { "api.txt": "k" } });
    mkdirSync(join(broker.workspace, "policy"));
    writeFileSync(join(broker.workspace, "policy/team.toml"), "");
    symlinkSync(join(broker.workspace, "policy/team.toml"), join(broker.home.grants, "team.toml"));
    expect((await write(broker, "policy/team.toml")).reason).toBe("protected_path");
    expect((await broker.call("read_file", { path: "api.txt" })).reason).toBe("protected_path");
  });

  test("also when a file is later moved there with its text unchanged", async () => {
    const broker = await startBroker({ grants: grantOn("$WS") });
    expect((await write(broker, "a.txt")).outcome).toBe("allowed");
    renameSync(join(broker.home.grants, "test.toml"), join(broker.workspace, "mine.toml"));
    symlinkSync(join(broker.workspace, "mine.toml"), join(broker.home.grants, "test.toml"));
    expect((await write(broker, "mine.toml")).reason).toBe("protected_path");
  });
});
