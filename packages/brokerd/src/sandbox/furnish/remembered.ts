import { stampOf } from "../../policy/policy-source.ts";
import type { Watch } from "./person/person.ts";

const MAX_REMEMBERED = 64;

/** Results that hold until one of the files that they came from changes. */
export class Remembered<Value> {
  readonly #known = new Map<string, { value: Value; watched: string[]; stamp: string }>();

  async get(inputs: unknown, find: (watch: Watch) => Value | Promise<Value>): Promise<Value> {
    const key = JSON.stringify(inputs);
    const known = this.#known.get(key);
    if (known && known.stamp === stampOf(known.watched)) return known.value;
    const startedMs = Date.now();
    const paths = new Set<string>();
    const value = await find((path) => void paths.add(path));
    const watched = [...paths];
    const stamp = stampOf(watched, startedMs);
    if (this.#known.size >= MAX_REMEMBERED) this.#known.clear();
    if (stamp !== undefined) this.#known.set(key, { value, watched, stamp });
    return value;
  }
}
