import { MAX_COMMAND_CHARS, MAX_PATH_CHARS } from "@boxmaker/bxcore";
import { z } from "zod";
import type { Tool } from "./tool.ts";

const DEFAULT_LIMIT_S = 120;
const MAX_LIMIT_S = 3600;

const schema = z.strictObject({
  command: z
    .string()
    .min(1)
    .max(MAX_COMMAND_CHARS)
    .refine((text) => !text.includes("\0"), "holds a NUL")
    .describe("For bash"),
  cwd: z
    .string()
    .min(1)
    .max(MAX_PATH_CHARS)
    .optional()
    .describe("The folder to start in, if not the working folder"),
  timeout: z.int().min(1).max(MAX_LIMIT_S).optional().describe(`In seconds. Default: ${DEFAULT_LIMIT_S}`),
});

export const shell: Tool<z.infer<typeof schema>> = {
  description:
    "Run a command in a sandbox. Each starts afresh in the working folder, with no input. " +
    "End it with & to leave it running; what it prints comes with a later result.",
  schema,
  run: ({ arguments: { timeout = DEFAULT_LIMIT_S }, inSandbox }) => inSandbox(timeout * 1000),
};
