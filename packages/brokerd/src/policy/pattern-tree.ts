import type { Segments } from "./segments-of.ts";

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

/** Most hold one value, and a cell is one cache miss where an array is two. */
type List<Value> = { readonly value: Value; readonly rest: List<Value> } | undefined;

/** A lookup in progress. */
interface Walk<Value> {
  /** The nodes that the segments so far lead to. */
  current: PatternTree<Value>[];
  /** Nodes behind a `**`, which stay in play for every later segment. */
  readonly lasting: PatternTree<Value>[];
  /** Nodes at which a pattern has only a closing `**` left, so that it matches whatever follows. */
  readonly covering: PatternTree<Value>[];
}

/**
 * Patterns over segments (folders, host labels, parts of a route), merged into one automaton.
 * A lookup reads each segment once and visits only patterns that still fit, however many there are.
 */
export class PatternTree<Value> {
  #values: List<Value>;
  #valuesUnder: List<Value>;
  // Most nodes have one edge, and trying it directly is cheaper than hashing the segment.
  #firstLiteral: string | undefined;
  #afterFirstLiteral: PatternTree<Value> | undefined;
  #firstWildcard: Wildcard | undefined;
  #afterFirstWildcard: PatternTree<Value> | undefined;
  #otherLiterals: Map<string, PatternTree<Value>> | undefined;
  #shelves: Shelf<Value>[] | undefined;
  #anyDepth: PatternTree<Value> | undefined;

  add(steps: readonly Step[], value: Value): void {
    const end = steps.findLastIndex((step) => step !== ANY_DEPTH) + 1;
    const node = steps.slice(0, end).reduce<PatternTree<Value>>((from, step) => from.#grow(step), this);
    if (end < steps.length) node.#valuesUnder = { value, rest: node.#valuesUnder };
    else node.#values = { value, rest: node.#values };
  }

  /** The values of the patterns that match all of `segments`. */
  find(segments: readonly string[]): Value[] {
    let at = 0;
    return this.follow(() => segments[at++]);
  }

  /** As `find`, but it stops asking for segments once they can make no difference. */
  follow(nextSegment: Segments): Value[] {
    const walk: Walk<Value> = { current: [], lasting: [], covering: [] };
    const { lasting, covering } = walk;
    this.#enter(walk);
    while (walk.current.length + lasting.length > 0) {
      const segment = nextSegment();
      if (segment === undefined) break;
      const { current } = walk;
      walk.current = [];
      for (let at = lasting.length - 1; at >= 0; at--)
        (lasting[at] as PatternTree<Value>).#advance(segment, walk);
      for (const node of current) node.#advance(segment, walk);
    }
    const found: Value[] = [];
    for (const node of walk.current) gather(node.#values, found);
    for (const node of lasting) gather(node.#values, found);
    for (const node of covering) gather(node.#valuesUnder, found);
    return found;
  }

  #enter(walk: Walk<Value>): void {
    const { lasting, covering } = walk;
    walk.current.push(this);
    if (this.#valuesUnder && !covering.includes(this)) covering.push(this);
    for (let deep = this.#anyDepth; deep && !lasting.includes(deep); deep = deep.#anyDepth)
      lasting.push(deep);
  }

  #advance(segment: string, walk: Walk<Value>): void {
    const literal =
      segment === this.#firstLiteral ? this.#afterFirstLiteral : this.#otherLiterals?.get(segment);
    if (literal) literal.#enter(walk);
    if (this.#afterFirstWildcard && this.#firstWildcard?.test(segment)) this.#afterFirstWildcard.#enter(walk);
    if (!this.#shelves) return;
    for (const { atEnd, length, edges } of this.#shelves) {
      const candidates = edges.get(atEnd ? segment.slice(-length) : segment.slice(0, length));
      if (!candidates) continue;
      for (const { wildcard, to } of candidates) if (wildcard.test(segment)) to.#enter(walk);
    }
  }

  #grow(step: Step): PatternTree<Value> {
    if (step === ANY_DEPTH) {
      this.#anyDepth ??= new PatternTree();
      return this.#anyDepth;
    }
    if (typeof step === "string") {
      this.#firstLiteral ??= step;
      this.#afterFirstLiteral ??= new PatternTree();
      if (step === this.#firstLiteral) return this.#afterFirstLiteral;
      this.#otherLiterals ??= new Map();
      return entryOf(this.#otherLiterals, step, () => new PatternTree());
    }
    this.#firstWildcard ??= step;
    this.#afterFirstWildcard ??= new PatternTree();
    return step.source === this.#firstWildcard.source ? this.#afterFirstWildcard : this.#shelve(step);
  }

  #shelve(step: Wildcard): PatternTree<Value> {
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

function gather<Value>(values: List<Value>, found: Value[]): void {
  for (let cell = values; cell; cell = cell.rest) found.push(cell.value);
}

/** The map's entry for `key`, made if there is none. */
export function entryOf<Key, Entry>(map: Map<Key, Entry>, key: Key, make: () => NoInfer<Entry>): Entry {
  const entry = map.get(key) ?? make();
  map.set(key, entry);
  return entry;
}
