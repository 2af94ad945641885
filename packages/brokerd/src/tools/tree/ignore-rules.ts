import ignore, { type Ignore } from "ignore";

/** Each rule is compiled and tried on each name, so a huge `.gitignore` would cost too much. */
export const MAX_IGNORE_FILE_CHARS = 128 * 1024;

/** The `.gitignore` files that bear on a folder, innermost first. */
export class IgnoreRules {
  readonly #rules: Ignore;
  readonly #prefixLength: number;
  readonly #outer: IgnoreRules | undefined;

  constructor(folder: string, text: string, outer?: IgnoreRules) {
    this.#rules = ignore({ ignoreCase: false, allowRelativePaths: true }).add(text);
    this.#prefixLength = folder === "/" ? 1 : folder.length + 1;
    this.#outer = outer;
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
      outer.#rules.add({ pattern: `!/${folder.slice(outer.#prefixLength).replace(/[\\*?[]/g, "\\$&")}` });
    }
  }
}
