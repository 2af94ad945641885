// What `bx hook` tells brokerd of an agent that runs its own tools.
import { z } from "zod";
import { Arguments, Outcome, SessionName, ToolName } from "./terms.ts";
import { CallMessage } from "./wire.ts";

const MAX_CALLS = 1000;

/** Which files under its `path` an agent's own search reads. */
export const Sweep = z.strictObject({
  /** None means every file. */
  globs: z.array(z.string().max(1024)).max(100),
  gitignore: z.boolean(),
});
export type Sweep = z.infer<typeof Sweep>;

export const HookCall = z.strictObject({ tool: ToolName, arguments: Arguments, sweep: Sweep.optional() });
export type HookCall = z.infer<typeof HookCall>;

export const HookMessage = z.strictObject({
  session: SessionName,
  /** `before` a prompt or a tool, and `after` a tool. */
  moment: z.enum(["start", "before", "after"]),
  cwd: CallMessage.shape.cwd.unwrap(),
  /** The conversation has a past. If the broker does not know it, it starts secret and untrusted. */
  resumed: z.boolean(),
  /** What the prompt or tool amounts to. It goes ahead only if all of them are allowed. */
  calls: z.array(HookCall).max(MAX_CALLS),
  /** For a call of `bx mcp`, which decides it in this other session. */
  bridge: SessionName.optional(),
  /** The tool's result or error. */
  content: z.string().optional(),
  wait_ms: CallMessage.shape.wait_ms,
});
export type HookMessage = z.infer<typeof HookMessage>;

/** Anything but `allowed` blocks, and `why` is for the model and the person. */
export const HookReply = z.object({ outcome: Outcome, why: z.string().optional() });
export type HookReply = z.infer<typeof HookReply>;
