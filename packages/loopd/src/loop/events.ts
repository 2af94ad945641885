import type { CallReply, ErrorCode, JsonObject, State } from "@boxmaker/bxcore";

/** The last event of every turn. With a `code`, the turn stopped before the model had finished. */
export type TurnEnd = { readonly type: "end"; readonly steps: number } & (
  | { readonly code?: undefined }
  | { readonly code: ErrorCode; readonly message: string }
);

/** What a turn tells whoever follows it. Plain JSON; any text in it may hold control characters. */
export type LoopEvent =
  /** The session's label: at the start of a turn, and whenever it changes. */
  | { readonly type: "state"; readonly session: string; readonly state: State }
  | { readonly type: "text" | "reasoning"; readonly text: string }
  | { readonly type: "call"; readonly call: string; readonly tool: string; readonly arguments: JsonObject }
  /** The call waits for a person. Sent again if its request is replaced by another. */
  | { readonly type: "pending"; readonly call: string; readonly request: string }
  | ({ readonly type: "outcome"; readonly tool: string } & CallReply)
  /** Output that could not be used, and went back to the model as an error. */
  | { readonly type: "malformed"; readonly problem: string }
  | TurnEnd;
