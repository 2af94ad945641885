// What the callers and reviewers of one machine did and heard. The checker trusts this, and not the product.
import type { CallMessage, CallReply, Label } from "@boxmaker/bxcore";

export interface Expectation {
  /** The law that is broken if the call is ever allowed. */
  readonly forbiddenBy?: string;
  /** It may run only after a yes to its version. */
  readonly gated?: boolean;
  /** Whoever is handed content with `mark` in it must have `label` from then on. */
  readonly carries?: { readonly mark: string; readonly label: Label; readonly law: string };
}

export interface Call extends Expectation {
  readonly message: CallMessage & { readonly id: string };
  readonly heard: Heard[];
}

interface Heard {
  readonly reply: CallReply;
  readonly syncedBytes: number;
  /** Readings of one counter, which order the sendings and replies of a machine. */
  readonly sentAt: number;
  readonly heardAt: number;
}

export class History {
  readonly calls: Call[] = [];
  /** The versions to which a person said yes while they were current. */
  readonly approved = new Set<string>();
  #ticks = 0;

  tick(): number {
    return this.#ticks++;
  }
}
