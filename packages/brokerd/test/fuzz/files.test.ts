import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { CLEAN } from "@boxmaker/bxcore";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { listsPath } from "../../src/sandbox/view/git-index.ts";
import { occurrences } from "../../src/tools/text/occurrences.ts";
import { IgnoreRules } from "../../src/tools/tree/ignore-rules.ts";
import { compilePattern, requiredBytes } from "../../src/tools/tree/pattern.ts";
import { searchTree } from "../../src/tools/tree/search-tree.ts";
import { makeHome } from "../harness.ts";
import { holds, RUNS, textOf } from "./runs.ts";

const git = (cwd, ...args) =>
  execFileSync("git", args, {
    cwd,
    encoding: "utf8",
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" },
  });

test("an edit finds what a regular expression finds", async () => {
  await holds(textOf(["a", "a", "b", "\n", "\r\n", "\r"], 0, 30), textOf("aab\n", 1, 4), (text, old) => {
    const found = occurrences(Buffer.from(text), {
      bytes: Buffer.from(old),
      eitherEnd: true,
      overlapping: false,
    });
    const matches = text.matchAll(new RegExp(old.replaceAll("\n", "\r?\n"), "g"));
    expect([...found]).toEqual([...matches].map(({ 0: match, index }) => [index, index + match.length]));
  });
});

test("a search passes over no file that its pattern would match", async () => {
  const pattern = textOf([..."aab*?+|^$.-,", "{0}", "{0,1}", "\\b", "(a)", "[b]", "\\d"], 1, 4);
  await holds(
    pattern,
    fc.boolean(),
    fc.array(textOf("ab-,1", 0, 4), { minLength: 20 }),
    (pattern, literal, lines) => {
      fc.pre(literal || !/^[*?+{]|[*?+|^$}b][*?+{]/.test(pattern.replace(/(?<!\\)b/g, "a")));
      const required = requiredBytes({ pattern, literal }) ?? "";
      const expression = compilePattern({ pattern, literal });
      expect(lines.filter((line) => expression.test(line) && !Buffer.from(line).includes(required))).toEqual(
        [],
      );
    },
  );
});

test("a search leaves out the files that git ignores", async () => {
  const { workspace, write } = makeHome();
  const rule = fc.tuple(
    textOf("!", 0, 1),
    textOf("/", 0, 1),
    textOf(["a", "b", "*", "d/", "**/", "?"], 1, 2),
  );
  const rules = fc.array(
    rule.map((parts) => parts.join("")),
    { maxLength: 3 },
  );
  const cases = await fc.sample(fc.tuple(rules, rules), { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 10) });
  for (const [at, [outer, inner]] of cases.entries()) {
    for (const name of ["a", "ab", "d/a", "d/b", "d/d/a", "b/d/b"]) write(`${at}/${name}`, "hit");
    write(`${at}/.gitignore`, outer.join("\n"));
    write(`${at}/d/.gitignore`, inner.join("\r\n"));
  }
  git(workspace, "init", "-q");
  const kept = git(workspace, "ls-files", "-o", "--exclude-standard").split("\n");
  for (const [at, given] of cases.entries()) {
    const query = { path: `${workspace}/${at}`, pattern: "hit", limit: 9, secret: false };
    const { content } = await searchTree(query, async (paths) => paths.map(() => CLEAN));
    const found =
      content
        .replaceAll(`${workspace}/`, "")
        .match(/.*(?=:1:hit)/g)
        ?.filter(Boolean) ?? [];
    const wanted = kept.filter((name) => name.startsWith(`${at}/`) && !name.endsWith(".gitignore"));
    expect([given, found]).toEqual([given, wanted]);
  }
});

test("the rules of a folder and those above it are limited together", () => {
  const outer = new IgnoreRules("/a", "").withFile("/a", "x\n# why\n".repeat(1500));
  expect(outer.withFile("/a/b", "y\n".repeat(500)).ignores("/a/b/y")).toBe(true);
  expect(outer.withFile("/a/b", "y\n".repeat(501))).toBeUndefined();
});

test.each(["2", "4"])(
  "git's index of version %s is read, and a damaged one throws nothing",
  async (version) => {
    const names = ["a", "a.env", "dir/.env", `dir/${"é".repeat(100)}`, "z"];
    const { workspace } = makeHome({ files: Object.fromEntries(names.map((name) => [name, ""])) });
    git(workspace, "init", "-q");
    git(workspace, "update-index", "--index-version", version, "--add", ...names);
    const index = readFileSync(`${workspace}/.git/index`);
    expect(names.filter((name) => listsPath(index, name))).toEqual(names);
    await holds(fc.nat(index.length - 1), fc.nat(255), fc.nat(index.length), (at, byte, length) => {
      const damaged = Buffer.from(index).fill(byte, at, at + 1);
      expect(listsPath(damaged.subarray(0, length), "dir/.npmrc")).toBe(false);
    });
  },
);
