import { dirname } from "node:path";
import { BoxError, CLEAN, join, type Label } from "@boxmaker/bxcore";
import { Minimatch } from "minimatch";
import { fileFailure } from "../files/failures.ts";
import { Folder, nameOf } from "../files/folder.ts";
import { holdsGitToken } from "../text/git-token.ts";
import { counted, withNotes } from "../text/notes.ts";
import { holdsPrivateKey } from "../text/private-key.ts";
import type { ToolResult } from "../tool.ts";
import { IgnoreRules } from "./ignore-rules.ts";
import { Matches } from "./matches.ts";
import type { Pattern } from "./pattern.ts";
import { Reader } from "./reader.ts";
import { type AskLabels, type Entry, View } from "./view.ts";

/** The `.gitignore` that lists this is often above the searched folder, where the call may not read. */
const DEFAULT_IGNORES = "node_modules/";
const GLOB_OPTIONS = { dot: true, matchBase: true, nocomment: true, braceExpandMax: 1000 };

export interface Query extends Pattern {
  readonly path: string;
  readonly glob?: string;
  readonly include_ignored?: boolean;
  readonly limit: number;
  /** Whether the call is secret already, so that files with private keys or tokens need not be left out. */
  readonly secret: boolean;
}

export async function searchTree(query: Query, ask: AskLabels): Promise<ToolResult> {
  const search = new Search(query, new View(ask));
  try {
    using parent = Folder.open(dirname(query.path));
    const name = nameOf(query.path);
    if (parent.stat(name)?.isFile()) {
      const [label] = await ask([query.path]);
      search.file(parent, name, label);
    } else {
      using folder = parent.openFolder(name);
      await search.folder(
        folder,
        query.include_ignored ? undefined : new IgnoreRules(folder.path, DEFAULT_IGNORES),
      );
    }
  } catch (error) {
    throw fileFailure(error, query.path);
  }
  return search.result();
}

class Search {
  readonly #query: Query;
  readonly #view: View;
  readonly #matches: Matches;
  readonly #glob: Minimatch | undefined;
  readonly #reader = new Reader();
  #unread = 0;

  constructor(query: Query, view: View) {
    this.#query = query;
    this.#view = view;
    this.#matches = new Matches(query, query.limit);
    const glob = query.glob?.replace(/^\.\//, "");
    if (glob) this.#glob = new Minimatch(glob, GLOB_OPTIONS);
  }

  async folder(folder: Folder, outer: IgnoreRules | undefined, above: Label = CLEAN): Promise<void> {
    const entries = await this.#view.entries(folder);
    const rules = outer && this.#rulesIn(folder, entries, outer);
    for (const { dirent, label } of entries) {
      if (this.#matches.overflowed) return;
      if (dirent.name === ".git") continue;
      const path = folder.pathOf(dirent.name);
      try {
        if (dirent.isDirectory() && !rules?.ignores(`${path}/`)) {
          using inner = folder.openFolder(dirent.name);
          await this.folder(inner, rules, join(above, label));
        } else if (dirent.isFile() && this.#fitsGlob(path) && !rules?.ignores(path)) {
          this.file(folder, dirent.name, join(above, label));
        }
      } catch (error) {
        this.#skip(error, path);
      }
    }
  }

  file(folder: Folder, name: string, label: Label | undefined): void {
    const text = this.#read(folder, name, label);
    const before = this.#matches.lines.length;
    if (text) this.#matches.scan(folder.pathOf(name), text);
    // A file that is not quoted gives the reader no words, and its class is no higher than the call's own.
    if (label && this.#matches.lines.length > before) this.#view.drawOn(label);
  }

  result(): ToolResult {
    const { lines, overflowed } = this.#matches;
    const content = withNotes(lines.join("\n"), [
      lines.length === 0 && "No matches.",
      overflowed &&
        `Stopped after ${counted(lines.length, "match", "matches")}. Narrow the search or raise limit.`,
      this.#unread > 0 && `${counted(this.#unread, "entry", "entries")} skipped: unreadable or too large.`,
      this.#view.note,
    ]);
    return { content, label: this.#view.label };
  }

  #fitsGlob(path: string): boolean {
    return this.#glob?.match(path.slice(this.#query.path.length).replace(/^\//, "")) ?? true;
  }

  #rulesIn(folder: Folder, entries: readonly Entry[], outer: IgnoreRules): IgnoreRules {
    const entry = entries.find(({ dirent }) => dirent.name === ".gitignore" && dirent.isFile());
    try {
      const text = entry && this.#read(folder, entry.dirent.name, entry.label)?.toString();
      return (text && outer.withFile(folder.path, text)) || outer;
    } catch {
      // It is counted when the walk reaches it as a file, and without its rules nothing is missed.
      return outer;
    }
  }

  /** A file's text, unless it is binary or must be left out. The pattern has no part in that choice. */
  #read(folder: Folder, name: string, label: Label | undefined): Buffer | undefined {
    if (!label) return void this.#view.leaveOut();
    const bytes = this.#reader.textOf(folder, name);
    if (!bytes || this.#query.secret) return bytes;
    const secret = holdsPrivateKey(bytes) || holdsGitToken(folder.pathOf(name), bytes);
    return secret ? void this.#view.leaveOut() : bytes;
  }

  /** One entry that vanished, changed or cannot be read does not spoil the search. */
  #skip(error: unknown, path: string): void {
    if (!(fileFailure(error, path) instanceof BoxError)) throw error;
    this.#unread++;
  }
}
