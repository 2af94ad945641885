import { BoxError, describeIssues, type JsonObject, type McpMethod } from "@boxmaker/bxcore";
import { z } from "zod";
import { withDeadline } from "../tools/deadline.ts";
import { inWorker } from "../workers/in-worker.ts";
import { type Catalog, isMcpMethod } from "./catalog.ts";
import type { schemaFault } from "./schema-fault.ts";

/** The keywords whose cost is not bounded by the schema's size times the arguments'. */
const UNBOUNDED = /"(pattern|format|\$ref|\$\w+Ref)":"|"patternProperties":|"uniqueItems":true/;
/** Characters of schema times values in the arguments: a few milliseconds at the worst. */
const MAX_INLINE_WORK = 200_000;
const SCHEMA_LIMIT_MS = 5000;

const Page = z.strictObject({ cursor: z.string().optional() });
const PARAMETERS: Record<McpMethod, z.ZodType> = {
  "resources/list": Page,
  "resources/templates/list": Page,
  "resources/read": z.strictObject({ uri: z.string().min(1) }),
  "prompts/get": z.strictObject({ name: z.string(), arguments: z.record(z.string(), z.string()).optional() }),
};

const schemas = new WeakMap<JsonObject, { schema: string; bounded: boolean }>();
/** The schema that these arguments were found to fit. They are vetted before the decision, and again when sent. */
const fitting = new WeakMap<JsonObject, string>();

function schemaOf(tool: JsonObject): { schema: string; bounded: boolean } {
  let known = schemas.get(tool);
  if (!known) {
    const schema = JSON.stringify(tool.inputSchema);
    known = { schema, bounded: !UNBOUNDED.test(schema) };
    schemas.set(tool, known);
  }
  return known;
}

/**
 * Throws `tool_withheld` or `invalid_arguments`. If the schema might take long to apply, returns the rest of the
 * check, which runs on a thread.
 */
export function vet(
  catalog: Catalog,
  name: string,
  args: JsonObject,
  faultOf: typeof schemaFault,
): ((signal: AbortSignal) => Promise<void>) | undefined {
  if (isMcpMethod(name)) {
    const { error } = PARAMETERS[name].safeParse(args);
    refuse(
      catalog.methods.includes(name) ? error && describeIssues(error) : "the server does not offer this",
    );
    if (name === "prompts/get") catalog.definition("prompt", args.name as string);
    return undefined;
  }
  const { schema, bounded } = schemaOf(catalog.definition("tool", name));
  if (fitting.get(args) === schema) return undefined;
  if (bounded && schema.length * weightOf(args) <= MAX_INLINE_WORK) {
    refuse(faultOf({ schema, args }));
    return void fitting.set(args, schema);
  }
  return (call) =>
    withDeadline(call, SCHEMA_LIMIT_MS, (signal) => inWorker("schemaFault", { schema, args }, signal)).then(
      refuse,
      (error: BoxError) => {
        if (error.code !== "timed_out" && error.code !== "too_large") throw error;
        refuse("they take too long to check against the tool's schema");
      },
    );
}

const CHARS_PER_VALUE = 256;

function weightOf(value: unknown): number {
  if (typeof value === "string") return 1 + value.length / CHARS_PER_VALUE;
  if (typeof value !== "object" || value === null) return 1;
  return Object.values(value).reduce<number>((sum, member) => sum + weightOf(member), 1);
}

function refuse(fault: string | undefined): void {
  if (fault !== undefined) throw new BoxError("invalid_arguments", fault);
}
