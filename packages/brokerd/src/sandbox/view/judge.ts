import { CLEAN, type Class, isAbove, join, type Label } from "@boxmaker/bxcore";
import { isAtOrUnder } from "../../ledger/file-book.ts";
import { isWithin } from "../../policy/controls.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import type { Step } from "../../policy/pattern-tree.ts";
import { type Rule, rulesOf } from "../../policy/rule.ts";
import type { Mounts } from "../contract.ts";
import { bearing, segmentsOf } from "./paths.ts";

export type Roots = Pick<Mounts, "writable" | "readable">;

const WRITERS = ["write_file", "edit_file", "shell"];
const JUDGED = ["read_file", ...WRITERS];

const fileRules = new WeakMap<LoadedPolicy, Rule[]>();

function fileRulesOf(policy: LoadedPolicy): Rule[] {
  const rules =
    fileRules.get(policy) ??
    policy.grants
      .filter(({ grant }) => grant.tool.some((tool) => tool === "search" || JUDGED.includes(tool)))
      .flatMap((source) => rulesOf(source).filter(({ tool }) => JUDGED.includes(tool)));
  fileRules.set(policy, rules);
  return rules;
}

/** What one policy says of paths, for one class and set of roots. It never reads the disk. */
export class Judge {
  readonly policy: LoadedPolicy;
  readonly roots: Roots;
  readonly class: Class;
  /** When the next grant expires, and these verdicts with it. */
  readonly untilMs: number;
  readonly #nowMs: number;
  readonly #reading: Rule[];
  /** The tools for which some grant denies or asks. Most policies have none, which saves their lookups. */
  readonly #limited: string[];
  readonly #restricted: Step[][];

  constructor(policy: LoadedPolicy, roots: Roots, sandboxClass: Class, nowMs: number) {
    this.policy = policy;
    this.roots = roots;
    this.class = sandboxClass;
    this.#nowMs = nowMs;
    const rules = fileRulesOf(policy).filter(({ expiresMs }) => expiresMs > nowMs);
    this.untilMs = rules.reduce((first, { expiresMs }) => Math.min(first, expiresMs), Infinity);
    this.#reading = rules.filter(({ tool }) => tool === "read_file");
    const limits = rules.filter(({ tool, mode }) => WRITERS.includes(tool) && mode !== "allow");
    this.#limited = [...new Set(limits.map(({ tool }) => tool))];
    this.#restricted = [
      ...[...limits, ...this.#reading.filter((rule) => this.#hides(rule))].flatMap(
        ({ source }) => source.paths ?? [],
      ),
      ...[...policy.controls.sealed, ...policy.controls.readOnly].map(segmentsOf),
    ];
  }

  isWritable(path: string): boolean {
    return isWithin(this.roots.writable, path);
  }

  isMounted(path: string): boolean {
    return this.isWritable(path) || isWithin(this.roots.readable, path);
  }

  /** The label that the grants give a path, or nothing if they keep it out. */
  labelOf(path: string): Label | undefined {
    if (isWithin(this.policy.controls.sealed, path) || this.#isOtherWorkspace(path)) return undefined;
    let label = CLEAN;
    for (const rule of this.#binding("read_file", path)) {
      if (this.#hides(rule)) return undefined;
      label = join(label, rule.label);
    }
    return label;
  }

  forbidsWriting(path: string): boolean {
    if (isWithin(this.policy.controls.readOnly, path)) return true;
    return this.#limited.some((tool) =>
      this.#binding(tool, path).some((rule) => rule.mode !== "allow" && !this.#wasAsked(rule, path)),
    );
  }

  /** Whether a verdict on something in this folder could be stricter than on the folder. */
  restrictsInside(folder: string): boolean {
    return this.#restricted.some((steps) => bearing(steps, folder) === "part");
  }

  /** The most that a grant could label something that is visible in a folder which is not listed. */
  labelInside(folder: string): Label {
    return this.#reading
      .filter((rule) => !this.#hides(rule))
      .filter(({ source }) => source.paths?.some((steps) => bearing(steps, folder) === "part"))
      .reduce((label, rule) => join(label, rule.label), CLEAN);
  }

  #hides({ mode, label }: Rule): boolean {
    return mode !== "allow" || isAbove(label.class, this.class);
  }

  /** A shell grant that asks for a whole workspace has had its answer by the time that there is a sandbox. */
  #wasAsked(rule: Rule, path: string): boolean {
    const root = this.roots.writable.find((one) => isAtOrUnder(path, one)) ?? path;
    return rule.tool === "shell" && rule.mode === "ask" && this.#binding("shell", root).includes(rule);
  }

  #isOtherWorkspace(path: string): boolean {
    if (this.isWritable(path) || this.roots.writable.some((root) => isAtOrUnder(root, path))) return false;
    return this.#binding("shell", path).some(({ opens, source }) => opens && source.paths);
  }

  #binding(tool: string, real: string): Rule[] {
    const path = { real, alias: undefined, credential: false };
    const call = {
      tool,
      arguments: { path: real },
      path,
      spelled: undefined,
      url: undefined,
      unclear: false,
    };
    return this.policy.index.match(call, this.#nowMs).binding;
  }
}
