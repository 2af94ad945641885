// Copy grants.toml to ~/.boxmaker/grants/, then:
//   MODEL_URL=http://127.0.0.1:8080/v1 MODEL=NAME node agent.ts SESSION "Settle ticket 4411"
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, isStepCount, tool } from "ai";
import { connect, type Waiting } from "boxmaker";
import { z } from "zod";

const [session, prompt] = process.argv.slice(2);
const { MODEL_URL, MODEL, MODEL_KEY } = process.env;
if (!session || !prompt || !MODEL_URL || !MODEL) {
  console.error("usage: MODEL_URL=URL MODEL=NAME [MODEL_KEY=KEY] node agent.ts SESSION PROMPT");
  process.exit(2);
}

type ToolCall = { toolCallId: string; abortSignal?: AbortSignal };

using bx = connect({ session });

const options = {
  waitMs: 10 * 60_000,
  onRequest: ({ tool, how }: Waiting) => console.error(`${tool} waits for: ${how}`),
  // With the model's id for the call, a step that is retried or replayed cannot run the tool again.
  attempt: (_: unknown, call: ToolCall) => ({
    id: call.toolCallId,
    signal: call.abortSignal,
  }),
};

const Ticket = z.object({ ticket: z.int() });
function readTicket({ ticket }: z.infer<typeof Ticket>, _call: ToolCall): string {
  return `Ticket ${ticket}: order 17 came broken.`;
}

const Refund = z.object({ order: z.int(), amount: z.number().positive() });
function refund({ order, amount }: z.infer<typeof Refund>, _call: ToolCall): { refunded: number } {
  console.log(`Refunding ${amount.toFixed(2)} on order ${order}`);
  return { refunded: amount };
}

const tools = {
  read_ticket: tool({
    description: "Read a support ticket",
    inputSchema: Ticket,
    execute: bx.guard("tickets.read", readTicket, options),
  }),
  refund: tool({
    description: "Refund an order",
    inputSchema: Refund,
    execute: bx.guard("billing.refund", refund, options),
  }),
};

const provider = createOpenAICompatible({ name: "model", baseURL: MODEL_URL, apiKey: MODEL_KEY });
const { text } = await generateText({ model: provider(MODEL), prompt, tools, stopWhen: isStepCount(10) });
console.log(text);
