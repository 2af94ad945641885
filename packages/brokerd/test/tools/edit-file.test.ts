import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { replaceText } from "../../src/tools/text/replace.ts";
import { PRIVATE_KEY, startWithFiles } from "./fixtures.ts";

async function edit(content, args) {
  const broker = await startWithFiles();
  const path = broker.write("f", content);
  return { reply: await broker.call("edit_file", { path, ...args }), after: readFileSync(path) };
}

test.each([
  ["one match", "a b c", { old: "b", new: "é" }, "a é c"],
  ["every match", "aaa a", { old: "a", new: "bb", all: true }, "bbbbbb bb"],
  ["with $& as plain text", "a", { old: "a", new: "$& $1" }, "$& $1"],
  ["under a BOM", "\ufeffa", { old: "a", new: "b" }, "\ufeffb"],
  ["LF for CRLF", "a\r\nb\r\nc\r\n", { old: "\nb\n", new: "\nx\ny\n" }, "a\r\nx\r\ny\r\nc\r\n"],
  ["adding lines to CRLF", "a\r\nb\r\n", { old: "b", new: "b\nc" }, "a\r\nb\r\nc\r\n"],
  ["in mixed line ends", "a\r\nb\nc\r\n", { old: "b\nc", new: "x\ny" }, "a\r\nx\ny\r\n"],
  ["LF for CR", "a\rb\rc\r", { old: "a\nb", new: "x\ny\nz" }, "x\ry\rz\rc\r"],
  ["adding lines to CR", "a\rb\r", { old: "b", new: "b\nc" }, "a\rb\rc\r"],
  ["a CR that is spelt out", "a\r\nb\r\n", { old: "\r\n", new: "\n", all: true }, "a\nb\n"],
])("replaces %s", async (_kind, before, args, expected) => {
  expect((await edit(before, args)).after.toString()).toBe(expected);
});

test("an edit of a CRLF file is the edit of its LF twin", async () => {
  const text = (minLength) => fc.string({ unit: fc.constantFrom("a", "b", "\n"), minLength, maxLength: 4 });
  const crlf = (lines) => lines.replaceAll("\n", "\r\n");
  const twins = fc.property(text(0), text(1), text(0), text(0), (head, old, tail, given) => {
    const lines = `${head}${old}${tail}${old}\n`;
    const { content } = replaceText({ content: Buffer.from(crlf(lines)), old, new: given, all: true });
    expect(content.toString()).toBe(crlf(lines.replaceAll(old, given)));
  });
  await fc.assert(twins);
});

test("a 50 MB file is edited, however much of it is nearly the text", async () => {
  const near = "a".repeat(500_000);
  const { after } = await edit(Buffer.alloc(50e6, "a").fill("b", 49e6, 49e6 + 1), {
    old: `${near}b${near}`,
    new: "c",
  });
  expect([after.length, after.indexOf("c")]).toEqual([49e6, 48.5e6]);
});

test("bytes that are not UTF-8 survive", async () => {
  const { after } = await edit(Buffer.from([0xff, 0x61, 0xe9]), { old: "a", new: "b" });
  expect([...after]).toEqual([0xff, 0x62, 0xe9]);
});

test.each([
  ["no_match", "hidden", { old: "x" }],
  ["ambiguous_match", "hidden a a", { old: "a" }],
  ["ambiguous_match", "hidden aaa", { old: "aa" }],
  ["not_text", "hidden\0a", { old: "a" }],
  ["too_large", `hidden${"a".repeat(20_000)}`, { old: "a", new: "b".repeat(4000), all: true }],
])("%s changes nothing and quotes nothing", async (reason, before, args) => {
  const { reply, after } = await edit(before, { new: "", ...args });
  expect(reply.reason).toBe(reason);
  expect(reply.result.content).not.toContain("hidden");
  expect(after.toString()).toBe(before);
});

test("concurrent edits of one file all land", async () => {
  const broker = await startWithFiles();
  const numbers = [...Array(20).keys()];
  const path = broker.write("f", numbers.map((n) => `<${n}>`).join(""));
  await Promise.all(numbers.map((n) => broker.call("edit_file", { path, old: `<${n}>`, new: `[${n}]` })));
  expect(readFileSync(path, "utf8")).toBe(numbers.map((n) => `[${n}]`).join(""));
});

test.each(["note", "absent"])("looking for %s beside a private key makes the session secret", async (old) => {
  const { reply } = await edit(`note:\n${PRIVATE_KEY}`, { old, new: "x" });
  expect(reply.state.taint).toBe("secret");
});
