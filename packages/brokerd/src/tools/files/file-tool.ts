import { BoxError } from "@boxmaker/bxcore";
import { z } from "zod";
import type { Tool } from "../tool.ts";
import { fileFailure } from "./failures.ts";

const MAX_PATH_CHARS = 4096;

export function pathArgument(what: string): z.ZodString {
  return z
    .string()
    .min(1)
    .max(MAX_PATH_CHARS)
    .describe(`${what}: absolute, or relative to the working folder`);
}

/** Gives a tool's system errors their codes, and turns a path that changed into a refusal. */
export function fileTool<Args extends { path: string }>(tool: Tool<Args>): Tool<Args> {
  return {
    ...tool,
    async run(call) {
      try {
        return await tool.run(call);
      } catch (error) {
        const failure = fileFailure(error, call.arguments.path);
        if (!(failure instanceof BoxError && failure.code === "path_changed")) throw failure;
        return { refused: "path_changed", detail: failure.message };
      }
    },
  };
}
