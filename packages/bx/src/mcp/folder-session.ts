// MCP names no conversation, so a folder stands in for one until a person says that a new one begins.
import { hash, randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { BoxError, SessionName } from "@boxmaker/bxcore";
import { type Home, prepareHome, replaceDurably } from "@boxmaker/servicekit";

const MAX_FOLDER_NAME_CHARS = 40;
const FOLDER_HASH_CHARS = 12;

/** The session of every bridge that starts in `folder`, a real path. */
export function folderSession(home: Home, folder: string): string {
  const file = fileOf(home, folder);
  if (!existsSync(file)) return firstSession(folder);
  const { data } = SessionName.safeParse(readFileSync(file, "utf8").trim());
  if (data) return data;
  throw new BoxError("state_unreadable", `${file} does not name a session; run bx mcp new in ${folder}`);
}

/** Gives the folder a session that has read nothing. Bridges that are running keep theirs. */
export function renewFolderSession(home: Home, folder: string): string {
  const session = `${firstSession(folder)}-${randomBytes(4).toString("hex")}`;
  prepareHome(home);
  replaceDurably(fileOf(home, folder), `${session}\n`);
  return session;
}

function firstSession(folder: string): string {
  const name = basename(folder).replace(/\W+/g, "-").slice(0, MAX_FOLDER_NAME_CHARS);
  return `mcp-${name || "root"}-${hash("sha256", folder).slice(0, FOLDER_HASH_CHARS)}`;
}

function fileOf(home: Home, folder: string): string {
  return join(home.root, "bridge", "sessions", firstSession(folder));
}
