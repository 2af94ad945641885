import type { LanguageModelV4FunctionTool } from "@ai-sdk/provider";
import type { JsonObject, ToolSpec } from "@boxmaker/bxcore";
import { wireName } from "./tool-names.ts";

const COMBINATORS = ["anyOf", "oneOf", "allOf"];

/** A turn offers the same tools at every step. */
const converted = new WeakMap<ToolSpec, LanguageModelV4FunctionTool>();

export function sdkTools(tools: readonly ToolSpec[]): LanguageModelV4FunctionTool[] {
  return tools.map((tool) => {
    const known = converted.get(tool) ?? sdkTool(tool);
    converted.set(tool, known);
    return known;
  });
}

/**
 * Anthropic and OpenAI refuse a whole request if one tool's schema has a combinator at its top, as some MCP
 * servers' have. So the model is told of it in words, and offered the members of every branch.
 */
function sdkTool({ name, description, parameters }: ToolSpec): LanguageModelV4FunctionTool {
  const entries = Object.entries(parameters);
  const rules = entries.filter(([keyword]) => COMBINATORS.includes(keyword));
  const members = [...rules.flatMap(([, branches]) => branches), parameters].flatMap(membersOf);
  const rest = Object.fromEntries(entries.filter((entry) => !rules.includes(entry)));
  const rule =
    rules.length > 0 ? `\nThe arguments must also fit ${JSON.stringify(Object.fromEntries(rules))}` : "";
  return {
    type: "function",
    name: wireName(name),
    description: (description + rule).toWellFormed(),
    // OpenAI also refuses an object that lists no `properties`.
    inputSchema: { ...rest, type: "object", properties: Object.fromEntries(members) },
  };
}

function membersOf(schema: unknown): [string, JsonObject][] {
  return Object.entries(Object(Object(schema).properties));
}
