import { join } from "node:path";
import { jsonSchemaOf, SCHEMA_KINDS, type SchemaKind } from "@boxmaker/brokerd/workbench";
import { printableJson } from "@boxmaker/bxcore";
import { type Home, replaceDurably } from "@boxmaker/servicekit";
import { usageError } from "../exit.ts";
import { type OutputOptions, report } from "../terminal/output.ts";

const INDENT = 2;

export function printSchema(kind: string, options: OutputOptions): void {
  if (!SCHEMA_KINDS.includes(kind as SchemaKind))
    throw usageError(`there is no schema "${kind}"; use one of ${SCHEMA_KINDS.join(", ")}`);
  report(options, jsonSchemaOf(kind as SchemaKind), (schema) => printableJson(schema, INDENT));
}

/** They follow the program's version, so unlike a person's files they are replaced. */
export function writeSchemas(home: Home): void {
  for (const kind of SCHEMA_KINDS)
    replaceDurably(
      join(home.root, "schemas", `${kind}.json`),
      `${printableJson(jsonSchemaOf(kind), INDENT)}\n`,
    );
}

/** The first line of a file in the home, by which an editor finds its schema. */
export function schemaLine(home: Home, file: string): string {
  return `#:schema ${file === home.settings ? "./schemas/settings" : "../schemas/grants"}.json\n`;
}
