import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Ajv } from "ajv";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";
import { bxLine, onTerminal } from "../pty.ts";

const EXAMPLE = join(import.meta.dirname, "../../../../examples/policy");
const GRANTS = ["--grants", join(EXAMPLE, "grants")];
const CASES = readFileSync(join(EXAMPLE, "tests/support.toml"), "utf8");

test("the example passes, also as another editor saves it, and makes no home", async () => {
  const place = makePlace();
  const saved = place.write(
    "CASES.TOML",
    `\ufeff${CASES.replaceAll("\n", "\r\n").replaceAll('expect = "allowed"', 'Expect = "Allowed"')}`,
  );
  const { code, stdout } = await place.bx(
    "policy",
    "test",
    join(EXAMPLE, "tests"),
    dirname(saved),
    ...GRANTS,
  );
  expect([code, stdout]).toEqual([0, expect.stringContaining("6 cases: 6 passed")]);
  expect(existsSync(place.home.root)).toBe(false);
});

test("a wrong or empty case fails, by line and key", async () => {
  const one = (step) => `[[case]]\nname = "n"\n[[case.step]]\n${step}\n`;
  const files = {
    "t/a.toml": one('call = "mail.send"\nexpect = "denied"'),
    "t/b.toml": one('call = "mail.send"\nexpect = "allowed"\nstate = { untrusted = false }'),
    "t/c.toml": one('approve = true\nexpect = "allowed"'),
    "t/d.toml": one('call = "mail.send"\nexpcet = "allowed"'),
    "t/e.toml": one('say = "hello"'),
    "t/f.toml": "",
    "none/readme.md": "",
  };
  const place = makePlace({ files });
  const { code, json } = await place.bx("policy", "test", "t", ...GRANTS, "--json");
  const found = [...json.cases.flatMap(({ failures }) => failures), ...json.problems];
  expect([code, ...found.map(({ file, line, key }) => `${file} ${line} ${key}`)]).toEqual([
    1,
    "t/a.toml 5 case.step.expect",
    "t/b.toml 6 case.step.state.untrusted",
    "t/c.toml 4 case.step.approve",
    "t/d.toml 5 case.step.expcet",
    "t/e.toml 2 case.name",
    "t/f.toml undefined case",
  ]);
  expect((await place.bx("policy", "test", "none", ...GRANTS)).code).toBe(1);
  expect((await place.bx("policy", "test", "missing", ...GRANTS)).code).toBe(2);
});

test("replay and suggest need no broker, escape the agent's text, and write only on a yes", async () => {
  const place = makePlace({
    grants: "",
    files: { "draft/a.toml": '[[grant]]\nname = "all"\ntool = "read_file"' },
  });
  await place.decide("read_file", { path: "a\u202eb" });
  await place.bx("down");
  const replayed = await place.bx("policy", "replay", "draft");
  expect(replayed.stdout).toMatch(/^Newly passes.*a\\u202eb.*never ran.*1 change/s);
  expect((await place.bx("policy", "suggest")).stdout).toMatch(
    /^\+# ONLY EVER DENIED.*a\\U0000202eb.*Nothing was written/ms,
  );
  for (const [keys, files] of [
    ["\n", 1],
    ["\u0004", 1],
    ["y\n", 2],
  ]) {
    const terminal = onTerminal(place, bxLine("policy", "suggest"));
    await terminal.shows("[y/N]");
    terminal.type(keys);
    expect([await terminal.done, readdirSync(place.home.grants).length]).toEqual([0, files]);
  }
  expect((await place.bx("policy", "suggest", "--write", "--json")).json).toMatchObject({
    suggestions: [],
    written: false,
  });
  expect(existsSync(place.home.agentSocket)).toBe(false);
});

test("bx init's files fit the schemas that they point at, and bad files do not", async () => {
  const place = makePlace({ files: { "package.json": "{}" } });
  const { json } = await place.bx("init", "--json");
  const fits = (schema, text) =>
    new Ajv({ strict: false }).validate(schema, JSON.parse(JSON.stringify(parse(text))));
  for (const { file } of [...json.files, ...json.hosts]) {
    const text = readFileSync(file, "utf8");
    const schema = JSON.parse(readFileSync(join(dirname(file), /^#:schema (.*)/.exec(text)[1]), "utf8"));
    expect(fits(schema, text), file).toBe(true);
  }
  const named = '[[grant]]\nname = "a"\n';
  const samples = {
    grants: [
      [
        readFileSync(join(EXAMPLE, "grants/support.toml"), "utf8"),
        `${named}tool = ["a", "b"]\nexpires = 2030-01-01T00:00:00Z`,
      ],
      [named, `${named}tool = []`, `${named}tool = "a"\nmode = "maybe"`, `${named}tool = "a"\npath = "/a"`],
    ],
    settings: [['[model]\nurl = "http://a.test"\nmodel = "m"'], ['[model]\nmodel = "m"', "[modle]"]],
    tests: [[CASES], ["", CASES.replace('"pending"', '"waits"')]],
  };
  for (const [kind, [good, bad]] of Object.entries(samples)) {
    const schema = (await place.bx("policy", "schema", kind)).json;
    expect(
      [...good, ...bad].map((text) => fits(schema, text)),
      kind,
    ).toEqual([...good.map(() => true), ...bad.map(() => false)]);
  }
  const { stdout } = await place.bx("policy", "check");
  expect(stdout).toMatch(/^note .*registry\.npmjs\.org.*"read-shop-/);
  expect(stdout).not.toContain("warning");
});

test("bash completes commands, options and choices", async () => {
  const place = makePlace();
  const { stdout: script, stderr } = await place.bx("completions", "bash");
  expect(stderr).toBe("");
  const complete = (line) =>
    execFileSync(
      "bash",
      [
        "-c",
        `${script}\nCOMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _bx; echo "\${COMPREPLY[*]}"`,
        "bash",
        ...line.split(" "),
      ],
      { encoding: "utf8" },
    ).trim();
  const lines = [
    "bx pol",
    "bx policy re",
    "bx policy suggest --w",
    "bx completions z",
    "bx policy replay --log ",
    "bx run -- git --",
  ];
  expect(lines.map(complete)).toEqual(["policy", "replay", "--write", "zsh", "", ""]);
  expect((await place.bx("completions", "csh")).code).toBe(2);
});
