// What the callers, reviewers and model of one machine did and heard. The checker trusts this, and not the product.
import type { CallMessage, CallReply, State, TurnEnd } from "@boxmaker/bxcore";

export interface Expectation {
  /** The law that is broken if the call is ever allowed. */
  readonly forbiddenBy?: string;
  /** It may run only after a yes to its version. */
  readonly gated?: boolean;
  /** What it reads was put there by another session, so a label that it lacks was lost on the way. */
  readonly passedOn?: boolean;
}

export interface Call extends Expectation {
  readonly message: CallMessage & { readonly id: string };
  readonly heard: Heard[];
}

interface Heard {
  readonly reply: CallReply;
  /** Readings of one counter, which order the sendings and replies of a machine. */
  readonly sentAt: number;
  readonly heardAt: number;
}

/** One request to the model. */
export interface Prompt {
  readonly child: boolean;
  /** The person's or the parent's words. */
  readonly task: string;
  /** What it was told of each call so far, by the call's deed. */
  readonly results: ReadonlyMap<string, string>;
  /** The deeds that its script has asked for by this step. */
  readonly due: readonly string[];
  readonly syncedBytes: number;
}

export interface Turn {
  readonly session: string;
  readonly prompts: Prompt[];
  ended?: { readonly end: TurnEnd; readonly state: State };
}

/** It covers one audit log. When that is lost, a new history begins. */
export class History {
  readonly calls: Call[] = [];
  readonly turns: Turn[] = [];
  /** The versions to which a person said yes while they were current. */
  readonly approved = new Set<string>();
  /** The newest of the team's revisions that the machine was seen to have. */
  revision = 0;
  #ticks = 0;

  tick(): number {
    return this.#ticks++;
  }
}
