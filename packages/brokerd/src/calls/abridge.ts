import type { Json, JsonObject } from "@boxmaker/bxcore";
import { sha256 } from "../ledger/chain.ts";

const MAX_VALUE_CHARS = 4096;
const MAX_ARGUMENTS_CHARS = 32 * 1024;

function bySizeAndHash(text: string): JsonObject {
  return { bytes: Buffer.byteLength(text), sha256: sha256(text) };
}

function abridgeValue(value: Json): Json {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > MAX_VALUE_CHARS ? bySizeAndHash(text) : value;
}

/** Arguments as the log holds them: large values by size and hash. The same object if none is large. */
export function abridge(args: JsonObject): JsonObject {
  if (JSON.stringify(args).length <= MAX_VALUE_CHARS) return args;
  const shorter = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, abridgeValue(value)]),
  );
  return JSON.stringify(shorter).length > MAX_ARGUMENTS_CHARS ? bySizeAndHash(JSON.stringify(args)) : shorter;
}

/** A password in a URL is a key, and keys never enter the log. */
export function withoutUserInfo(args: JsonObject): JsonObject {
  const { url } = args;
  const parsed = typeof url === "string" && url.includes("@") ? URL.parse(url) : null;
  if (!parsed?.username && !parsed?.password) return args;
  parsed.username = "redacted";
  parsed.password = "";
  return { ...args, url: parsed.href };
}
