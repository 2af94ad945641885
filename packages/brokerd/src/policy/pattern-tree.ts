/** Matches any number of segments, none included. */
export const ANY_DEPTH = Symbol("**");

/** Matches one segment. Whatever it matches starts with `prefix` and ends with `suffix`. */
export interface Wildcard {
  readonly source: string;
  readonly prefix: string;
  readonly suffix: string;
  test(segment: string): boolean;
}

export type Step = string | Wildcard | typeof ANY_DEPTH;

/** The wildcards that leave one node, by the fixed text of one length at one of their ends. */
interface Shelf<Value> {
  readonly atEnd: boolean;
  readonly length: number;
  readonly edges: Map<string, { wildcard: Wildcard; to: PatternTree<Value> }[]>;
}

/**
 * Patterns over segments (folders, host labels, parts of a route), merged into one automaton.
 * A lookup reads each segment once and visits only patterns that still fit, however many there are.
 */
export class PatternTree<Value> {
  #values: Value[] | undefined;
  #literals: Map<string, PatternTree<Value>> | undefined;
  #shelves: Shelf<Value>[] | undefined;
  #anyDepth: PatternTree<Value> | undefined;

  add(steps: readonly Step[], value: Value): void {
    const node = steps.reduce<PatternTree<Value>>((from, step) => from.#grow(step), this);
    node.#values ??= [];
    node.#values.push(value);
  }

  /** The values of the patterns that match all of `segments`. */
  find(segments: readonly string[]): Value[] {
    // A node behind `**` stays in play for every later segment, so those are kept apart.
    const lasting: PatternTree<Value>[] = [];
    let current: PatternTree<Value>[] = [];
    this.#enter(current, lasting);
    for (const segment of segments) {
      const next: PatternTree<Value>[] = [];
      for (let at = lasting.length - 1; at >= 0; at--) {
        (lasting[at] as PatternTree<Value>).#advance(segment, next, lasting);
      }
      for (const node of current) node.#advance(segment, next, lasting);
      current = next;
    }
    const found: Value[] = [];
    for (const node of current) node.#collect(found);
    for (const node of lasting) node.#collect(found);
    return found;
  }

  #collect(found: Value[]): void {
    if (this.#values) for (const value of this.#values) found.push(value);
  }

  #enter(into: PatternTree<Value>[], lasting: PatternTree<Value>[]): void {
    into.push(this);
    for (let deep = this.#anyDepth; deep && !lasting.includes(deep); deep = deep.#anyDepth)
      lasting.push(deep);
  }

  #advance(segment: string, into: PatternTree<Value>[], lasting: PatternTree<Value>[]): void {
    const literal = this.#literals?.get(segment);
    if (literal) literal.#enter(into, lasting);
    if (!this.#shelves) return;
    for (const { atEnd, length, edges } of this.#shelves) {
      const candidates = edges.get(atEnd ? segment.slice(-length) : segment.slice(0, length));
      if (!candidates) continue;
      for (const { wildcard, to } of candidates) if (wildcard.test(segment)) to.#enter(into, lasting);
    }
  }

  #grow(step: Step): PatternTree<Value> {
    if (step === ANY_DEPTH) {
      this.#anyDepth ??= new PatternTree();
      return this.#anyDepth;
    }
    if (typeof step === "string") {
      this.#literals ??= new Map();
      return entryOf(this.#literals, step, () => new PatternTree());
    }
    const atEnd = step.suffix.length > step.prefix.length;
    const fixed = atEnd ? step.suffix : step.prefix;
    this.#shelves ??= [];
    let shelf = this.#shelves.find((one) => one.atEnd === atEnd && one.length === fixed.length);
    if (!shelf) {
      shelf = { atEnd, length: fixed.length, edges: new Map() };
      this.#shelves.push(shelf);
    }
    const edges = entryOf(shelf.edges, fixed, () => []);
    let edge = edges.find(({ wildcard }) => wildcard.source === step.source);
    if (!edge) {
      edge = { wildcard: step, to: new PatternTree() };
      edges.push(edge);
    }
    return edge.to;
  }
}

/** The map's entry for `key`, made if there is none. */
export function entryOf<Key, Entry>(map: Map<Key, Entry>, key: Key, make: () => NoInfer<Entry>): Entry {
  const entry = map.get(key) ?? make();
  map.set(key, entry);
  return entry;
}
