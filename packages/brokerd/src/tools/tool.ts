import type { ErrorCode, JsonObject, Label, Settings, StateEvent } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import type { z } from "zod";

declare const synced: unique symbol;

interface Author {
  readonly session: string;
  readonly call: string;
  readonly label: Label;
  /** The reads that gave the session that label, oldest first. */
  readonly raisedBy: readonly StateEvent[];
}

/** A call whose allowing decision is on disk. Only the ledger makes one, and a tool runs nothing else. */
export interface Cleared<Args = JsonObject> {
  readonly [synced]: true;
  /** Exactly what was decided: `path` is a real, absolute path and `url` is canonical. */
  readonly arguments: Args;
  /** What the session rises by in any case. */
  readonly label: Label;
  /** Who made the call, and what they had read when it was decided. */
  readonly author: Author;
  readonly home: Home;
  readonly settings: Settings;
  /** Aborts when the call is cancelled or the broker stops. */
  readonly signal: AbortSignal;
  /**
   * For a real path under the call's own: its label, or `undefined` if the call must leave it out, with
   * everything under it. Ask before opening it, so that nothing depends on a hidden file's content.
   */
  labelOf(path: string): Label | undefined;
  /** Whether the URL's host may be dialled at this IP address: it is public, or a grant names it. */
  mayDial(address: string): boolean;
  /** Runs the call's command in the session's sandbox, with the mounts that the call's grants give. */
  inSandbox(limitMs: number): Promise<ToolResult>;
}

/** What a tool returned, or how it failed. Either way the text reaches the model and raises the session. */
export interface ToolResult {
  readonly content: string;
  readonly failure?: ErrorCode;
  /** The content's own label, where it may be stricter than the call's. */
  readonly label?: Label;
  /** The content is an MCP result, as JSON. */
  readonly mcp?: true;
}

export type ToolOutcome =
  | ToolResult
  /** The call goes on at this absolute URL, if a new decision allows it. */
  | { readonly redirect: string }
  /** What the tool found is not what was decided, so it did nothing and the call is denied. */
  | {
      readonly refused: "path_changed" | "private_address" | "tool_withheld" | "invalid_arguments";
      readonly detail: string;
    };

export interface Tool<Args = JsonObject> {
  /** For the model. */
  readonly description: string;
  /** Strict, and accepts its own output. */
  readonly schema: z.ZodType<Args>;
  /** A thrown `BoxError` counts as a failure with its code and message. */
  run(call: Cleared<Args>): Promise<ToolOutcome>;
}
