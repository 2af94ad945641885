/** Fixed, so that memory does not grow with history. With a million keys, about 1 stranger in 100 passes. */
const WORDS_LOG2 = 19;

/**
 * A Bloom filter: it may pass a key that was never added, and never turns away one that was.
 * A key's bits are all in one word, so that it costs one cache miss.
 */
export class KeyFilter {
  readonly #words = new Int32Array(2 ** WORDS_LOG2);

  add(key: string): void {
    const hash = hashOf(key);
    this.#words[placeOf(hash)] = this.#wordOf(hash) | bitsOf(hash);
  }

  mayHold(key: string): boolean {
    const hash = hashOf(key);
    return (~this.#wordOf(hash) & bitsOf(hash)) === 0;
  }

  #wordOf(hash: number): number {
    return this.#words[placeOf(hash)] as number;
  }
}

/** FNV-1a. Keys that are made to collide only cost a read each. */
function hashOf(key: string): number {
  // A key comes back from SQLite with its lone surrogates replaced, and must have the same bits then.
  const text = key.toWellFormed();
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
}

function placeOf(hash: number): number {
  return hash >>> (32 - WORDS_LOG2);
}

/** A shift uses only the lowest five bits of its count. */
function bitsOf(hash: number): number {
  const spread = Math.imul(hash, 0xc2b2ae35);
  return (1 << (spread >>> 27)) | (1 << (spread >>> 22)) | (1 << (spread >>> 17)) | (1 << (spread >>> 12));
}
