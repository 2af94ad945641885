/** A seeded linear congruential generator. Only its high bits are used. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  below(limit: number): number {
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** Lower-case letters, 4 to 9 of them. */
  word(): string {
    return String.fromCharCode(...Array.from({ length: 4 + this.below(6) }, () => 97 + this.below(26)));
  }

  /** 32 hexadecimal digits in no order, as a UUID has. */
  id(): string {
    let id = "";
    while (id.length < 32) id += (2 ** 16 + this.below(2 ** 16)).toString(16).slice(1);
    return id;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
