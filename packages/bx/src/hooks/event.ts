import type { Json, JsonObject } from "@boxmaker/bxcore";
import { usageError } from "../exit.ts";

/** What the three agents' hooks have in common. Checked by hand, since loading zod would cost more than the rest. */
export interface HookEvent {
  readonly name: string;
  readonly conversation: string;
  readonly cwd: string;
  readonly transcript: string | undefined;
  readonly fields: JsonObject;
}

export function readEvent(fields: JsonObject): HookEvent {
  const conversation = text(fields, "session_id");
  if (!/^[\w.:@-]{1,100}$/.test(conversation))
    throw malformed("session_id", "up to 100 letters, digits or _.:@-");
  const cwd = text(fields, "cwd");
  if (!cwd.startsWith("/")) throw malformed("cwd", "an absolute path");
  const transcript = optionalText(fields, "transcript_path");
  return { name: text(fields, "hook_event_name"), conversation, cwd, transcript, fields };
}

export function text(fields: JsonObject, key: string): string {
  const value = fields[key];
  if (typeof value !== "string") throw malformed(key, "text");
  return value;
}

export function optionalText(fields: JsonObject, key: string): string | undefined {
  return (fields[key] ?? "") === "" ? undefined : text(fields, key);
}

export function texts(fields: JsonObject, key: string): string[] {
  const value = fields[key];
  if (Array.isArray(value) && value.every((one) => typeof one === "string")) return value;
  throw malformed(key, "a list of texts");
}

export function object(fields: JsonObject, key: string): JsonObject {
  const value = fields[key];
  if (!isObject(value)) throw malformed(key, "an object");
  return value;
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function malformed(key: string, wanted: string): Error {
  return usageError(`the hook's input must have ${key} as ${wanted}; see docs/hooks.md`);
}
