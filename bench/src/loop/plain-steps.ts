// A tool loop with no framework: plain objects, `fetch` and a file read.
import { readFileSync } from "node:fs";
import { type ChatCall, type ChatMessage, MODEL } from "./chat.ts";
import { type Agent, TOOL } from "./trail.ts";

export const READ_TOOL = {
  name: TOOL,
  description: "Read a text file.",
  parameters: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
} as const;

export async function askModel(url: string, messages: readonly ChatMessage[]): Promise<ChatMessage> {
  const response = await fetch(`${url}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: MODEL, messages, tools: [{ type: "function", function: READ_TOOL }] }),
  });
  const { choices } = (await response.json()) as { choices: [{ message: ChatMessage }] };
  return choices[0].message;
}

export function runTool(call: ChatCall): ChatMessage {
  const { path } = JSON.parse(call.function.arguments) as { path: string };
  return { role: "tool", tool_call_id: call.id, content: readFileSync(path, "utf8") };
}

/** Takes steps until the model calls no tool, and returns its last words. */
export async function converse(
  prompt: string,
  ask: (messages: readonly ChatMessage[]) => Promise<ChatMessage>,
  answer: (call: ChatCall) => ChatMessage | Promise<ChatMessage>,
): Promise<string> {
  const messages: ChatMessage[] = [{ role: "user", content: prompt }];
  for (;;) {
    const reply = await ask(messages);
    if (!reply.tool_calls) return reply.content;
    messages.push(reply);
    for (const call of reply.tool_calls) messages.push(await answer(call));
  }
}

/** Saves nothing, so it shows what the mock, HTTP and the file cost every side. */
export function unsavedLoop(url: string): Agent {
  return async ({ prompt }) => {
    const startedMs = performance.now();
    const answer = await converse(prompt, (messages) => askModel(url, messages), runTool);
    return { answer, ms: performance.now() - startedMs };
  };
}
