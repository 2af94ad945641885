import type { Json, JsonObject } from "@boxmaker/bxcore";
import type { PreparedCall } from "./call.ts";

export function pointerOf(names: readonly string[]): string {
  return names.map((name) => `/${name.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

/**
 * The argument that a cap names, with a number as the text that it was written in. `undefined` if it is missing,
 * or if a tool could find another value there: it is repeated, also in other letter case.
 */
export function capArgument({ arguments: args, spelled }: PreparedCall, path: string): Json | undefined {
  let value: Json | undefined = args;
  let pointer = "";
  for (const name of path.split(".")) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
    const members: JsonObject = value;
    const alike = Object.keys(members).filter((key) => key.toUpperCase() === name.toUpperCase());
    pointer += pointerOf([name]);
    if (alike.length !== 1 || alike[0] !== name || spelled?.[pointer] === null) return undefined;
    value = members[name];
  }
  return typeof value === "number" ? (spelled?.[pointer] ?? String(value)) : value;
}
