import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectModel } from "../src/model/connect.ts";
import { anthropicEvent, mockModel, openAiChunk } from "./mock-model.ts";

const STREAM = { "content-type": "text/event-stream" };
const ASKED = { role: "user", text: "hello" };
const TOOLS = [{ name: "read_file", description: "Reads", parameters: { type: "object" } }];

async function respond(mock, { messages = [ASKED], onDelta = () => {}, key = undefined } = {}) {
  const model = await connectModel(mock.endpoint, key);
  return model.respond(
    { system: "Be brief.", messages, tools: TOOLS },
    onDelta,
    new AbortController().signal,
  );
}

describe.each([
  ["openai", "/v1/chat/completions", { authorization: "Bearer key-1" }],
  ["anthropic", "/v1/messages", { "x-api-key": "key-1" }],
])("the %s format", (api, path, keyHeader) => {
  test("text arrives in pieces, and calls that share an id stay apart", async () => {
    const calls = [
      ["read_file", '{"path":"a"}'],
      ["read_file", '{"path":"b"}'],
    ];
    const mock = await mockModel([{ text: ["Hel", "lo"], calls }], api);
    const pieces = [];
    const output = await respond(mock, { key: "key-1", onDelta: ({ text }) => pieces.push(text) });
    expect(pieces).toEqual(["Hel", "lo"]);
    expect(output).toMatchObject({ text: "Hello", cutOff: false });
    expect(output.calls.map(({ tool, input }) => [tool, input])).toEqual(calls);
    expect(mock.requests).toMatchObject([
      { path, headers: keyHeader, body: { model: "mock", stream: true } },
    ]);
  });

  test("a reply that ran into its token limit is cut off", async () => {
    const mock = await mockModel([{ calls: [["read_file", '{"pa']], cutOff: true }], api);
    expect(await respond(mock)).toMatchObject({ cutOff: true });
  });

  test("a key in the environment is not sent", async () => {
    vi.stubEnv("ANTHROPIC_API_KEY", "from-env").stubEnv("OPENAI_API_KEY", "from-env");
    onTestFinished(() => vi.unstubAllEnvs());
    const mock = await mockModel([{ text: "hi" }], api);
    await respond(mock);
    expect(JSON.stringify(mock.requests)).not.toMatch(/from-env|x-api-key|authorization/);
  });

  test("a redirect is not followed", async () => {
    const other = await mockModel([{ text: "hi" }], api);
    const mock = await mockModel([(response) => response.writeHead(307, { location: other.url }).end()], api);
    await expect(respond(mock)).rejects.toMatchObject({ code: "model_failed" });
    expect(other.requests).toEqual([]);
  });

  test.each([
    [401, "application/json", '{"error":{"message":"key-1 is wrong"}}', "HTTP 401: [key] is wrong"],
    [404, "application/json", '{"error":"no such model"}', "HTTP 404: no such model"],
    [502, "text/plain", "Bad\ngateway", "HTTP 502: Bad gateway"],
    [200, "text/html", "<p>Sign in", "a stream: <p>Sign in"],
  ])("HTTP %i in %s fails with the server's words", async (status, type, body, words) => {
    const refuse = (response) => response.writeHead(status, { "content-type": type }).end(body);
    await expect(respond(await mockModel([refuse], api), { key: "key-1" })).rejects.toMatchObject({
      code: "model_failed",
      message: expect.stringContaining(`${words}; see docs/runbook.md#model-failed`),
    });
  });

  test("an error inside the stream fails with the server's words", async () => {
    const event = anthropicEvent("error", { error: { type: "overloaded_error", message: "Overloaded" } });
    await expect(respond(await mockModel([[event]], api))).rejects.toThrow(/Overloaded; see docs/);
  });
});

test("Anthropic gets back its signed thinking, and a failed tool as an error", async () => {
  const mock = await mockModel([{ thinking: "Hmm.", calls: [["read_file", {}]] }], "anthropic");
  const { thoughts } = await respond(mock);
  const messages = [
    ASKED,
    { role: "assistant", thoughts, text: " ", calls: [{ id: "c1", tool: "made.up", arguments: {} }] },
    { role: "tool", call: "c1", tool: "made.up", content: "Denied", failed: true },
  ];
  await respond(mock, { messages: JSON.parse(JSON.stringify(messages)) });
  expect(mock.requests[1].body.messages.slice(1).map(({ content }) => content)).toMatchObject([
    [
      { type: "thinking", thinking: "Hmm.", signature: "signed" },
      { type: "tool_use", id: "c1", name: "made__up" },
    ],
    [{ type: "tool_result", tool_use_id: "c1", content: "Denied", is_error: true }],
  ]);
});

describe("OpenAI-compatible servers that stray", () => {
  const DONE = "data: [DONE]\n\n";

  test("arguments as an object, with no id, index or finish_reason, make a call", async () => {
    const chunk = openAiChunk({
      tool_calls: [{ function: { name: "read_file", arguments: { path: "é" } } }],
    });
    const bytes = Buffer.from(chunk + DONE);
    const byteByByte = (response) => {
      response.writeHead(200, STREAM);
      for (const byte of bytes) response.write(Buffer.of(byte));
      response.end();
    };
    expect(await respond(await mockModel([byteByByte]))).toMatchObject({
      calls: [{ tool: "read_file", input: '{"path":"é"}' }],
      cutOff: false,
    });
  });

  test("a call with no name is the model's mistake, not a failure of the endpoint", async () => {
    const chunk = openAiChunk({ tool_calls: [{ index: 0, function: { arguments: "{}" } }] });
    expect((await respond(await mockModel([[chunk, DONE]]))).calls).toEqual([{ tool: "", input: "" }]);
  });

  test("a connection that drops is a failure that may pass", async () => {
    const open = [];
    const start = (response) => {
      open.push(response);
      response.writeHead(200, STREAM).write(openAiChunk({ content: "Half" }));
    };
    const output = respond(await mockModel([start]), { onDelta: () => open[0].destroy() });
    await expect(output).rejects.toMatchObject({ code: "model_failed", advice: { transient: true } });
  });

  test("a server that hangs up before it answers cannot be reached", async () => {
    const hangUp = (response) => response.writeHead(200).destroy();
    await expect(respond(await mockModel([hangUp]))).rejects.toThrow(/cannot be reached/);
  });
});
