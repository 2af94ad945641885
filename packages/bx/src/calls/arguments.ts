import { MAX_MESSAGE_BYTES, messageOf } from "@boxmaker/bxcore";
import { hasTooManyValues, MAX_MESSAGE_VALUES } from "@boxmaker/servicekit";
import { usageError } from "../exit.ts";

const FIX = `give one JSON object in single quotes, such as '{"path": "README.md"}', or - to read standard input`;

/** The text of one JSON object, as it was given. Without `maxBytes`, it must fit in a message to the broker. */
export async function readArguments(argumentText: string, maxBytes?: number): Promise<string> {
  const text = argumentText === "-" ? await readStandardInput(maxBytes ?? MAX_MESSAGE_BYTES) : argumentText;
  if (maxBytes === undefined && hasTooManyValues(Buffer.from(text)))
    throw usageError(`the arguments hold over ${MAX_MESSAGE_VALUES} values; send less in one call`);
  let value: unknown;
  try {
    value = JSON.parse(text, refuseInfinity);
  } catch (error) {
    throw usageError(`the arguments are not valid JSON (${messageOf(error)}); ${FIX}`);
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw usageError(`the arguments are not a JSON object; ${FIX}`);
  }
  return text;
}

/** `1e999` would reach the broker as `null`, so it would decide another call than the one given. */
function refuseInfinity(key: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`"${key}" is too large a number`);
  return value;
}

async function readStandardInput(maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin) {
    bytes += chunk.length;
    if (bytes > maxBytes) {
      throw usageError(`the arguments are over ${maxBytes / 2 ** 20} MiB; send less in one call`);
    }
    chunks.push(chunk);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw usageError("standard input is not UTF-8 text; convert it, for example with iconv");
  }
}
