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
export function abridge(exact: JsonObject): JsonObject {
  const args = withoutUserInfo(exact);
  if (JSON.stringify(args).length <= MAX_VALUE_CHARS) return args;
  const shorter = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, abridgeValue(value)]),
  );
  return JSON.stringify(shorter).length > MAX_ARGUMENTS_CHARS ? bySizeAndHash(JSON.stringify(args)) : shorter;
}

/** Matched as text, since a URL that does not parse is logged too. */
const USER_INFO = /^(\s*[a-z][\w+.-]*:\/\/)[^/?#]*@|^[^/?#:@]*:[^/?#]*@/i;

/** A password in a URL is a key, and keys never enter the log. */
function withoutUserInfo(args: JsonObject): JsonObject {
  const { url } = args;
  return typeof url === "string" && USER_INFO.test(url)
    ? { ...args, url: url.replace(USER_INFO, "$1redacted@") }
    : args;
}
