import { createHash } from "node:crypto";
import type { ToolSpec } from "@boxmaker/bxcore";

/** What both the OpenAI and the Anthropic API accept. */
const MAX_NAME_CHARS = 64;
const HASH_CHARS = 12;
const HASHED = new RegExp(`-[0-9a-f]{${HASH_CHARS}}$`);

/**
 * `server.tool` is offered as `server__tool`. Any name that this would not fit, or would not give back, is cut and
 * ends in its hash. So it depends on no other tool, and a history still reads the same when the tools have changed.
 */
export function wireName(tool: string): string {
  const plain = tool.replace(".", "__");
  if (/^[\w-]+$/.test(plain) && plain.length <= MAX_NAME_CHARS && !HASHED.test(plain)) return plain;
  const hash = createHash("sha256").update(tool).digest("hex").slice(0, HASH_CHARS);
  return `${plain.replace(/[^\w-]/g, "_").slice(0, MAX_NAME_CHARS - HASH_CHARS - 1)}-${hash}`;
}

/** The tool that a model means. A name that is not on offer stays as it is, for the broker to refuse. */
export function toolNamed(name: string, offered: readonly ToolSpec[]): string {
  return offered.find((tool) => wireName(tool.name) === name)?.name ?? name;
}
