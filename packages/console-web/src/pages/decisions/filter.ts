import type { InferRequestType } from "hono/client";
import type { api } from "../../api/client.ts";

export type Filter = Omit<InferRequestType<typeof api.decisions.$get>["query"], "before" | "limit">;

const KEYS = ["machine", "sandbox", "outcome", "kind", "destination", "rule", "reason", "from", "to"];

/** A value that is wrong is passed on, so that the console says what is wrong with it. */
export function filterOf(search: URLSearchParams): Filter {
  return Object.fromEntries([...search].filter(([key, value]) => KEYS.includes(key) && value !== ""));
}

export function searchOf(values: Record<string, unknown>): string {
  const given = Object.entries(values).flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  return `?${new URLSearchParams(given)}`;
}
