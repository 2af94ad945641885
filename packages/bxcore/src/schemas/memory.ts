import { z } from "zod";
import { StateSchema } from "./terms.ts";

/** `memory.md` for a system prompt. The session has risen by its class before this is sent. */
export const IdentityReply = z.object({ text: z.string(), state: StateSchema });
export type IdentityReply = z.infer<typeof IdentityReply>;
