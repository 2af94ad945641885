import { randomUUID } from "node:crypto";
import { Arguments, describeIssues, type JsonObject, messageOf, ToolName } from "@boxmaker/bxcore";
import type { ModelOutput, RawCall } from "../model/model.ts";
import type { AssistantMessage, ToolCall } from "../transcript/messages.ts";

const MAX_CALLS_PER_STEP = 64;
/** How much of a wrong name is quoted back. */
const MAX_QUOTED_CHARS = 80;
/** Stands in the transcript for a name that a server might refuse to read back. */
const ILLEGAL_TOOL = "invalid_tool";

export interface CheckedOutput {
  /** Absent when the model produced nothing. */
  readonly message?: AssistantMessage;
  /** What is wrong with the output as a whole. Each malformed call has a problem of its own. */
  readonly problem?: string;
}

/** Turns whatever a model produced into a message that every server will accept as history. */
export function checkOutput({ thoughts, text, calls, cutOff }: ModelOutput): CheckedOutput {
  if (calls.length === 0 && text.trim() === "") {
    return { problem: `The reply was ${cutOff ? "cut off" : "empty"}. Answer in words or call a tool.` };
  }
  const checked = calls.slice(0, MAX_CALLS_PER_STEP).map((call) => checkCall(call, cutOff));
  const message: AssistantMessage = { role: "assistant", thoughts, text, calls: checked };
  if (calls.length > MAX_CALLS_PER_STEP) {
    return { message, problem: `Only the first ${MAX_CALLS_PER_STEP} calls of a reply are made.` };
  }
  return cutOff && calls.length === 0
    ? { message, problem: "The reply was cut off. Go on from where it stopped, more briefly." }
    : { message };
}

function checkCall({ tool, input, seal }: RawCall, cutOff: boolean): ToolCall {
  // 64 random bits: the first and last groups of a UUID hold no fixed digit.
  const uuid = randomUUID();
  const base = { id: `call_${uuid.slice(0, 8)}${uuid.slice(-8)}`, ...(seal && { seal }) };
  const name = ToolName.safeParse(tool);
  if (!name.success) {
    const problem = `${JSON.stringify(tool.slice(0, MAX_QUOTED_CHARS))} is not the name of a tool.`;
    return { ...base, tool: ILLEGAL_TOOL, arguments: {}, problem };
  }
  const parsed = parseArguments(input, cutOff);
  return typeof parsed === "string"
    ? { ...base, tool: name.data, arguments: {}, problem: `The arguments of ${name.data} ${parsed}.` }
    : { ...base, tool: name.data, arguments: parsed };
}

/** The arguments, or what is wrong with them. */
function parseArguments(input: string, cutOff: boolean): JsonObject | string {
  // Some servers send no text at all for a call with no arguments.
  if (input.trim() === "" && !cutOff) return {};
  let value: unknown;
  try {
    value = JSON.parse(input);
  } catch (error) {
    return cutOff ? "were cut off; send less in one call" : `are not valid JSON (${messageOf(error)})`;
  }
  const checked = Arguments.safeParse(value);
  return checked.success ? checked.data : `cannot be used: the value ${describeIssues(checked.error)}`;
}
