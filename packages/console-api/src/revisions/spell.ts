import { type HostPattern, type RoutePattern, spellHost } from "@boxmaker/bxcore";
import { spellRoute } from "./effects/reach.ts";

const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };

function spellSpan(ms: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, size]) => ms % size === 0) ?? ["ms", 1];
  return `${ms / size}${unit}`;
}

const sorted = (items: readonly string[]): string[] => [...new Set(items)].sort();

/** A key's value as a sorted list of parts, so that order, repeats and spelling make no difference. */
export function spell(key: string, value: unknown): string[] {
  if (value === undefined) return [];
  if (value instanceof Date) return [new Date(value.getTime()).toISOString()];
  if (typeof value === "number") return [spellSpan(value)];
  if (key === "hosts") return sorted((value as HostPattern[]).map(spellHost));
  if (key === "routes") return sorted((value as RoutePattern[]).map(spellRoute));
  if (Array.isArray(value)) return sorted(value);
  if (typeof value !== "object" || value === null) return [String(value)];
  return sorted(
    Object.entries(value).map(([name, member]) => {
      const members = [member].flat().map((one) => JSON.stringify(one));
      return `${name} = ${sorted(members).join(", ")}`;
    }),
  );
}
