import { braceExpand, escape as escapeGlob, GLOBSTAR, Minimatch } from "minimatch";
import { ANY_DEPTH, type Step } from "./pattern-tree.ts";

export const MAX_BRACE_CHOICES = 256;

const OPTIONS = { dot: true, noext: true, nonegate: true, nocomment: true, optimizationLevel: 0 };

/** A pattern that matches this path as it is spelled, whatever characters it holds. */
export function pathPattern(path: string): string {
  return escapeGlob(path, { magicalBraces: true }).replace(/ $/, "[ ]");
}

/** minimatch drops choices past its limit without a word, which would put a hole in a denial. */
export function hasTooManyChoices(glob: string): boolean {
  return (
    glob.includes("{") &&
    braceExpand(glob, { braceExpandMax: MAX_BRACE_CHOICES + 1 }).length > MAX_BRACE_CHOICES
  );
}

/** The globs that a glob's braces stand for. */
export function choicesOf(glob: string): string[] {
  return glob.includes("{") ? braceExpand(glob, { braceExpandMax: MAX_BRACE_CHOICES }) : [glob];
}

/** The steps of a glob: one list for each choice that its braces give. */
export function globSteps(glob: string): Step[][] {
  const { set, globParts } = new Minimatch(glob, OPTIONS);
  return set.map((parts, choice) =>
    parts.flatMap((part, at): Step[] => {
      if (part === GLOBSTAR) return [ANY_DEPTH];
      if (typeof part === "string") return part === "" || part === "." ? [] : [part];
      const source = globParts[choice]?.[at] ?? "";
      const fixed = source.split(/[*?[\]\\]/);
      return [
        {
          source,
          prefix: fixed[0] ?? "",
          suffix: fixed.at(-1) ?? "",
          // `[id]` is a real folder name in many web projects, so a glob also matches its own text.
          test: (segment) => segment === source || part.test(segment),
        },
      ];
    }),
  );
}
