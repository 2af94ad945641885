import { GrantsFile, Settings } from "@boxmaker/bxcore";
import { z } from "zod";
import { TestsFile } from "./cases/tests-file.ts";

export const SCHEMA_KINDS = ["grants", "settings", "tests"] as const;
export type SchemaKind = (typeof SCHEMA_KINDS)[number];

type JsonSchema = z.core.JSONSchema.BaseSchema;

const SOURCES: Record<SchemaKind, readonly [title: string, schema: z.ZodType]> = {
  grants: ["Boxmaker grants", GrantsFile],
  settings: ["Boxmaker's brokerd.toml", Settings],
  tests: ["Boxmaker policy tests", TestsFile],
};

/** Draft 7, which the TOML plug-ins of editors read. */
export function jsonSchemaOf(kind: SchemaKind): JsonSchema {
  const [title, schema] = SOURCES[kind];
  const made = z.toJSONSchema(schema, { target: "draft-7", io: "input", unrepresentable: "any", override });
  return { title, ...JSON.parse(JSON.stringify(made), oneOrMany) };
}

/** Restores what `table` does in a preprocessor, which zod cannot see into. */
function override({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: JsonSchema }): void {
  const { def } = zodSchema._zod;
  if (def.type === "date") jsonSchema.description = "A date and time with a zone, without quotes";
  if (def.type !== "object") return;
  jsonSchema.additionalProperties = false;
  jsonSchema.required = Object.entries(def.shape)
    .filter(([, member]) => !z.safeParse(member, undefined).success)
    .map(([key]) => key);
}

/** Only `oneOrMore` makes a list that may not be empty, and it takes a lone item too. */
function oneOrMany(_key: string, node: JsonSchema | null): unknown {
  if (node?.type === "array" && node.minItems === 1) return { anyOf: [node.items, node] };
  // A pattern carries no flags, and without `u` an editor would misread these classes.
  return typeof node?.pattern === "string" && /\\p\{/i.test(node.pattern)
    ? { ...node, pattern: undefined }
    : node;
}
