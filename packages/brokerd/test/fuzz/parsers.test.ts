import * as fc from "fast-check";
import { minimatch } from "minimatch";
import { expect, test } from "vitest";
import { spellingsOf } from "../../src/calls/spellings.ts";
import { globSteps, pathPattern } from "../../src/policy/glob.ts";
import { PatternTree } from "../../src/policy/pattern-tree.ts";
import { Routes, readRoute } from "../../src/policy/route.ts";
import { addressesIn, tokensOf } from "../../src/policy/tokens.ts";
import { parseConfig } from "../../src/sandbox/view/git-files.ts";
import { replaceText } from "../../src/tools/text/replace.ts";
import { holds, textOf } from "./runs.ts";

function matches(glob, segments) {
  const tree = new PatternTree();
  for (const steps of globSteps(glob)) tree.add(steps, true);
  return tree.find(segments).length > 0;
}

test("the automaton matches what minimatch does", async () => {
  const part = fc.oneof(
    fc.constant("**"),
    textOf(["a", "b", "*", "?", "[ab]", "[!a]", "{a,ab}", "\\*", "é"], 1, 3),
  );
  const path = fc.array(textOf("ab*é", 1, 3), { minLength: 1, maxLength: 3 });
  await holds(fc.array(part, { minLength: 1, maxLength: 3 }), path, (parts, segments) => {
    const glob = `/${parts.join("/")}/end`;
    expect(matches(glob, [...segments, "end"])).toBe(
      minimatch(`/${segments.join("/")}/end`, glob, { dot: true }),
    );
  });
});

test("a path's own pattern matches that path and no other", async () => {
  const name = textOf("a*?[]{},\\!#()+@|^$ -\n", 1, 6);
  await holds(name, name, (one, other) => {
    expect(matches(pathPattern(`/${one}`), [one])).toBe(true);
    expect(matches(pathPattern(`/${one}`), [other])).toBe(one === other);
  });
});

test("no spelling of a way up opens a route beside the granted one", async () => {
  const routes = new Routes([{ method: "GET", path: "/docs/**" }]);
  const dot = fc.constantFrom(".", "%2e", "%2E", "%252e");
  const slash = fc.constantFrom("/", "//", "%2f", "%5C", "%252F", ";x/");
  await holds(dot, dot, slash, textOf(["a", "%", "%ff", ";", "/", "%00"]), (one, two, between, rest) => {
    const { pathname } = new URL(`https://a.example/docs/${one}${two}${between}admin${rest}`);
    expect(routes.fit(readRoute("GET", pathname))).not.toBe("every");
  });
});

test("an address is found in any text around it, and white space parts its tokens", async () => {
  const noise = textOf([
    ..."a.@/:'(例。 \n\u0301\ud800",
    "%",
    "%2",
    "&#",
    "&#x110000;",
    "&#99999999999999999999;",
  ]);
  await holds(noise, noise, (before, after) => {
    const text = `${before} bob@example.com ${after}`;
    expect([...addressesIn(text)]).toContain("bob@example.com");
    expect(tokensOf(text)).toEqual([...tokensOf(before), "bob@example.com", ...tokensOf(after)]);
  });
});

test("a number's spelling is found beside any JSON, and plain JSON has none", async () => {
  await holds(fc.jsonValue(), (value) => {
    const other = JSON.stringify(value);
    expect(spellingsOf(`{"arguments":{"x":${other}}}`)).toBeUndefined();
    const spelled = `{"arguments":{"x":${other},"n":1.50}}`;
    expect(Object.values(spellingsOf(spelled, JSON.parse(spelled)))).toEqual(["1.50"]);
  });
});

test("nesting is limited in a member that a later one replaces too", () => {
  const nested = (depth) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;
  expect(spellingsOf(`{"arguments":${nested(64)}}`)).toBeUndefined();
  expect(() => spellingsOf(`{"arguments":{"x":${nested(64)},"x":1}}`)).toThrow(/nests deeper/);
});

test("a git setting reads back as it was quoted, with either line end", async () => {
  await holds(textOf('a /#;"\\=[]é'), fc.constantFrom("\n", "\r\n"), (value, end) => {
    const text = ["\ufeff[Core]", `\thooksPath = "${value.replace(/["\\]/g, "\\$&")}" ; why`, ""].join(end);
    expect(parseConfig(text)).toMatchObject({ whole: true, settings: [{ name: "core.hookspath", value }] });
  });
});

test("an edit leaves every byte around it, whatever the encoding and the line ends", async () => {
  const around = textOf(["a", "\r", "\n", "\r\n", "\xef\xbb\xbf", "\xe9", "\xff", "\xc3\xa9", "\x1a", "\t "]);
  await holds(around, fc.constantFrom("\n", "\r\n"), around, (before, end, after) => {
    const file = (middle) => Buffer.from(before + middle + after, "latin1");
    const { content } = replaceText({ content: file(`X${end}Y`), old: "X\nY", new: "$&\nZ\n", all: false });
    expect(content).toEqual(file(`$&${end}Z${end}`));
  });
});
