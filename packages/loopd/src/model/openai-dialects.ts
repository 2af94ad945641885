import type { LineMender } from "./transport.ts";

const ARGUMENTS_NOT_TEXT = /^data:(.*"arguments"\s*:\s*(?!null|["\s])[^\n]*)/gm;
const ERROR_FIELD = /^error: ?(.*)/gm;
const FINISH_REASON = /"finish_reason"\s*:\s*"/;
const DONE = /^data: ?\[DONE\]/m;
const STOP = 'data: {"choices":[{"finish_reason":"stop"}]}\n\n';

interface Chunk {
  choices?: { delta?: { tool_calls?: { function?: { arguments?: unknown } }[] } }[];
}

/**
 * Mends two habits of OpenAI-compatible servers that the SDK takes for a broken stream: arguments sent
 * as an object, and a stream that is properly closed but gives no `finish_reason`. A third it would not
 * notice at all: an older llama.cpp puts an error in a field of its own, and then closes properly.
 */
export function openAiMender(): LineMender {
  let finished = false;
  return (lines) => {
    finished ||= FINISH_REASON.test(lines);
    const mended = lines
      .replace(ARGUMENTS_NOT_TEXT, withArgumentsAsText)
      .replace(ERROR_FIELD, 'data: {"error":$1}');
    return finished ? mended : mended.replace(DONE, `${STOP}$&`);
  };
}

function withArgumentsAsText(line: string, data: string): string {
  try {
    const chunk = JSON.parse(data) as Chunk;
    for (const { function: call } of chunk.choices?.[0]?.delta?.tool_calls ?? []) {
      if (call && typeof (call.arguments ?? "") !== "string") call.arguments = spelled(call.arguments);
    }
    return `data: ${JSON.stringify(chunk)}`;
  } catch {
    // Not a chunk at all, which the SDK reports.
    return line;
  }
}

function spelled(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // Deeper than the stack. This is not JSON, so the call goes back to the model as malformed.
    return "(nested too deeply)";
  }
}
