// The documented ways to write a tool loop in LangGraph. Each saves the model's reply and the tool's result apart.
import { readFileSync } from "node:fs";
import { tool } from "@langchain/core/tools";
import {
  type BaseCheckpointSaver,
  DeltaValue,
  END,
  entrypoint,
  MessagesDeltaValue,
  START,
  StateGraph,
  StateSchema,
  task,
} from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAICompletions } from "@langchain/openai";
import { z } from "zod";
import { type ChatMessage, MODEL } from "./chat.ts";
import { askModel, converse, READ_TOOL, runTool } from "./plain-steps.ts";

export interface Invocation {
  readonly configurable: { thread_id: string };
  readonly durability: "async" | "sync";
  readonly recursionLimit: number;
}

/** Builds a loop, which takes a prompt to the model's last words. */
export type Form = (
  url: string,
  checkpointer: BaseCheckpointSaver,
) => (prompt: string, invocation: Invocation) => Promise<string>;

/** LangChain's model client and `ToolNode`. The delta channel spares each checkpoint the whole history. */
export const prebuilt: Form = (url, checkpointer) => {
  const { name, description } = READ_TOOL;
  const schema = z.object({ path: z.string() });
  const tools = [tool(({ path }) => readFileSync(path, "utf8"), { name, description, schema })];
  const configuration = { baseURL: url };
  const model = new ChatOpenAICompletions({ model: MODEL, apiKey: "none", configuration }).bindTools(tools);
  const graph = new StateGraph(new StateSchema({ messages: MessagesDeltaValue }))
    .addNode("model", async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
    .addNode("tools", new ToolNode(tools))
    .addEdge(START, "model")
    .addConditionalEdges("model", toolsCondition, ["tools", END])
    .addEdge("tools", "model")
    .compile({ checkpointer });
  return async (content, invocation) => {
    const { messages } = await graph.invoke({ messages: [{ role: "user", content }] }, invocation);
    return messages.at(-1)?.text ?? "";
  };
};

/** The same graph without LangChain's client and message classes. */
export const plainGraph: Form = (url, checkpointer) => {
  const history = new DeltaValue(
    z.custom<ChatMessage[]>().default(() => []),
    { reducer: (earlier: ChatMessage[], writes: ChatMessage[][]) => earlier.concat(...writes) },
  );
  const graph = new StateGraph(new StateSchema({ messages: history }))
    .addNode("model", async ({ messages }) => ({ messages: [await askModel(url, messages)] }))
    .addNode("tools", ({ messages }) => ({ messages: messages.at(-1)?.tool_calls?.map(runTool) ?? [] }))
    .addEdge(START, "model")
    .addConditionalEdges("model", ({ messages }) => (messages.at(-1)?.tool_calls ? "tools" : END))
    .addEdge("tools", "model")
    .compile({ checkpointer });
  return async (content, invocation) => {
    const { messages } = await graph.invoke({ messages: [{ role: "user", content }] }, invocation);
    return messages.at(-1)?.content ?? "";
  };
};

/** The functional API, which saves each task's result and no state between them. */
export const functional: Form = (url, checkpointer) => {
  const modelTask = task("model", (messages: readonly ChatMessage[]) => askModel(url, messages));
  const toolTask = task("tool", runTool);
  const loop = entrypoint({ name: "loop", checkpointer }, (prompt: string) =>
    converse(prompt, async (messages) => await modelTask(messages), toolTask),
  );
  return async (prompt, invocation) => await loop.invoke(prompt, invocation);
};
