import { usageError } from "../exit.ts";

export const AGENT_NAMES = ["claude", "codex", "gemini"] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

export const DEFAULT_WAIT_S = 15;
const MAX_WAIT_S = 40;
/** What a hook may take beyond its wait at a gate. */
export const ANSWER_LIMIT_S = 10;
/** The agent's own limit. Some run the call when it passes, so ours must always come first. */
export const AGENT_LIMIT_S = MAX_WAIT_S + 2 * ANSWER_LIMIT_S;

export interface HookInvocation {
  readonly agent: AgentName;
  readonly waitS: number;
}

export function waitSeconds(given: string): number {
  if (/^\d+$/.test(given) && Number(given) <= MAX_WAIT_S) return Number(given);
  throw usageError(`--wait takes whole seconds from 0 to ${MAX_WAIT_S}, and not "${given}"`);
}

/** A well-formed `bx hook AGENT`, read without loading commander. Anything else is left to it. */
export function parseHook([verb, name, flag, value, extra]: string[]): HookInvocation | undefined {
  const agent = AGENT_NAMES.find((known) => known === name);
  if (verb !== "hook" || !agent || extra !== undefined) return undefined;
  if (flag === undefined) return { agent, waitS: DEFAULT_WAIT_S };
  return flag === "--wait" && value !== undefined ? { agent, waitS: waitSeconds(value) } : undefined;
}
