import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A loopback server that goes when the test ends. */
export async function serve(listener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `127.0.0.1:${server.address().port}`;
}

const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
const spelled = (given) => (typeof given === "string" ? given : JSON.stringify(given));

export function openAiChunk(delta, finish_reason = null) {
  const choices = [{ index: 0, delta, finish_reason }];
  return `data: ${JSON.stringify({ id: "chatcmpl-1", object: "chat.completion.chunk", choices })}\n\n`;
}

export function anthropicEvent(type, rest = {}) {
  return `event: ${type}\ndata: ${JSON.stringify({ type, ...rest })}\n\n`;
}

/** The published streaming formats. Every call has the same id, as some servers' do. */
const FORMATS = {
  openai: ({ thinking, text = [], calls = [], cutOff, tokens }) => [
    openAiChunk({ role: "assistant", content: "" }),
    ...(thinking ? [openAiChunk({ reasoning_content: thinking })] : []),
    ...[text].flat().map((content) => openAiChunk({ content })),
    ...calls.flatMap(([name, given], index) => [
      openAiChunk({ tool_calls: [{ index, id: "0", type: "function", function: { name, arguments: "" } }] }),
      ...halves(spelled(given)).map((half) =>
        openAiChunk({ tool_calls: [{ index, function: { arguments: half } }] }),
      ),
    ]),
    openAiChunk({}, cutOff ? "length" : calls.length > 0 ? "tool_calls" : "stop"),
    ...(tokens ? [`data: ${JSON.stringify({ choices: [], usage: { prompt_tokens: tokens } })}\n\n`] : []),
    "data: [DONE]\n\n",
  ],

  anthropic({ thinking, text, calls = [], cutOff }) {
    const blocks = [
      thinking && [
        { type: "thinking", thinking: "" },
        { type: "thinking_delta", thinking },
        { type: "signature_delta", signature: "signed" },
      ],
      text && [{ type: "text", text: "" }, ...[text].flat().map((text) => ({ type: "text_delta", text }))],
      ...calls.map(([name, given]) => [
        { type: "tool_use", id: "toolu_0", name, input: {} },
        ...halves(spelled(given)).map((partial_json) => ({ type: "input_json_delta", partial_json })),
      ]),
    ].filter(Boolean);
    const usage = { input_tokens: 1, output_tokens: 1 };
    const stop_reason = cutOff ? "max_tokens" : calls.length > 0 ? "tool_use" : "end_turn";
    return [
      anthropicEvent("message_start", { message: { id: "msg_1", role: "assistant", content: [], usage } }),
      anthropicEvent("ping"),
      ...blocks.flatMap(([content_block, ...deltas], index) => [
        anthropicEvent("content_block_start", { index, content_block }),
        ...deltas.map((delta) => anthropicEvent("content_block_delta", { index, delta })),
        anthropicEvent("content_block_stop", { index }),
      ]),
      anthropicEvent("message_delta", { delta: { stop_reason, stop_sequence: null }, usage }),
      anthropicEvent("message_stop"),
    ];
  },
};

/**
 * A model that gives `replies` in order, and the last one from then on. A reply is
 * `{thinking, text, calls: [[name, arguments]], cutOff, tokens}`, a list of raw events, or a function of the
 * response and the request's body that returns either of those or answers by itself.
 */
export async function mockModel(replies, api = "openai") {
  const requests = [];
  const host = await serve(async (request, response) => {
    // A client that is killed may leave half a request.
    const body = await json(request).catch(() => undefined);
    if (!body) return;
    requests.push({ path: request.url, headers: request.headers, body });
    let reply = replies[Math.min(requests.length, replies.length) - 1];
    if (typeof reply === "function") reply = await reply(response, body);
    if (response.headersSent) return;
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of Array.isArray(reply) ? reply : FORMATS[api](reply)) response.write(event);
    response.end();
  });
  const url = `http://${host}/v1`;
  return {
    url,
    requests,
    endpoint: { url, model: "mock", api },
    flags: ["--url", url, "--model", "mock", "--api", api],
    /** The content of the last message in request number `at`, as text. */
    heard: (at) => spelled(requests[at].body.messages.at(-1).content),
  };
}
