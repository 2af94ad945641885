import { BUILTIN_TOOLS, DELEGATE, type JsonObject, type ToolSpec } from "@boxmaker/bxcore";
import { z } from "zod";
import type { LoadedPolicy } from "../policy/load.ts";
import { TOOLS } from "./catalog.ts";
import type { Tool } from "./tool.ts";

const delegate: Omit<Tool, "run"> = {
  description:
    "Give a task to a child agent with the same tools and none of this conversation. Returns its answer.",
  schema: z.strictObject({ task: z.string().min(1).describe("The whole task, with any context it needs") }),
};

let specs: ToolSpec[] | undefined;

/** The tools that some grant could allow, as a model is offered them. */
export function offeredTools({ index, settings }: LoadedPolicy): ToolSpec[] {
  specs ??= [...BUILTIN_TOOLS.map((name) => specOf(name, TOOLS[name])), specOf(DELEGATE, delegate)];
  const offers = (tool: string): boolean => index.offers(tool, Date.now());
  return specs.filter(({ name }) =>
    name === "request_access" ? offers("shell") : offers(name) && (name !== "consult" || settings.consult),
  );
}

function specOf(name: string, { description, schema }: Omit<Tool, "run">): ToolSpec {
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(schema, { io: "input" });
  return { name, description, parameters: parameters as JsonObject };
}
