import { dirname } from "node:path";
import { BoxError, type Label } from "@boxmaker/bxcore";
import { z } from "zod";
import { inWorker } from "../workers/in-worker.ts";
import { withDeadline } from "./deadline.ts";
import { fileFailure } from "./files/failures.ts";
import { fileTool, pathArgument } from "./files/file-tool.ts";
import { Folder, nameOf } from "./files/folder.ts";
import { replaceFile } from "./files/replace-file.ts";
import { inTurn } from "./files/turns.ts";
import { counted } from "./text/notes.ts";
import { KEY_LABEL } from "./text/private-key.ts";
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
  let label: Label | undefined;
  const hearKey = (): void => {
    label = KEY_LABEL;
  };
  try {
    const input = { ...args, all: args.all ?? false, fd: file.fd, size: file.stats.size };
    const edited = await withDeadline(signal, MATCH_LIMIT_MS, (stop) =>
      inWorker("editedFile", input, stop, hearKey),
    );
    await replaceFile(folder, nameOf(path), { content: edited.content, basedOn: file.stats, signal });
    return { content: `Replaced ${counted(edited.replaced, "match", "matches")} in ${path}`, label };
  } catch (error) {
    const failure = fileFailure(error, path);
    if (!(label && failure instanceof BoxError)) throw failure;
    return { content: failure.message, failure: failure.code, label };
  }
}
