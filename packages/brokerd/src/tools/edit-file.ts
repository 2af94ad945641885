import { dirname } from "node:path";
import { BoxError } from "@boxmaker/bxcore";
import { z } from "zod";
import { inWorker } from "../workers/in-worker.ts";
import { withDeadline } from "./deadline.ts";
import { fileFailure, notText } from "./files/failures.ts";
import { fileTool, pathArgument } from "./files/file-tool.ts";
import { Folder, nameOf } from "./files/folder.ts";
import { readRange } from "./files/read-range.ts";
import { MAX_FILE_BYTES, replaceFile } from "./files/replace-file.ts";
import { inTurn } from "./files/turns.ts";
import { looksBinary } from "./text/binary.ts";
import { counted } from "./text/notes.ts";
import { holdsPrivateKey, KEY_LABEL } from "./text/private-key.ts";
import type { Cleared, ToolResult } from "./tool.ts";

const MATCH_LIMIT_MS = 30_000;
const MAX_TEXT_CHARS = 2_000_000;

const schema = z.strictObject({
  path: pathArgument("The file"),
  old: z.string().min(1).max(MAX_TEXT_CHARS).describe("The exact text to replace"),
  new: z.string().max(MAX_TEXT_CHARS).describe("What to put in its place"),
  all: z.boolean().optional().describe("Replace every match"),
});

export const editFile = fileTool({
  description: "Replace text in a file. `old` must be in it exactly once, unless `all` is set.",
  schema,
  run: (call) => inTurn(call.arguments.path, () => edit(call)),
});

async function edit({ arguments: args, signal }: Cleared<z.infer<typeof schema>>): Promise<ToolResult> {
  const { path } = args;
  using folder = Folder.open(dirname(path));
  using file = folder.openFile(nameOf(path));
  if (file.stats.size > MAX_FILE_BYTES) {
    throw new BoxError("too_large", `${path} is over ${MAX_FILE_BYTES} bytes, too large to edit`);
  }
  const content = await readRange(file.fd, 0, file.stats.size);
  if (looksBinary(content)) throw notText(path);
  // Whether `old` matches tells of the content, so every outcome from here on carries its label.
  const label = holdsPrivateKey(content) ? KEY_LABEL : undefined;
  try {
    const input = { content, old: args.old, new: args.new, all: args.all ?? false };
    const edited = await withDeadline(signal, MATCH_LIMIT_MS, (stop) => inWorker("replaceText", input, stop));
    await replaceFile(folder, nameOf(path), { content: edited.content, basedOn: file.stats, signal });
    return { content: `Replaced ${counted(edited.replaced, "match", "matches")} in ${path}`, label };
  } catch (error) {
    const failure = fileFailure(error, path);
    if (!(label && failure instanceof BoxError)) throw failure;
    return { content: failure.message, failure: failure.code, label };
  }
}
