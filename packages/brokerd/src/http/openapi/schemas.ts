import {
  AccessEvent,
  Arguments,
  AuditEvent,
  BrokerStatus,
  CallLine,
  CallMessage,
  CallReply,
  CallView,
  CapView,
  Code,
  ErrorReply,
  FileEvent,
  LabelSchema,
  McpServerView,
  RequestView,
  ReviewMessage,
  ReviewReply,
  RunLine,
  SandboxView,
  SessionView,
  StateEvent,
  StateSchema,
  ToolSpec,
} from "@boxmaker/bxcore";
import { z } from "zod";

/** What a generated client should have a type of its own for. */
const NAMED = {
  AccessEvent,
  AuditEvent,
  BrokerStatus,
  CallLine,
  CallMessage,
  CallReply,
  CallView,
  CapView,
  ErrorCode: Code,
  ErrorReply,
  FileEvent,
  Label: LabelSchema,
  McpServerView,
  RequestView,
  ReviewMessage,
  ReviewReply,
  RunLine,
  SandboxView,
  SessionView,
  State: StateSchema,
  StateEvent,
  ToolSpec,
};

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Turns zod schemas into JSON Schemas, and collects the named ones that they refer to. */
export class Schemas {
  readonly components: Record<string, JsonSchema> = {};
  readonly #names = z.registry<{ id: string }>();

  constructor() {
    for (const [id, schema] of Object.entries(NAMED)) this.#names.add(schema, { id });
  }

  of(schema: z.ZodType): JsonSchema {
    // Inside an object, a named schema becomes a reference even when it is the whole message.
    const { properties, $defs } = z.toJSONSchema(z.object({ schema }), {
      metadata: this.#names,
      // As input, a reply stays open to members that a later version adds, and a strict message stays closed.
      io: "input",
      unrepresentable: "any",
      override({ zodSchema, jsonSchema }) {
        if (Object.is(zodSchema, Arguments)) jsonSchema.type = "object";
        // zod's own name for a check that `pattern` already states.
        if (jsonSchema.format === "starts_with") delete jsonSchema.format;
      },
    });
    const moved = JSON.parse(
      JSON.stringify({ properties, $defs }).replaceAll('"#/$defs/', '"#/components/schemas/'),
    );
    Object.assign(this.components, moved.$defs);
    return moved.properties.schema;
  }
}
