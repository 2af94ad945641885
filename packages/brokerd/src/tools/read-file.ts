import { dirname } from "node:path";
import { z } from "zod";
import { withDeadline } from "./deadline.ts";
import { notText } from "./files/failures.ts";
import { fileTool, pathArgument } from "./files/file-tool.ts";
import { Folder, nameOf } from "./files/folder.ts";
import { readRange } from "./files/read-range.ts";
import { looksBinary, SNIFF_BYTES } from "./text/binary.ts";
import { holdsGitToken, isGitConfig, MAX_GIT_CONFIG_BYTES } from "./text/git-token.ts";
import { lineEndOf } from "./text/line-ends.ts";
import { MAX_WINDOW_BYTES, type Place, readWindow } from "./text/line-window.ts";
import { withNotes } from "./text/notes.ts";
import { KEY_LABEL } from "./text/private-key.ts";
import type { ToolResult } from "./tool.ts";

const READ_LIMIT_MS = 30_000;
const MAX_LINES = 1e9;
const MAX_SKIP_BYTES = 1e12;

const schema = z.strictObject({
  path: pathArgument("The file"),
  offset: z.int().min(0).max(MAX_LINES).optional().describe("The first line to read, counted from 1"),
  limit: z.int().min(1).max(MAX_LINES).optional().describe("How many lines to read"),
  skip_bytes: z.int().min(0).max(MAX_SKIP_BYTES).optional().describe("To read on within a very long line"),
});

export const readFile = fileTool({
  description: "Read a text file. A long result is cut, and ends with a note on how to read on.",
  schema,
  run: (call) => withDeadline(call.signal, READ_LIMIT_MS, (signal) => read(call.arguments, signal)),
});

async function read(args: z.infer<typeof schema>, signal: AbortSignal): Promise<ToolResult> {
  using folder = Folder.open(dirname(args.path));
  using file = folder.openFile(nameOf(args.path));
  const from: Place = { line: args.offset || 1, skip: args.skip_bytes ?? 0 };
  const atStart = from.line === 1 && from.skip === 0;
  const start = await readRange(file.fd, 0, SNIFF_BYTES);
  if (looksBinary(start)) throw notText(args.path);
  const text = { fd: file.fd, lineEnd: lineEndOf(start) };
  const { bytes, next, keySeen } = await readWindow(text, from, args.limit ?? MAX_LINES, signal);
  const content = withNotes(bytes.toString(), [
    next !== undefined && `Cut at ${MAX_WINDOW_BYTES / 1024} KiB. Read on with ${argumentsFor(next)}.`,
    bytes.length === 0 && !atStart && `The file ends before ${argumentsFor(from)}.`,
  ]);
  const config = isGitConfig(args.path) && (await readRange(file.fd, 0, MAX_GIT_CONFIG_BYTES + 1));
  const secret = keySeen || (config && holdsGitToken(args.path, config));
  return secret ? { content, label: KEY_LABEL } : { content };
}

function argumentsFor({ line, skip }: Place): string {
  return skip > 0 ? `offset=${line}, skip_bytes=${skip}` : `offset=${line}`;
}
