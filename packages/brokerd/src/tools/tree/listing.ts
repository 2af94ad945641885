import type { Dirent } from "node:fs";
import { printableLine } from "@boxmaker/bxcore";
import { fileFailure } from "../files/failures.ts";
import { Folder } from "../files/folder.ts";
import { withNotes } from "../text/notes.ts";
import type { ToolResult } from "../tool.ts";
import { type AskLabels, type Entry, View } from "./view.ts";

const MAX_LISTED_ENTRIES = 1000;

export async function listFolder(
  { path, offset = 0 }: { readonly path: string; readonly offset?: number },
  ask: AskLabels,
): Promise<ToolResult> {
  const view = new View(ask);
  let entries: Entry[];
  try {
    using folder = Folder.open(path);
    entries = await view.entries(folder);
  } catch (error) {
    throw fileFailure(error, path);
  }
  for (const { label } of entries) view.drawOn(label);
  const end = offset + MAX_LISTED_ENTRIES;
  const lines = entries.slice(offset, end).map(({ dirent }) => printableLine(dirent.name) + markOf(dirent));
  const content = withNotes(lines.join("\n"), [
    lines.length === 0 && "No entries.",
    entries.length > end && `${entries.length - end} more. List on with offset=${end}.`,
    view.note,
  ]);
  return { content, label: view.label };
}

function markOf(dirent: Dirent): string {
  if (dirent.isDirectory()) return "/";
  return dirent.isSymbolicLink() ? "@" : "";
}
