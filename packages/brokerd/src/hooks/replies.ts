import { type CallReply, type HookReply, howToApprove } from "@boxmaker/bxcore";

export const ALLOWED: HookReply = { outcome: "allowed" };

const CEILING = "max_taint under [hooks] in brokerd.toml";

export const TOO_SECRET: HookReply = {
  outcome: "denied",
  why: `taint_too_high: this conversation has met a secret, or has a past that Boxmaker did not see, so it may not go to the model. Start a new one, or raise ${CEILING}`,
};

export const BRIDGE_TOO_SECRET: HookReply = {
  outcome: "denied",
  why: "taint_too_high: this folder's bx mcp session has met a secret; the person can start another with bx mcp new",
};

export function waiting(pending: readonly CallReply[]): HookReply {
  const how = pending.map(howToApprove).join(" and ");
  return {
    outcome: "pending",
    why: `this call waits for the person, who can allow it with: ${how}. Tell them, and then make exactly the same call again`,
  };
}

export function denial(tool: string, { reason, detail, call }: CallReply): HookReply {
  return {
    outcome: "denied",
    why: `${tool} was denied (${reason})${detail ? `: ${detail}` : ""}. The person can run bx why ${call}`,
  };
}
