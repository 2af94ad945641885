import { hash } from "node:crypto";

/** The same name gives the same throws. Each actor has its own, so that their timing changes no choice. */
export class Dice {
  readonly #name: string;
  #throws = 0;

  constructor(name: string) {
    this.#name = name;
  }

  below(limit: number): number {
    return hash("sha256", `${this.#name} ${this.#throws++}`, "buffer").readUInt32BE() % limit;
  }

  oneIn(chances: number): boolean {
    return this.below(chances) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}
