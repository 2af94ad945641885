import ignore, { type Ignore } from "ignore";

/** Each rule is compiled and tried on each name, so these hold for a folder's file and those above it together. */
export const MAX_IGNORE_FILE_CHARS = 128 * 1024;
const MAX_RULES = 2000;
const MAX_RULE_CHARS = 1024;

interface Spent {
  readonly chars: number;
  readonly rules: number;
}

function spentWith(text: string, { chars, rules }: Spent = { chars: 0, rules: 0 }): Spent {
  const own = text.slice(0, MAX_IGNORE_FILE_CHARS).match(/^[^#\r\n]/gm) ?? [];
  return { chars: chars + text.length, rules: rules + own.length };
}

/** The `.gitignore` files that bear on a folder, innermost first. */
export class IgnoreRules {
  readonly #rules: Ignore;
  readonly #prefixLength: number;
  readonly #outer: IgnoreRules | undefined;

  readonly #spent: Spent;

  constructor(folder: string, text: string, outer?: IgnoreRules) {
    this.#spent = spentWith(text, outer ? outer.#spent : undefined);
    this.#rules = ignore({ ignoreCase: false, allowRelativePaths: true }).add(text);
    this.#prefixLength = folder === "/" ? 1 : folder.length + 1;
    this.#outer = outer;
  }

  /** These and an inner folder's, or nothing if that would be too many. */
  withFile(folder: string, text: string): IgnoreRules | undefined {
    const { chars, rules } = spentWith(text, this.#spent);
    if (chars > MAX_IGNORE_FILE_CHARS || rules > MAX_RULES) return undefined;
    if (text.split("\n").some((line) => line.length > MAX_RULE_CHARS)) return undefined;
    return new IgnoreRules(folder, text, this);
  }

  /** For a real path under the folder, with a closing slash if it is a folder itself. */
  ignores(path: string): boolean {
    const { ignored, unignored } = this.#rules.test(path.slice(this.#prefixLength));
    if (unignored && path.endsWith("/")) this.#takeBack(path);
    return ignored || (!unignored && (this.#outer?.ignores(path) ?? false));
  }

  /** An outer file that ignores a folder would go on ignoring all in it, though an inner one took it back. */
  #takeBack(folder: string): void {
    for (let outer = this.#outer; outer; outer = outer.#outer) {
      const name = folder.slice(outer.#prefixLength);
      if (outer.#rules.ignores(name)) outer.#rules.add({ pattern: `!/${name.replace(/[\\*?[]/g, "\\$&")}` });
    }
  }
}
