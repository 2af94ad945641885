import type { HookCall, JsonObject } from "@boxmaker/bxcore";
import type { HookEvent } from "../event.ts";

/** One agent's contract for hooks. */
export interface Agent {
  readonly title: string;
  /** What each of its events means. These are the ones that are installed. */
  readonly events: Readonly<Record<string, "start" | "prompt" | "before" | "after">>;
  /** What a tool amounts to: none for one with no effect, and `undefined` for one that is not known here. */
  callsOf(tool: string, input: JsonObject, event: HookEvent): HookCall[] | undefined;
  mcpToolOf(tool: string, event: HookEvent): McpTool | undefined;
  /** What it reads for a prompt without firing a tool's hook. */
  readsOf(prompt: string, event: HookEvent): HookCall[];
  /** False if a result reaches the model whatever its hook says, so that the turn has to be ended instead. */
  readonly withholdsResults: boolean;
  /** The variable in which it gives hooks the folder that it started in. */
  readonly folderVariable?: string;
}

export interface McpTool {
  readonly server: string;
  readonly name: string;
}
