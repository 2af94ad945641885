import {
  canonicalJson,
  type Destination,
  type JsonObject,
  type Quorum,
  type RequestOpened,
} from "@boxmaker/bxcore";
import type { Permit } from "../policy/decide.ts";
import { destinationsIn, MAX_DESTINATION_CHARS } from "../policy/vouch.ts";

const DEFAULT_DEADLINE_MS = 24 * 60 * 60_000;
const MAX_DESTINATIONS = 32;

export const TOO_FEW = "too few approvers are left to pass both gates, since nobody may count on both";
export const NOBODY = "the team must approve this call, and nothing of a secret session may be shown to them";

export interface Terms extends Pick<RequestOpened, "quorums" | "separate"> {
  readonly deadlineMs: number;
}

/** Who must say yes, and by when: all that any matching grant or fired cap asks. */
export function termsOf({ gates, teamGates = [], matched, caps }: Permit): Terms {
  const sources = [
    ...matched.filter(({ mode, opens }) => opens || mode === "ask").map(({ source }) => source),
    ...caps.fired.map(({ rule }) => rule),
  ];
  const distinct = new Map(
    sources
      .flatMap(({ quorums }) => quorums)
      .map((quorum): [string, Quorum] => [canonicalJson(quorum), quorum]),
  );
  const quorums = [...distinct.keys()]
    .sort()
    .flatMap((key) => distinct.get(key) ?? [])
    .filter(({ gate }) => gates.includes(gate));
  for (const gate of teamGates)
    if (!quorums.some((one) => one.team && one.gate === gate))
      quorums.push({ gate, need: 1, of: [], team: true });
  const deadlines = sources.flatMap(({ deadlineMs }) => deadlineMs ?? []);
  return {
    quorums: quorums.length > 0 ? quorums : undefined,
    separate: (gates.length > 1 && sources.some(({ separate }) => separate)) || undefined,
    deadlineMs:
      deadlines.length > 0 ? deadlines.reduce((one, other) => Math.min(one, other)) : DEFAULT_DEADLINE_MS,
  };
}

/** What a yes at the taint gate could vouch for. Where a quorum holds that gate, no one person may. */
export function destinationsOf(
  { gates, matched }: Permit,
  terms: Terms,
  shown: JsonObject,
): Destination[] | undefined {
  if (!gates.includes("taint") || terms.quorums?.some(({ gate }) => gate === "taint")) return undefined;
  const names = new Set(matched.flatMap(({ opens, source }) => (opens && source.grant.vouch) || []));
  const destinations = [...names]
    .sort()
    .flatMap((argument) =>
      destinationsIn(shown, argument).flatMap((value) =>
        Number.isSafeInteger(value) || (typeof value === "string" && value.length <= MAX_DESTINATION_CHARS)
          ? [{ argument, value: value as string | number }]
          : [],
      ),
    );
  return destinations.length > 0 && destinations.length <= MAX_DESTINATIONS ? destinations : undefined;
}
