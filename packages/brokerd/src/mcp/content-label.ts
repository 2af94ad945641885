import { CLEAN, type Label } from "@boxmaker/bxcore";
import { holdsPrivateKey, KEY_LABEL, KEY_WORDS } from "../tools/text/private-key.ts";

/** The members in which MCP carries a file's bytes as base64. */
const ENCODED = ["blob", "data"];

/** The label that a server's words earn by what they hold, as a file's do. */
export function contentLabel(words: unknown): Label {
  return holdsKey(words, "") ? KEY_LABEL : CLEAN;
}

function holdsKey(value: unknown, name: string): boolean {
  if (typeof value === "string")
    return (
      (value.includes(KEY_WORDS) && holdsPrivateKey(Buffer.from(value))) ||
      (ENCODED.includes(name) && holdsPrivateKey(Buffer.from(value, "base64")))
    );
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return value.some((member) => holdsKey(member, ""));
  for (const inner in value) if (holdsKey(value[inner as keyof object], inner)) return true;
  return false;
}
