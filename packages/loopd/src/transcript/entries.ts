import type { CallReply, Class, Label, ModelChoice, TurnEnd } from "@boxmaker/bxcore";
import type { AssistantMessage, Message } from "./messages.ts";

export const TRANSCRIPT_VERSION = 1;
export const PIPED_LABEL: Label = { class: "private", untrusted: true };

export interface Spending {
  readonly steps: number;
  readonly tokens: number;
}

/** What a turn needs in order to go on after a restart. A child's turn takes its parent's. */
export interface Setup {
  readonly cwd: string;
  readonly model: ModelChoice;
  readonly maxTaint: Class;
  /** A client supplied the key, so it is gone after a restart. */
  readonly keyed: boolean;
  readonly limits: Spending;
}

export interface TurnEntry {
  readonly type: "turn";
  readonly id: string;
  readonly at: string;
  readonly setup?: Setup;
  /** The person's words. */
  readonly text?: string;
  /** It raises the session by `PIPED_LABEL`. */
  readonly piped?: string;
  /** How many characters of `piped` the model is shown at first. */
  readonly shown?: number;
  /** What the parent's model asked of a child. */
  readonly task?: string;
}

export interface ResultEntry {
  readonly type: "result";
  readonly call: string;
  /** Whole. The model is shown the first `shown` characters, and can read on. */
  readonly content: string;
  readonly shown?: number;
  readonly failed: boolean;
  /** brokerd's answer, if there was one. */
  readonly reply?: Omit<CallReply, "result">;
  /** By the child that this call ran. */
  readonly spent?: Spending;
}

/** One line of a transcript. */
export type Entry =
  | { readonly type: "session"; readonly version: number; readonly session: string; readonly parent?: string }
  | TurnEntry
  /** The session's label from here on. It comes before the content that raised it. */
  | { readonly type: "label"; readonly label: Label; readonly source: string }
  | {
      readonly type: "reply";
      readonly message?: AssistantMessage;
      readonly problem?: string;
      readonly tokens: number;
      /** The server counted the tokens; otherwise they are an estimate. */
      readonly counted: boolean;
    }
  | { readonly type: "child"; readonly call: string; readonly session: string }
  | ResultEntry
  /** From here on the model is sent `opening` in place of all but the last `kept` messages. */
  | {
      readonly type: "compaction";
      readonly opening: readonly Message[];
      readonly kept: number;
      readonly tokens: number;
      readonly label: Label;
    }
  | { readonly type: "cancel" }
  | TurnEnd;
