import type { JsonObject } from "@boxmaker/bxcore";
import { CfWorkerJsonSchemaValidator } from "@modelcontextprotocol/client/validators/cf-worker";

const MAX_FAULT_CHARS = 1000;
const MAX_KEPT_VALIDATORS = 256;

type Validator = ReturnType<CfWorkerJsonSchemaValidator["getValidator"]>;
const validators = new Map<string, Validator>();

function validatorOf(schema: string): Validator {
  let validator = validators.get(schema);
  if (!validator) {
    if (validators.size === MAX_KEPT_VALIDATORS) validators.clear();
    validator = new CfWorkerJsonSchemaValidator().getValidator(JSON.parse(schema));
    validators.set(schema, validator);
  }
  return validator;
}

/** Why the arguments do not fit. It interprets the schema: no code is made from it, and no `$ref` is fetched. */
export function schemaFault({ schema, args }: { schema: string; args: JsonObject }): string | undefined {
  try {
    const { errorMessage } = validatorOf(schema)(args);
    return errorMessage?.slice(0, MAX_FAULT_CHARS);
  } catch (error) {
    return `the tool's own schema cannot be used (${String(error).slice(0, MAX_FAULT_CHARS)})`;
  }
}
