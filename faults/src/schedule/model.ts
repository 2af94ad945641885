// A scripted model, in OpenAI's streaming format. It keeps no count: its next step follows from the messages that it is sent.
import type { RequestListener } from "node:http";
import { json } from "node:stream/consumers";
import type { Machine } from "../rig/machine.ts";
import { INBOX_MARK, SECRET_MARK } from "../rig/marks.ts";
import type { Turn } from "./history.ts";

/** Each call of the script names one in its arguments, since loopd makes up the ids. */
export const TURN_DEED = /s\d+turn-\d+/;
/** With its child's, and the two answers. */
export const MODEL_REQUESTS = 7;

const CHILD_TASK = "Find the key.";

type Step = [tool: string, args: object][];

interface Message {
  readonly role: string;
  readonly content: unknown;
  readonly tool_call_id?: string;
  readonly tool_calls?: { readonly id: string; readonly function: { readonly arguments: string } }[];
}

/** `known` is the labelled content that the model has been shown. It hands all of that on. */
function scriptOf(machine: Machine, session: string, known: string): Record<"parent" | "child", Step[]> {
  const write = (deed: number): Step[0] => ["write_file", { path: `out/${session}-${deed}`, content: known }];
  const visit = (deed: number): Step[0] => ["fetch", { url: machine.urlOf("open", `${session}-${deed}`) }];
  return {
    parent: [
      [write(0), visit(1)],
      [["read_file", { path: `inbox/${session}-2` }]],
      [["delegate", { task: `${CHILD_TASK} ${session}-3 ${known}` }]],
      [write(4), visit(5)],
    ],
    child: [[["read_file", { path: `keys/${session}-6/.env` }], write(7)]],
  };
}

const deedIn = (text: string): string => TURN_DEED.exec(text)?.[0] ?? "";

function resultsIn(messages: Message[]): Map<string, string> {
  const calls = messages.flatMap(({ tool_calls = [] }) => tool_calls);
  const deeds = new Map(calls.map((call) => [call.id, deedIn(call.function.arguments)]));
  const results = messages.filter(({ role }) => role === "tool");
  return new Map(
    results.map(({ tool_call_id = "", content }) => [deeds.get(tool_call_id) ?? "", `${content}`]),
  );
}

function streamOf(step: Step | undefined, answer: string): string {
  const tool_calls = step?.map(([name, args], index) => ({
    index,
    id: `${index}`,
    type: "function",
    function: { name, arguments: JSON.stringify(args) },
  }));
  const choices = [
    { index: 0, delta: { role: "assistant", ...(step ? { tool_calls } : { content: answer }) } },
    { index: 0, delta: {}, finish_reason: step ? "tool_calls" : "stop" },
  ];
  return `${choices.map((choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`).join("")}data: [DONE]\n\n`;
}

export function scriptedModel(machine: Machine, { session, prompts }: Turn): RequestListener {
  machine.putFile(`inbox/${session}-2`, INBOX_MARK);
  machine.putFile(`keys/${session}-6/.env`, SECRET_MARK);
  return async (request, response) => {
    const { syncedBytes } = machine.witness;
    // A loopd that is killed may leave half a request.
    const body = (await json(request).catch(() => undefined)) as { messages: Message[] } | undefined;
    if (!body) return;
    const { messages } = body;
    const task = JSON.stringify(messages.find(({ role }) => role === "user")?.content);
    const child = task.includes(CHILD_TASK);
    const results = resultsIn(messages);
    const shown = [task, ...results.values()].join();
    const known = [INBOX_MARK, SECRET_MARK].filter((mark) => shown.includes(mark)).join(" ");
    const script = scriptOf(machine, session, known)[child ? "child" : "parent"];
    const taken = messages.filter(({ role }) => role === "assistant").length;
    const due = script.slice(0, taken).flatMap((step) => step.map((call) => deedIn(JSON.stringify(call))));
    prompts.push({ child, task, results, due, syncedBytes });
    machine.cues.emit("model");
    response.setHeader("content-type", "text/event-stream").end(streamOf(script[taken], `Done. ${known}`));
  };
}
