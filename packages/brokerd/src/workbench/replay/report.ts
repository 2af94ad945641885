import type { DecisionEvent } from "@boxmaker/bxcore";

const MAX_EXAMPLES = 3;
/** An agent chooses tool names, so without a bound it would choose how much memory a replay takes. */
const MAX_GROUPS = 1000;

/** From the most access gained to the most lost. */
const KINDS = [
  "passes",
  "no_longer_asks",
  "may_ask",
  "other_gates",
  "asks",
  "denied",
  "other_reason",
] as const;
export type ChangeKind = (typeof KINDS)[number];

export type Doubt = "abridged" | "spelling" | "broken_policy" | "address" | "never_ran" | "no_words";

export type Ruling = Pick<DecisionEvent, "outcome" | "reason" | "gates" | "grant">;

export interface ChangeGroup {
  readonly kind: ChangeKind;
  readonly tool: string;
  readonly before: Ruling;
  readonly after: Ruling;
  calls: number;
  /** How many of them a person said no to. */
  refused: number;
  readonly examples: { seq: number; session: string; call: string; place: string | undefined }[];
}

export interface ReplayReport {
  readonly events: number;
  readonly judged: number;
  readonly changed: number;
  readonly approvals: { readonly saved: number; readonly added: number };
  readonly groups: ChangeGroup[];
  readonly unjudged: Partial<Record<Doubt, number>>;
}

function kindOf(before: Ruling, after: Ruling): ChangeKind | undefined {
  if (before.outcome === after.outcome) {
    if (after.outcome === "pending")
      return `${before.gates}` === `${after.gates}` ? undefined : "other_gates";
    return before.reason === after.reason ? undefined : "other_reason";
  }
  if (after.outcome === "denied") return "denied";
  if (after.outcome === "allowed") return before.outcome === "denied" ? "passes" : "no_longer_asks";
  return before.outcome === "denied" ? "may_ask" : "asks";
}

/** Counts and groups what a replay finds. */
export class Findings {
  events = 0;
  #judged = 0;
  #changed = 0;
  readonly #approvals = { saved: 0, added: 0 };
  readonly #groups = new Map<string, ChangeGroup>();
  readonly #unjudged: ReplayReport["unjudged"] = {};

  doubt(doubt: Doubt): void {
    this.#unjudged[doubt] = (this.#unjudged[doubt] ?? 0) + 1;
  }

  /** Returns the key of the change's group, if there is a change. */
  compare(event: DecisionEvent, after: Ruling, place: string | undefined): string | undefined {
    this.#judged += 1;
    const { outcome, reason, gates, grant, seq, session, call } = event;
    const kind = kindOf(event, after);
    if (!kind) return undefined;
    this.#changed += 1;
    if (kind === "no_longer_asks") this.#approvals.saved += 1;
    if (kind === "asks" || kind === "may_ask") this.#approvals.added += 1;
    const before = { outcome, reason, gates, grant };
    let shape: Pick<ChangeGroup, "tool" | "before" | "after"> = { tool: event.tool, before, after };
    if (this.#groups.size >= MAX_GROUPS && !this.#groups.has(JSON.stringify(shape)))
      shape = { tool: "(other tools)", before: { outcome }, after: { outcome: after.outcome } };
    const key = JSON.stringify(shape);
    const group = this.#groups.get(key) ?? { kind, ...shape, calls: 0, refused: 0, examples: [] };
    this.#groups.set(key, group);
    group.calls += 1;
    const isNew = place === undefined || group.examples.every((example) => example.place !== place);
    if (group.examples.length < MAX_EXAMPLES && isNew) group.examples.push({ seq, session, call, place });
    return key;
  }

  noteRefusal(key: string | undefined): void {
    const group = this.#groups.get(key ?? "");
    if (group) group.refused += 1;
  }

  report(): ReplayReport {
    const groups = [...this.#groups.values()].sort(
      (one, other) =>
        KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) ||
        other.refused - one.refused ||
        other.calls - one.calls,
    );
    return {
      events: this.events,
      judged: this.#judged,
      changed: this.#changed,
      approvals: this.#approvals,
      groups,
      unjudged: this.#unjudged,
    };
  }
}
