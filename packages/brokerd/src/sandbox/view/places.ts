// From a grant's patterns to what is on disk.
import { isAbsolute, join } from "node:path";
import type { Grant } from "@boxmaker/bxcore";
import { fixedPart, writtenSteps } from "../../policy/grant-scope.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import { ANY_DEPTH, PatternTree } from "../../policy/pattern-tree.ts";
import type { LoadedGrant } from "../../policy/rule.ts";
import { Entries } from "./entries.ts";
import { bearing, isUnderAny, segmentsOf } from "./paths.ts";

const MAX_LINK_DEPTH = 8;

type Patterns = Pick<LoadedGrant, "paths">;

const workspaces = new WeakMap<LoadedPolicy, PatternTree<true>>();

/** Expired grants count too: their sandboxes may have left links behind. */
export function inWorkspace(policy: LoadedPolicy, path: string): boolean {
  let tree = workspaces.get(policy);
  if (!tree) {
    tree = new PatternTree();
    for (const { grant, paths = [] } of policy.grants)
      if (grant.tool.includes("shell") && grant.mode !== "deny")
        for (const steps of paths) tree.add([...steps, ANY_DEPTH], true);
    workspaces.set(policy, tree);
  }
  return tree.find(segmentsOf(path)).length > 0;
}

export function covers({ paths }: Patterns, path: string): boolean {
  return paths?.some((steps) => bearing(steps, path) === "all") ?? false;
}

export function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !isUnderAny(all, path)).sort();
}

/** Finds real paths, through no link that a sandbox could have made. */
export class Places {
  readonly entries = new Entries();
  readonly #isWritable: (folder: string) => boolean;

  constructor(isWritable: (folder: string) => boolean) {
    this.#isWritable = isWritable;
  }

  /** From the patterns as written, since the loaded ones have followed whatever links were there at the time. */
  of(source: Patterns & { grant: Pick<Grant, "paths"> }, patterns = source.grant.paths ?? []): string[] {
    return patterns.flatMap(writtenSteps).flatMap((steps) => {
      const { folder, rest } = fixedPart(steps);
      let places = this.#follow("/", folder, MAX_LINK_DEPTH);
      for (const step of rest.slice(0, rest.findLastIndex((one) => one !== ANY_DEPTH) + 1)) {
        if (step === ANY_DEPTH) return [];
        places = places.flatMap((place) => {
          const names =
            typeof step === "string" ? [step] : this.entries.namesIn(place).filter((name) => step.test(name));
          return names.flatMap((name) => this.#follow(place, name, 0));
        });
      }
      return places.filter((place) => covers(source, place));
    });
  }

  #follow(from: string, path: string, depth: number): string[] {
    let real = isAbsolute(path) ? "/" : from;
    for (const name of segmentsOf(path)) {
      const entry = this.entries.at(real, name);
      if (entry === false || (entry !== true && (depth === 0 || this.#isWritable(real)))) return [];
      const [reached] = entry === true ? [join(real, name)] : this.#follow(real, entry, depth - 1);
      if (reached === undefined) return [];
      real = reached;
    }
    return [real];
  }
}
