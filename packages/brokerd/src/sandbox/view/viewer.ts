import { isDeepStrictEqual } from "node:util";
import { BoxError, type Class, type FileEvent } from "@boxmaker/bxcore";
import { Pace } from "../../pace.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import type { View } from "../contract.ts";
import { Composer } from "./compose.ts";
import { Judge, type Roots } from "./judge.ts";
import { isUnderAny } from "./paths.ts";
import { type Tree, walk } from "./walk.ts";
import type { Watch } from "./watch.ts";

/** Each takes three of the 9,000 arguments that bubblewrap accepts. The rest are for the system and the proxy. */
const MAX_MOUNTS = 2700;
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
    if (!query.guarding) refuseTooManyMounts(view);
    return view;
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

/** Before the session has risen by a sandbox that could not start. */
function refuseTooManyMounts({ writable, readable, hidden, readOnly, inodes }: View): void {
  // A writable root is bound up to three times, a mask under a read-only folder twice, and each folder above one once.
  const locked = new Set(readOnly);
  const twice = hidden.filter((path) => isUnderAny(locked, path));
  const count = 3 * writable.length + readable.length + twice.length + inodes.size;
  if (count <= MAX_MOUNTS) return;
  const paths = [...hidden, ...readOnly, ...writable];
  const needs = `a sandbox may have ${MAX_MOUNTS} mounts, and this one needs ${count}, for paths such as ${paths[paths.length >> 1]}`;
  throw new BoxError(
    "too_large",
    `${needs}; deny read_file on a folder that holds many, or narrow the grants' paths`,
  );
}
