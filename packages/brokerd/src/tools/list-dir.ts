import { z } from "zod";
import { inWorker } from "../workers/in-worker.ts";
import { withDeadline } from "./deadline.ts";
import { fileTool, pathArgument } from "./files/file-tool.ts";

const LIST_LIMIT_MS = 30_000;
const MAX_OFFSET_ENTRIES = 1e9;

export const listDir = fileTool({
  description: "List a folder, one name a line. Folders end in / and symlinks in @.",
  schema: z.strictObject({
    path: pathArgument("The folder"),
    offset: z.int().min(0).max(MAX_OFFSET_ENTRIES).optional().describe("How many entries to skip"),
  }),
  run: (call) =>
    withDeadline(call.signal, LIST_LIMIT_MS, (signal) =>
      inWorker("listFolder", call.arguments, signal, (paths) => paths.map((path) => call.labelOf(path))),
    ),
});
