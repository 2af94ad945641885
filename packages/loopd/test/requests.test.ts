import { once } from "node:events";
import { expect, test } from "vitest";
import { connectModel } from "../src/model/connect.ts";
import { sdkTools } from "../src/model/sdk-tools.ts";
import { mockModel, openAiChunk } from "./mock-model.ts";

const TOOLS = [{ name: "read_file", description: "Reads", parameters: { type: "object" } }];
const ask = (model, messages, system = "Be brief.", signal = new AbortController().signal) =>
  model.respond({ system, messages, tools: TOOLS }, () => {}, signal);
const step = (id, text) => [
  { role: "assistant", thoughts: [], text, calls: [{ id, tool: "read_file", arguments: { path: text } }] },
  { role: "tool", call: id, tool: "read_file", content: text, failed: false },
];

test("a history that grows is sent as a copy of it would be, and apart from another's", async () => {
  const mock = await mockModel([{ text: "hi" }]);
  const model = await connectModel({ ...mock.endpoint, model: '"messages":[' });
  const messages = [{ role: "user", text: "hello" }];
  for (const [at, text] of ["é😀", '"messages":[]', "x".repeat(5000), "", undefined].entries()) {
    if (text !== undefined) messages.push(...step(`c${at}`, text));
    await ask(model, messages, at < 3 ? "One." : "Two.");
    await ask(model, [...messages], at < 3 ? "One." : "Two.");
    const [grown, copy] = mock.requests.slice(-2).map(({ body }) => body);
    expect(grown).toEqual(copy);
    expect(grown.messages).toHaveLength(messages.length + 1);
  }
});

test("turns at one endpoint each send their own key", async () => {
  const mock = await mockModel([{ text: "hi" }]);
  for (const key of ["key-1", undefined]) await ask(await connectModel(mock.endpoint, key), step("c", "a"));
  expect(mock.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer key-1", undefined]);
});

test.each(["openai", "anthropic"])("half of a surrogate pair is not sent in the %s format", async (api) => {
  const mock = await mockModel([{ text: "hi" }], api);
  const messages = [{ role: "user", text: "\ud83d" }, ...step("c1", "\ude00 😀"), ...step("c2", "\\ud800")];
  await ask(await connectModel(mock.endpoint), messages, "\ud83d");
  const sent = JSON.stringify(mock.requests[0].body);
  expect(sent).not.toMatch(/ud83d|ude00/);
  expect([sent.match(/\ufffd 😀/g).length, sent.match(/ud800/g).length]).toEqual([3, 3]);
});

test("a combinator at the top of a tool's schema is put into words, and the members of its branches are offered", () => {
  const [text, anyOf] = [
    { type: "string" },
    [{ properties: { url: { type: "string" } } }, { required: ["id"] }, null],
  ];
  const parameters = { type: "object", properties: { id: text }, additionalProperties: false, anyOf };
  const [tool, bare] = sdkTools([{ name: "a.get", description: "Gets.", parameters }, ...TOOLS]);
  expect(tool.inputSchema).toEqual({
    type: "object",
    properties: { id: text, url: text },
    additionalProperties: false,
  });
  expect(tool.description).toContain(JSON.stringify({ anyOf }));
  expect([bare.description, bare.inputSchema]).toEqual(["Reads", { type: "object", properties: {} }]);
});

test("Anthropic is asked to keep the history up to its newest message", async () => {
  const mock = await mockModel([{ text: "hi" }], "anthropic");
  await ask(await connectModel(mock.endpoint), [{ role: "user", text: "hello" }, ...step("c1", "a")]);
  const marks = mock.requests[0].body.messages.map(({ content }) => content.at(-1).cache_control);
  expect(marks).toEqual([undefined, undefined, { type: "ephemeral" }]);
});

test.each([
  ["a cancelled request", openAiChunk({ content: "Half" }), true],
  ["an error in mid-stream", 'data: {"error":{"message":"No."}}\n\n', false],
])("%s hangs up, so that the server stops", async (_, event, cancels) => {
  const [stop, closed] = [new AbortController(), Promise.withResolvers()];
  function start(response) {
    closed.resolve(once(response, "close"));
    response.writeHead(200).write(event, () => cancels && stop.abort());
  }
  const model = await connectModel((await mockModel([start])).endpoint);
  await expect(ask(model, step("c", "a"), "", stop.signal)).rejects.toThrow(cancels ? /abort/ : /No/);
  await closed.promise;
});
