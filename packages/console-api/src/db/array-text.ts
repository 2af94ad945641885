import { storableText } from "./storable.ts";

const NEEDS_CARE = /["\\\0\uD800-\uDFFF]/;

function element(value: string | number | null): string | number {
  if (typeof value !== "string") return value ?? "NULL";
  return `"${NEEDS_CARE.test(value) ? storableText(value).replace(/["\\]/g, "\\$&") : value}"`;
}

/** An array as Postgres reads it, to be sent as one text parameter. The two drivers differ on arrays of their own. */
export function arrayText(values: readonly (string | number | null)[]): string {
  return `{${values.map(element).join(",")}}`;
}
