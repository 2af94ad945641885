/** Fixed, so that memory does not grow with history. With a million keys, about 1 stranger in 200 passes. */
const FILTER_BITS = 2 ** 24;
const BITS_PER_KEY = 3;

/** A Bloom filter: it may pass a key that was never added, and never turns away one that was. */
export class KeyFilter {
  readonly #bytes = new Uint8Array(FILTER_BITS / 8);

  add(key: string): void {
    for (const bit of bitsOf(key)) this.#bytes[bit >> 3] = this.#byteOf(bit) | (1 << (bit & 7));
  }

  mayHold(key: string): boolean {
    return bitsOf(key).every((bit) => this.#byteOf(bit) & (1 << (bit & 7)));
  }

  #byteOf(bit: number): number {
    return this.#bytes[bit >> 3] as number;
  }
}

/** Each bit is a further round of FNV-1a. Keys that are made to collide only cost a read each. */
function bitsOf(key: string): number[] {
  // A key comes back from SQLite with its lone surrogates replaced, and must have the same bits then.
  const text = key.toWellFormed();
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  const bits: number[] = [];
  while (bits.length < BITS_PER_KEY) {
    hash = mix(hash, hash >>> 15);
    bits.push(hash & (FILTER_BITS - 1));
  }
  return bits;
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193);
}
