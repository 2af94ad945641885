import { messageOf } from "@boxmaker/bxcore";
import { z } from "zod";
import { inWorker } from "../workers/in-worker.ts";
import { withDeadline } from "./deadline.ts";
import { fileTool, pathArgument } from "./files/file-tool.ts";
import { compilePattern } from "./tree/pattern.ts";

const MAX_PATTERN_CHARS = 2000;
const MAX_GLOB_CHARS = 500;
const DEFAULT_MATCHES = 200;
const MAX_MATCHES = 2000;
const DEFAULT_LIMIT_MS = 10_000;
const MAX_LIMIT_MS = 30_000;

const schema = z
  .strictObject({
    path: pathArgument("The folder or file to search"),
    pattern: z
      .string()
      .min(1)
      .max(MAX_PATTERN_CHARS)
      .describe("A JavaScript regular expression, tried on each line"),
    glob: z
      .string()
      .max(MAX_GLOB_CHARS)
      .optional()
      .describe("Only files like this, such as *.ts or src/**/*.py"),
    ignore_case: z.boolean().optional(),
    literal: z.boolean().optional().describe("Take the pattern as plain text"),
    include_ignored: z.boolean().optional().describe("Also search git-ignored files and node_modules"),
    limit: z
      .int()
      .min(1)
      .max(MAX_MATCHES)
      .optional()
      .describe(`The most matches; default ${DEFAULT_MATCHES}`),
    timeout_ms: z.int().min(1).max(MAX_LIMIT_MS).optional().describe(`Default ${DEFAULT_LIMIT_MS}`),
  })
  .superRefine((args, context) => {
    if (args.pattern.length > MAX_PATTERN_CHARS) return;
    try {
      compilePattern(args);
    } catch (error) {
      const why = messageOf(error).split(": ").at(-1);
      const message = `is not a regular expression (${why}); set literal to search for plain text`;
      context.addIssue({ code: "custom", path: ["pattern"], message });
    }
  });

export const search = fileTool({
  description: "Find lines in files, as path:line:text. Skips .git, binary and git-ignored files.",
  schema,
  run(call) {
    const { limit = DEFAULT_MATCHES, timeout_ms = DEFAULT_LIMIT_MS, ...rest } = call.arguments;
    const query = { ...rest, limit, secret: call.label.class === "secret" };
    return withDeadline(call.signal, timeout_ms, (signal) =>
      inWorker("searchTree", query, signal, (paths) => paths.map((path) => call.labelOf(path))),
    );
  },
});
