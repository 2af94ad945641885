import { CallId } from "@boxmaker/bxcore";
import { expect, test } from "vitest";
import { checkOutput } from "../src/loop/model-output.ts";

const check = (output) => checkOutput({ thoughts: [], text: "", calls: [], cutOff: false, ...output });
const checkCall = (tool, input, cutOff = false) =>
  check({ calls: [{ tool, input }], cutOff }).message.calls[0];

test.each([
  ["bad JSON", "read_file", "{path: 1}", /not valid JSON/],
  ["a list", "read_file", "[1]", /JSON object/],
  ["null", "read_file", "null", /JSON object/],
  ["deep nesting", "read_file", `{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, /deeper/],
  ["a name with a space", "read file", "{}", /not the name/],
  ["a name with an escape", "\x1b[2J", "{}", /not the name/],
  ["no name", "", "{}", /not the name/],
])("a call with %s is malformed, and keeps none of its arguments", (_, tool, input, problem) => {
  expect(checkCall(tool, input)).toMatchObject({ problem: expect.stringMatching(problem), arguments: {} });
});

test("no text means no arguments, unless the reply was cut off", () => {
  expect(checkCall("list_dir", "").problem).toBeUndefined();
  expect(checkCall("list_dir", "", true).problem).toMatch(/cut off/);
});

test("a whole call stands even if the reply was cut off after it", () => {
  expect(checkCall("read_file", '{"path":"a"}', true).arguments).toEqual({ path: "a" });
});

test("a flood of calls is cut short, and each that stays has an id of its own", () => {
  const { message, problem } = check({ calls: Array(100).fill({ tool: "search", input: "{}" }) });
  expect(new Set(message.calls.map(({ id }) => CallId.parse(id))).size).toBe(64);
  expect(problem).toMatch(/first 64/);
});

test("a blank reply leaves no message", () => {
  expect(check({ text: " \n" })).toEqual({ problem: expect.stringMatching(/empty/) });
});
