import type { Grant, Json, JsonObject } from "@boxmaker/bxcore";
import type { Fit } from "./route.ts";

export type ArgumentRules = NonNullable<Grant["args"]>;

/** The values that an argument holds: itself, or everything in its lists. */
export function valuesOf(args: JsonObject, name: string): Json[] {
  return Object.hasOwn(args, name)
    ? (([args[name]] as unknown[]).flat(Number.POSITIVE_INFINITY) as Json[])
    : [];
}

/** The spelling under which a tool might take two values for the same: `"EU "` and `"eu"`, `1` and `"1"`. */
export function loosely(value: Json): string {
  return typeof value === "string" ? value.trim().toLowerCase() : JSON.stringify(value);
}

/** `every` when each named argument holds only listed values; `some` when each holds one, however spelled. */
export function argumentFit(rules: ArgumentRules, args: JsonObject): Fit {
  let fit: Fit = "every";
  for (const [name, listed] of Object.entries(rules)) {
    const values = valuesOf(args, name);
    const distinct = values.length > 1 ? [...new Set(values)] : values;
    if (distinct.length > 0 && distinct.every((value) => listed.includes(value as string))) continue;
    const spellings = new Set(listed.map(loosely));
    if (!values.some((value) => spellings.has(loosely(value)))) return "none";
    fit = "some";
  }
  return fit;
}
