// An OpenAI-compatible model that follows a trail. It parses only a run's last request, to cost next to nothing.
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type ChatMessage, MODEL } from "./chat.ts";
import { answerTo, POINTER, TOOL } from "./trail.ts";

const BYTES_IN_A_TOKEN = 4;

let replies = 0;

function replyTo(body: Buffer): ChatMessage {
  const from = body.lastIndexOf(POINTER.open) + POINTER.open.length;
  const path = body.toString("utf8", from, body.indexOf(POINTER.close, from));
  if (path === "") {
    const { messages } = JSON.parse(body.toString()) as { messages: ChatMessage[] };
    const results = messages.filter(({ role }) => role === "tool").map(({ content }) => content);
    return { role: "assistant", content: answerTo(results) };
  }
  const call = { name: TOOL, arguments: JSON.stringify({ path }) };
  return {
    role: "assistant",
    content: "",
    tool_calls: [{ id: `call_${replies}`, type: "function", function: call }],
  };
}

function respond(body: Buffer, response: ServerResponse): void {
  const message = replyTo(body);
  const tokens = Math.ceil(body.length / BYTES_IN_A_TOKEN);
  const usage = { prompt_tokens: tokens, completion_tokens: 1, total_tokens: tokens + 1 };
  const reply = { id: `reply_${replies++}`, created: 0, model: MODEL, usage };
  const choice = { index: 0, finish_reason: message.tool_calls ? "tool_calls" : "stop" };
  if (body.includes('"stream":true')) {
    const delta = { ...message, tool_calls: message.tool_calls?.map((call, index) => ({ index, ...call })) };
    const chunk = { ...reply, object: "chat.completion.chunk", choices: [{ ...choice, delta }] };
    response.setHeader("content-type", "text/event-stream");
    response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
  } else {
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ ...reply, object: "chat.completion", choices: [{ ...choice, message }] }));
  }
}

const model = createServer((request: IncomingMessage, response: ServerResponse) => {
  const chunks: Buffer[] = [];
  request.on("data", (chunk: Buffer) => chunks.push(chunk));
  request.on("end", () => respond(Buffer.concat(chunks), response));
});
// A side idles while the others take their turns, and must not find its connection closing as it resumes.
model.keepAliveTimeout = 0;
model.listen(0, "127.0.0.1", () => {
  // The system picks the port, so a Unix socket says which it is.
  const url = `http://127.0.0.1:${(model.address() as AddressInfo).port}/v1`;
  createServer((_request, response) => response.end(JSON.stringify(url))).listen(process.argv[2]);
});
