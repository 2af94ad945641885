import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import type { RoutePattern } from "@boxmaker/bxcore";
import { globSteps } from "./glob.ts";
import { PatternTree } from "./pattern-tree.ts";

/** A request's method and path, with each way in which a server might split that path. */
export interface Route {
  readonly method: string;
  readonly readings: readonly (readonly string[])[];
}

/** How well a call fits a condition: in no reading, in some, or in every one. */
export type Fit = "none" | "some" | "every";

/** A tunnel, through which any request might pass. */
export const UNSEEN_ROUTE: Route = { method: "", readings: [] };

const MAX_DECODINGS = 3;

/**
 * Servers disagree on `%2F`, `%5C`, `;`, `//` and double encoding, so `/docs/..%2Fadmin` is under `/docs`
 * for one and is `/admin` for the next. Each of those views is a reading.
 */
export function readRoute(method: string, pathname: string): Route {
  const literal = pathname.replace(/\/$/, "").split("/").slice(1);
  if (!/[%;]|\/\//.test(pathname)) return { method, readings: [literal] };
  const readings = [literal.map((segment) => percentDecode(segment))];
  let path = pathname;
  for (let round = 0; round < MAX_DECODINGS; round++) {
    path = percentDecode(path);
    const slashed = path.replaceAll("\\", "/");
    for (const view of [path, slashed, slashed.replace(/;[^/]*/g, ""), slashed.replace(/[?#\0].*/s, "")]) {
      readings.push(posix.normalize(view).split("/").filter(Boolean));
    }
  }
  // Most of them agree, and each is matched against every route.
  return { method, readings: [...new Map(readings.map((one) => [JSON.stringify(one), one])).values()] };
}

/** A grant's routes. Only a route that fits in every reading opens; any fit, in any letter case, binds. */
export class Routes {
  readonly #exact = new PatternTree<string>();
  readonly #folded = new PatternTree<string>();

  constructor(patterns: readonly RoutePattern[]) {
    for (const { method, path } of patterns) {
      const decoded = percentDecode(path);
      for (const steps of globSteps(decoded)) this.#exact.add(steps, method);
      for (const steps of globSteps(decoded.toLowerCase())) this.#folded.add(steps, method);
    }
  }

  fit({ method, readings }: Route): Fit {
    if (readings.length === 0) return "some";
    const has = (tree: PatternTree<string>, reading: readonly string[]): boolean =>
      tree.find(reading).some((granted) => granted === method || granted === "*");
    if (readings.every((reading) => has(this.#exact, reading))) return "every";
    const folded = (reading: readonly string[]): string[] => reading.map((segment) => segment.toLowerCase());
    return readings.some((reading) => has(this.#exact, reading) || has(this.#folded, folded(reading)))
      ? "some"
      : "none";
  }
}
