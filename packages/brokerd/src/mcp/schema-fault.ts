import type { JsonObject } from "@boxmaker/bxcore";
import { CfWorkerJsonSchemaValidator } from "@modelcontextprotocol/client/validators/cf-worker";

const MAX_FAULT_CHARS = 1000;

/** Why the arguments do not fit. It interprets the schema: no code is made from it, and no `$ref` is fetched. */
export function schemaFault({ schema, args }: { schema: string; args: JsonObject }): string | undefined {
  try {
    const { errorMessage } = new CfWorkerJsonSchemaValidator().getValidator(JSON.parse(schema))(args);
    return errorMessage?.slice(0, MAX_FAULT_CHARS);
  } catch (error) {
    return `the tool's own schema cannot be used (${String(error).slice(0, MAX_FAULT_CHARS)})`;
  }
}
