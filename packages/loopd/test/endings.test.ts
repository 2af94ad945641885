import { describe, expect, test } from "vitest";
import { connectModel } from "../src/model/connect.ts";
import { anthropicEvent, mockModel, openAiChunk } from "./mock-model.ts";

const DONE = "data: [DONE]\n\n";
const HALF = openAiChunk({ content: "Half" });
const CALL = openAiChunk({ tool_calls: [{ index: 0, function: { name: "shell", arguments: "{}" } }] });

async function respond(reply, api = "openai") {
  const model = await connectModel((await mockModel([reply], api)).endpoint);
  const request = { system: "", messages: [{ role: "user", text: "hello" }], tools: [] };
  return model.respond(request, () => {}, new AbortController().signal);
}
const failureOf = (...given) => respond(...given).then(expect.unreachable, (error) => error);

function anthropic(...ending) {
  return [
    anthropicEvent("message_start", { message: { content: [], usage: { input_tokens: 1 } } }),
    anthropicEvent("content_block_start", { index: 0, content_block: { type: "text", text: "" } }),
    anthropicEvent("content_block_delta", { index: 0, delta: { type: "text_delta", text: "Half" } }),
    anthropicEvent("content_block_stop", { index: 0 }),
    ...ending,
  ];
}
const stoppedBy = (stop_reason) =>
  anthropic(
    anthropicEvent("message_delta", { delta: { stop_reason }, usage: { output_tokens: 1 } }),
    anthropicEvent("message_stop"),
  );
const failedBy = (type) => anthropic(anthropicEvent("error", { error: { type, message: "No." } }));

describe("half a reply never passes for a whole one", () => {
  test.each([
    ["a filter", [HALF, CALL, openAiChunk({}, "content_filter"), DONE], "openai"],
    ["OpenAI's refusal", [openAiChunk({ refusal: "I cannot." }, "stop"), DONE], "openai"],
    ["Anthropic's refusal", stoppedBy("refusal"), "anthropic"],
  ])("%s is a failure that is not tried again", async (_, reply, api) => {
    const { message, advice } = await failureOf(reply, api);
    expect([message, advice]).toEqual([expect.stringContaining("refused to answer"), {}]);
  });

  test.each([
    ["vLLM's abort", [HALF, CALL, openAiChunk({}, "abort"), DONE], "openai"],
    ["vLLM's error", [HALF, openAiChunk({}, "error"), DONE], "openai"],
    ["llama.cpp's error field", [HALF, 'error: {"code":500,"message":"No slot."}\n\n', DONE], "openai"],
    ["no stop reason", anthropic(anthropicEvent("message_stop")), "anthropic"],
    ["no message_stop", anthropic(), "anthropic"],
    ["an overload in mid-stream", failedBy("overloaded_error"), "anthropic"],
  ])("%s is a failure that may pass", async (_, reply, api) => {
    expect((await failureOf(reply, api)).advice).toEqual({ transient: true });
  });

  test.each(["max_tokens", "model_context_window_exceeded", "pause_turn"])(
    "%s cuts it off",
    async (reason) => {
      expect(await respond(stoppedBy(reason), "anthropic")).toMatchObject({ text: "Half", cutOff: true });
    },
  );
});

test("a bad request in mid-stream is not sent again, and an overflow there is one", async () => {
  expect((await failureOf(failedBy("invalid_request_error"), "anthropic")).advice.transient).toBe(false);
  const error = { code: 400, type: "exceed_context_size_error", message: "Too long." };
  const { advice } = await failureOf([`data: ${JSON.stringify({ error })}\n\n`]);
  expect(advice).toEqual({ transient: false, overflow: {} });
});

describe.each(["openai", "anthropic"])("a refusal in the %s format", (api) => {
  test.each([
    [529, { "retry-after": "3" }, "Overloaded", { transient: true, retryAfterMs: 3000 }],
    [429, { "retry-after-ms": "20", "retry-after": "1" }, "", { transient: true, retryAfterMs: 20 }],
    [429, {}, '{"error":{"code":"insufficient_quota"}}', { transient: false }],
    [413, {}, "<h1>Request Entity Too Large</h1>", { transient: false, overflow: {} }],
  ])("with HTTP %i, %j and %j", async (status, headers, body, advice) => {
    const refuse = (response) => response.writeHead(status, headers).end(body);
    expect((await failureOf(refuse, api)).advice).toEqual(advice);
  });
});
