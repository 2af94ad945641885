import { expect, test } from "vitest";
import { readableText } from "../../../src/tools/web/readable.ts";

const readable = (html) => readableText({ html, url: "https://example.test/a/" });

test.each([
  ["lists", "<ol><li>one<ul><li>inner</ul><li>two</ol>", " 1. one\n    * inner\n 2. two"],
  ["code", "<pre>if x:\n    y &lt; 1</pre>", "if x:\n    y < 1"],
  ["tables", "<table><tr><th>k<th>v<tr><td>a<td>1</table>", " | k | v\n | a | 1"],
  ["images by their words", '<img alt="a chart" src="data:image/png;base64,AAAA">', "a chart"],
])("keeps %s readable", (_kind, html, text) => {
  expect(readable(html)).toBe(text);
});

test.each(["<div>", "<ul><li>", "<blockquote>"])("deep nesting of %s neither fails nor swells", (tag) => {
  const html = `start${tag.repeat(150)}${"x<br>".repeat(2000)}${tag.repeat(2000)}`;
  const text = readable(html);
  expect(text).toMatch(/^start/);
  expect(text.length).toBeLessThan(2 * html.length);
});

test("a page of endless lines is cut, with a note", () => {
  const text = readable(`<pre>${"x\n".repeat(500_000)}`);
  expect(text.slice(-80)).toMatch(/x\n\[The rest of the page is left out.*\]$/);
  expect(text.length).toBeLessThan(900_000);
});
