import { isDeepStrictEqual } from "node:util";
import { BoxError, type Class, type FileEvent } from "@boxmaker/bxcore";
import { Pace } from "../../pace.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import type { View } from "../contract.ts";
import { Composer } from "./compose.ts";
import { Judge, type Roots } from "./judge.ts";
import { type Tree, walk } from "./walk.ts";
import type { Watch } from "./watch.ts";

/** Each takes about three of the 9,000 arguments that bubblewrap accepts. */
const MAX_MASKS = 2000;
const MAX_SURVEYS = 64;
const MAX_CACHED_FOLDERS = 200_000;

interface Query {
  readonly policy: LoadedPolicy;
  readonly roots: Roots;
  readonly class: Class;
  /** The labels at and under the roots, and on trees above them. The same array while none has changed. */
  readonly stored: readonly FileEvent[];
  readonly signal?: AbortSignal | undefined;
  /** The view is for the guard and will not be mounted, so a flood of masks must not stop it. */
  readonly guarding?: boolean;
}

/** The last look at one set of roots, for one class. */
interface Survey {
  readonly judge: Judge;
  readonly tree: Tree;
  readonly stored: readonly FileEvent[];
  readonly watch: Watch;
  readonly view: View;
}

/** Works out what a sandbox may see. One serves the whole broker. */
export class Viewer {
  /** The least recently used comes first. */
  readonly #surveys = new Map<string, Survey>();

  /** Gives the same object as last time if the view is the same. */
  async look(query: Query): Promise<View> {
    const view = await this.#survey(query);
    const masks = [...view.hidden, ...view.readOnly];
    if (query.guarding || masks.length <= MAX_MASKS) return view;
    const count = `${masks.length} paths would be hidden or read-only, such as ${masks[masks.length >> 1]}`;
    const fix = "deny read_file on a folder that holds many, or narrow the grants' paths";
    throw new BoxError("too_large", `${count}, and a sandbox may have ${MAX_MASKS}; ${fix}`);
  }

  async #survey({ policy, roots, class: sandboxClass, stored, signal }: Query): Promise<View> {
    const pace = new Pace(signal);
    const key = JSON.stringify([sandboxClass, roots.writable, roots.readable]);
    const last = this.#surveys.get(key);
    const valid = last?.judge.policy === policy && Date.now() < last.judge.untilMs ? last : undefined;
    const judge = valid?.judge ?? new Judge(policy, roots, sandboxClass, Date.now());
    const { tree, same } = await walk(judge, valid?.tree, pace);
    if (same && valid?.stored === stored && (await valid.watch.holds(pace)))
      return this.#keep(key, { ...valid, tree });

    const composer = new Composer(judge, pace);
    const fresh = await composer.compose(tree, stored);
    const view = last && isDeepStrictEqual(fresh, last.view) ? last.view : fresh;
    return this.#keep(key, { judge, tree, stored, watch: composer.watch, view });
  }

  #keep(key: string, survey: Survey): View {
    this.#surveys.delete(key);
    this.#surveys.set(key, survey);
    let folders = this.#surveys.values().reduce((sum, { tree }) => sum + tree.listings.size, 0);
    for (const [oldest, { tree }] of this.#surveys) {
      if (oldest === key || (folders <= MAX_CACHED_FOLDERS && this.#surveys.size <= MAX_SURVEYS)) break;
      this.#surveys.delete(oldest);
      folders -= tree.listings.size;
    }
    return survey.view;
  }
}
