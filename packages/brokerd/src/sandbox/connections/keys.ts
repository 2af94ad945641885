import type { Credential } from "@boxmaker/bxcore";
import type { UrlTarget } from "../../policy/call.ts";
import type { Match } from "../../policy/grant-index.ts";
import type { Notes } from "../notes.ts";

/** An approval opens a whole host, strangers' repositories included, so it never brings the person's key. */
export function earnedKeys(
  ofHost: Credential[],
  { opening, sides }: Match,
  url: UrlTarget,
  notes: Notes,
): Credential[] {
  if (ofHost.length === 0 || (sides?.team ?? opening).length > 0) return ofHost;
  notes.add(
    `A request went to ${url.href} without the person's key, which is added only where a written grant allows the request.`,
  );
  return [];
}
