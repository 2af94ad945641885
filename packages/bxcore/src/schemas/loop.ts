import { z } from "zod";
import type { JsonObject } from "../canonical.ts";
import type { ErrorCode } from "../errors.ts";
import type { State } from "../label.ts";
import { SessionName } from "./terms.ts";
import type { CallReply, ErrorReply } from "./wire.ts";

/** With no name, loopd makes one up. Starting a session that exists changes nothing. */
export const StartMessage = z.strictObject({ session: SessionName.optional() });
export type StartMessage = z.infer<typeof StartMessage>;

/** Overrides `[model]` in brokerd.toml. */
export const ModelChoice = z.strictObject({
  url: z.string().max(4096).optional(),
  model: z.string().max(1000).optional(),
  api: z.enum(["openai", "anthropic"]).optional(),
});
export type ModelChoice = z.infer<typeof ModelChoice>;

/** An API key, which loopd holds in memory for one turn and sends only to the base URL beside it. */
export const ModelKey = z.strictObject({
  url: z.url(),
  value: z.string().regex(/^[!-~]{1,8192}$/, "must be the key alone, on one line"),
});
export type ModelKey = z.infer<typeof ModelKey>;

export const SendMessage = z
  .strictObject({
    /** Names the turn within its session. Sending it again starts nothing. */
    id: z.string().regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters, digits, _ or -"),
    /** What the person typed. */
    text: z.string().optional(),
    /** Content that the person passed along, which makes the session private and untrusted. */
    piped: z.string().optional(),
    cwd: z.string().startsWith("/", "must be an absolute path").max(4096),
    model: ModelChoice.optional(),
    key: ModelKey.optional(),
    max_steps: z.int().min(1).optional(),
    max_tokens: z.int().min(1).optional(),
  })
  .refine(({ text, piped }) => text?.trim() || piped?.trim(), "text or piped must hold something");
export type SendMessage = z.infer<typeof SendMessage>;

export interface TurnRef {
  readonly session: string;
  readonly turn: string;
}

export interface ConversationView {
  readonly session: string;
  readonly status: "idle" | "running" | "waiting" | "damaged";
  /** The label that the transcript has recorded. */
  readonly state: State;
  readonly turns: number;
  /** The newest turn. It is under way if the status is `running` or `waiting`. */
  readonly turn?: string;
  /** How the first turn began. */
  readonly title?: string;
  readonly parent?: string;
  readonly last_active?: string;
  readonly error?: ErrorReply["error"];
}

/** The last event of every turn. With a `code`, the turn stopped before the model had finished. */
export type TurnEnd = { readonly type: "end"; readonly steps: number; readonly tokens: number } & (
  | { readonly code?: undefined }
  | { readonly code: ErrorCode; readonly message: string }
);

type Progress =
  /** The session's label: at the start of a turn, and whenever it changes. */
  | { readonly type: "state"; readonly session: string; readonly state: State }
  | { readonly type: "text" | "reasoning"; readonly text: string }
  | { readonly type: "call"; readonly call: string; readonly tool: string; readonly arguments: JsonObject }
  /** The call waits for a person. Sent again if its request is replaced by another. */
  | { readonly type: "pending"; readonly call: string; readonly request: string }
  /** A `delegate` call was allowed, and runs as this session. */
  | { readonly type: "delegated"; readonly call: string; readonly session: string }
  | ({ readonly type: "outcome"; readonly tool: string } & CallReply)
  /** Output that could not be used, and went back to the model as an error. */
  | { readonly type: "malformed"; readonly problem: string }
  /** The model is asked again. Any text of the failed request is void. */
  | { readonly type: "retry"; readonly attempt: number; readonly delay_ms: number; readonly message: string }
  /** Older messages gave way to a summary. The sizes are estimates, in tokens. */
  | { readonly type: "compacted"; readonly before: number; readonly after: number }
  | { readonly type: "warning"; readonly code: ErrorCode; readonly message: string }
  /** The turn goes on when brokerd is back, or when a client has supplied the key for `url` again. */
  | { readonly type: "waiting"; readonly for: "brokerd" }
  | { readonly type: "waiting"; readonly for: "key"; readonly url: string }
  /** The turn goes on after a restart of loopd, or after such a wait. */
  | { readonly type: "resumed"; readonly after: "restart" | "brokerd" | "key" };

/**
 * What a turn tells whoever follows it. Plain JSON; any text in it may hold control characters.
 * An event of a child session names it in `child`.
 */
export type LoopEvent = (Progress | TurnEnd) & { readonly child?: string };

/** An event, and the id from which to follow on after it. */
export interface FollowedEvent {
  readonly id: string;
  readonly event: LoopEvent;
}
