import { type Class, errnoOf } from "@boxmaker/bxcore";
import type { AgentClient } from "@boxmaker/servicekit";

/** The way to the broker: its socket on the host, or a sandbox's door. */
export interface Link {
  readonly broker: AgentClient;
  readonly session: string;
  /** What a relative path starts from. */
  readonly cwd: string | undefined;
  /** Where calls are noted until the client has their answers. */
  readonly unansweredFolder: string;
  /** What the person does to get a session that has read nothing. */
  readonly howToStartOver: string;
  /** Called when the broker did not answer, before it is asked again. */
  revive(): Promise<void>;
  /** Starts what a tool needs besides the broker. */
  prepare?(tool: string): Promise<void>;
}

/** What the person chose when they set the bridge up. */
export interface Terms {
  readonly maxTaint: Class;
  readonly waitMs: number;
}

/** Sends in a row that get no answer. The first may only have found the broker down. */
const MAX_UNANSWERED_SENDS = 4;

/** `send` must be safe to repeat. */
export async function untilAnswered<Reply>(link: Link, send: () => Promise<Reply>): Promise<Reply> {
  for (let sends = 1; ; sends++) {
    try {
      return await send();
    } catch (error) {
      if (errnoOf(error) !== "service_unavailable" || sends === MAX_UNANSWERED_SENDS) throw error;
    }
    await link.revive();
  }
}
