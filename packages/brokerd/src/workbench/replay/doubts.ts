import { type AuditEvent, type DecisionEvent, isBuiltin } from "@boxmaker/bxcore";
import { grantNames } from "../../calls/decision-record.ts";
import { isRefused, type Judgement } from "../../calls/judge.ts";
import { PATH_ARGUMENTS } from "../../calls/mcp-paths.ts";
import { capsOn } from "../../policy/caps.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import { entryOf } from "../../policy/pattern-tree.ts";
import { isAbridged } from "./logged-call.ts";
import type { Doubt } from "./report.ts";

/** Tells where the log holds too little of a call for the draft's answer to be believed. */
export class Doubts {
  readonly #policy: LoadedPolicy;
  readonly #grantHashes: ReadonlySet<string>;
  readonly #consulted = new Map<string, string[]>();
  /** The draft's files that were in force, byte for byte, at this point of the log. */
  #inForce: ReadonlySet<string> = new Set();

  constructor(policy: LoadedPolicy) {
    this.#policy = policy;
    this.#grantHashes = new Set(policy.grants.map(({ sha256 }) => sha256));
  }

  notePolicy({ files }: Extract<AuditEvent, { type: "policy" }>): void {
    const hashes = new Set(files.map(({ sha256 }) => sha256));
    this.#inForce = new Set(
      this.#policy.files.filter(({ sha256 }) => hashes.has(sha256)).map(({ file }) => file),
    );
  }

  /** Whether the same grants, unedited, bear on the call in the log and in the draft. */
  isUnderSameGrants(
    { grant, grant_sha256, also_matched = [] }: DecisionEvent,
    judgement: Judgement,
  ): boolean {
    return (
      judgement.decision.matched.every(
        ({ source }) => source.sha256 === grant_sha256 || this.#inForce.has(source.file),
      ) && grantNames(judgement).join() === [grant, ...also_matched].sort().join()
    );
  }

  of(event: DecisionEvent, judgement: Judgement): Doubt | undefined {
    const { arguments: args, tool, grant_sha256 = "", vouched } = event;
    const whole = isAbridged(args);
    if (whole || Object.values(args).some(isAbridged)) {
      const vouches = !isRefused(judgement) && (judgement.decision.vouched || (whole && vouched));
      const paths = event.runner === "broker" && !isBuiltin(tool) ? PATH_ARGUMENTS : [];
      const needed = [...paths, ...this.#argumentsOf(tool)];
      if (vouches || needed.some((name) => whole || isAbridged(args[name]))) return "abridged";
    }
    const { matched } = judgement.decision;
    if (!judgement.question?.call.path || matched.some(({ source }) => source.sha256 === grant_sha256)) {
      const lostVoucher =
        vouched?.includes("words") && event.runner === "broker" && judgement.decision.outcome === "pending";
      return lostVoucher && judgement.question?.call.path && this.isUnderSameGrants(event, judgement)
        ? "spelling"
        : undefined;
    }
    // The very grant that decided it no longer fits, so it fitted a link's name, or another machine's `~`.
    return this.#grantHashes.has(grant_sha256) &&
      (matched.length > 0 || (isRefused(judgement) && judgement.decision.reason === "no_grant"))
      ? "spelling"
      : undefined;
  }

  /** The arguments that some grant or cap of this tool looks at. */
  #argumentsOf(tool: string): string[] {
    const { grants, caps } = this.#policy;
    const covers = (pattern: string): boolean =>
      pattern === tool || (pattern.endsWith(".*") && tool.startsWith(pattern.slice(0, -1)));
    return entryOf(this.#consulted, tool, () => [
      ...new Set(
        grants.flatMap(({ grant }) => (grant.tool.some(covers) ? Object.keys(grant.args ?? {}) : [])),
      ),
      ...capsOn(caps, tool).flatMap(({ cap }) =>
        [cap.amount, cap.key, cap.currency_arg].flatMap((path) => path?.split(".", 1) ?? []),
      ),
    ]);
  }
}
