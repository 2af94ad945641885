// Grants and calls in terms that every peer can match: a list of steps, and a file's extension.
import { extname } from "node:path";
import type { JsonObject } from "@boxmaker/bxcore";

export interface Call {
  readonly tool: string;
  readonly arguments: JsonObject;
}

export interface Place {
  /** The tool's name, then the path's folders or the host's labels, widest first. */
  readonly steps: readonly string[];
  readonly extension: string;
}

/** What one grant covers. An empty `extension` stands for any. */
export interface Scope extends Place {
  readonly effect: "allow" | "deny";
  /** Whether it covers what is under its steps, rather than those steps exactly. */
  readonly under: boolean;
}

export function placeOf({ tool, arguments: { path, url } }: Call): Place {
  const steps = tool.split(".");
  if (typeof path === "string") steps.push(...path.split("/").slice(1));
  if (typeof url === "string") steps.push(...new URL(url).hostname.split(".").reverse());
  return { steps, extension: typeof path === "string" ? extname(path) : "" };
}

/** Peers that stop at the first match need denials first for a denial to win. */
export function denialsFirst(scopes: readonly Scope[]): Scope[] {
  return scopes.toSorted((a, b) => Number(a.effect === "allow") - Number(b.effect === "allow"));
}

export function patternOf({ steps, under }: Scope, separator: string): string {
  return (under ? [...steps, "*"] : steps).join(separator);
}
