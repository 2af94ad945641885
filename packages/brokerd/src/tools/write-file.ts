import { dirname } from "node:path";
import { BoxError } from "@boxmaker/bxcore";
import { z } from "zod";
import { throwIfCancelled } from "./deadline.ts";
import { fileTool, pathArgument } from "./files/file-tool.ts";
import { Folder, nameOf } from "./files/folder.ts";
import { replaceFile } from "./files/replace-file.ts";
import { inTurn } from "./files/turns.ts";
import { counted } from "./text/notes.ts";

const MAX_FILE_BYTES = 16 * 1024 * 1024;

export const writeFile = fileTool({
  description: "Create a file, or replace all of its content. Missing folders are made.",
  schema: z.strictObject({
    path: pathArgument("The file"),
    content: z.string().max(MAX_FILE_BYTES).describe("The whole new content"),
  }),
  run: ({ arguments: { path, content: text }, signal }) =>
    inTurn(path, async () => {
      throwIfCancelled(signal);
      const content = Buffer.from(text);
      if (content.length > MAX_FILE_BYTES) {
        throw new BoxError("too_large", `the content is over ${MAX_FILE_BYTES} bytes`);
      }
      using folder = await Folder.make(dirname(path));
      await replaceFile(folder, nameOf(path), { content, signal });
      return { content: `Wrote ${counted(content.length, "byte")} to ${path}` };
    }),
});
