import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GrantsFile, Settings } from "@boxmaker/bxcore";
import { parseToml } from "@boxmaker/servicekit";
import { expect, test } from "vitest";
import { makeProgram } from "../src/program.ts";
import { BX, makePlace } from "./harness.ts";
import { blocksOf, REPOSITORY } from "./library/project.ts";

const README = "../README.md";
const PAGES = [README, ...readdirSync(join(REPOSITORY, "docs")).filter((name) => name.endsWith(".md"))];

test("the README's commands do what their comments say", async () => {
  const place = makePlace({ files: { "README.md": "A shop.\n", ".env": "KEY=1\n" } });
  await place.bx("init");
  const block = blocksOf(README, "sh").find((code) => code.startsWith("bx call"));
  const ran = block
    .trim()
    .split("\n")
    .map((line) => {
      // Should a fetch ever be let through, it goes nowhere.
      const script = `bx() { "$0" "$BX" "$@"; }; ${line.replace("example.com", "example.invalid")}`;
      const options = { cwd: place.workspace, env: { ...place.env, BX }, encoding: "utf8" };
      const { status, stdout, stderr } = spawnSync("sh", ["-c", script, process.execPath], options);
      return [status, stdout + stderr];
    });
  expect(ran).toEqual([
    [0, expect.stringContaining("A shop.")],
    [4, expect.stringContaining("bx approve")],
    [0, expect.stringContaining("example.invalid")],
    [0, expect.stringContaining("KEY=1")],
    [3, expect.stringContaining("taint_too_high")],
    [0, expect.stringMatching(/private.*secret/s)],
    [0, expect.stringContaining("events")],
  ]);
});

test("the README's grant does what its comments say", async () => {
  const reads =
    '[[grant]]\nname = "read"\ntool = "read_file"\npaths = ["$WS"]\nresult = { untrusted = false }\n';
  const place = makePlace({ grants: reads + blocksOf(README, "toml")[0] });
  const fetch = async () => (await place.decide("fetch", { url: "https://docs.example.com/" })).code;
  expect([await fetch(), await fetch()]).toEqual([0, 4]);
  await place.decide("read_file", { path: ".env" });
  expect(await fetch()).toBe(3);
});

test("every example of grants or settings fits its schema", async () => {
  const blocks = PAGES.flatMap((page) => blocksOf(page, "toml").map((text) => [page, text]));
  const problems = [];
  for (const [page, text] of blocks.filter(([, text]) => !text.includes("[[case]]"))) {
    const schema = /^\[\[(grant|cap)\]\]/m.test(text) ? GrantsFile : Settings;
    problems.push(...((await parseToml(page, text, schema)).problems ?? []));
  }
  expect(blocks.length).toBeGreaterThan(10);
  expect(problems).toEqual([]);
});

test("every command and option that a page names exists", async () => {
  const program = await makeProgram();
  function isUnknown(usage) {
    const words = usage
      .split(/ -- | #| \| /)[0]
      .split(/\s+/)
      .slice(1);
    let command = program;
    for (const word of words) {
      const child = command.commands.find((one) => word.split("\\|").includes(one.name()));
      if (child) command = child;
      else if (
        command.commands.length > 0 &&
        command.registeredArguments.length === 0 &&
        /^[a-z]+$/.test(word)
      )
        return word !== "help";
      else break;
    }
    const flags = command
      .createHelp()
      .visibleOptions(command)
      .map(({ long }) => long);
    return (words.join(" ").match(/(?<![\w-])--[a-z-]+/g) ?? []).some((flag) => !flags.includes(flag));
  }
  const named = PAGES.flatMap((page) => {
    const text = readFileSync(join(REPOSITORY, "docs", page), "utf8");
    const lines = blocksOf(page, "sh").flatMap((code) => code.match(/^bx .*/gm) ?? []);
    return [...lines, ...(text.match(/(?<=`)bx [^`]+(?=`)/g) ?? [])].map((usage) => ({ page, usage }));
  });
  expect(named.length).toBeGreaterThan(100);
  expect(["bx nothing", "bx log --nothing", "bx session nothing"].every(isUnknown)).toBe(true);
  expect(named.filter(({ usage }) => isUnknown(usage))).toEqual([]);
});
