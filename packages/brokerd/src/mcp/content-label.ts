import { CLEAN, type Label } from "@boxmaker/bxcore";
import { holdsPrivateKey, KEY_LABEL } from "../tools/text/private-key.ts";

/** The members in which MCP carries a file's bytes as base64. */
const ENCODED = ["blob", "data"];

/** The label that a server's words earn by what they hold, as a file's do. */
export function contentLabel(words: unknown): Label {
  return holdsKey(words, "") ? KEY_LABEL : CLEAN;
}

function holdsKey(value: unknown, name: string): boolean {
  if (typeof value === "string")
    return (
      holdsPrivateKey(Buffer.from(value)) ||
      (ENCODED.includes(name) && holdsPrivateKey(Buffer.from(value, "base64")))
    );
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(([inner, member]) => holdsKey(member, inner));
}
