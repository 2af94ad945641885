import {
  type AuditEvent,
  CLEAN,
  type FileEvent,
  join,
  type Label,
  type SandboxEvent,
} from "@boxmaker/bxcore";
import type { Snapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

export function isAtOrUnder(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}

/** When a sandbox could first write, and how far the clock had been set back by then. */
export interface Start {
  readonly sinceMs: number;
  readonly setBackMs: number;
}

/** A sandbox whose changes have no events of their own yet. */
export interface Writing {
  readonly event: SandboxEvent;
  /** The inodes of the folders that it found. They are lost in a crash. */
  folders?: ReadonlyMap<string, number> | undefined;
  /** When its processes were known to be gone. Lost in a crash too. */
  untilMs?: number | undefined;
  /** After a crash, the event's `since` stands for it. */
  start?: Start | undefined;
}

/** The fold of labels on files: for each real path, the event that last raised it. */
export class FileBook {
  /** Counts changes, for those who keep what they have read. */
  edition = 0;
  /** By the sandbox's name. */
  readonly writing = new Map<string, Writing>();
  readonly #byPath: Table<FileEvent>;
  readonly #storedTrees: Table<FileEvent>;
  readonly #storedWriting: Table<SandboxEvent>;
  /** Folders that are labelled with their content, and the paths in them that a person has trusted since. */
  readonly #trees: Map<string, FileEvent>;

  constructor(snapshot: Snapshot) {
    this.#byPath = snapshot.table("files");
    this.#storedTrees = snapshot.table("trees");
    this.#storedWriting = snapshot.table("writing");
    this.#trees = new Map(this.#storedTrees.values().map((event) => [event.path, event]));
    for (const event of this.#storedWriting.values()) this.writing.set(event.sandbox, { event });
  }

  labelOf(path: string): Label {
    return this.#treesOver(path).reduce(
      (sum, { label }) => join(sum, label),
      this.#byPath.get(path)?.label ?? CLEAN,
    );
  }

  /** What everything at and under a folder carries. */
  leastUnder(folder: string): Label {
    const trees = this.#treesOver(folder);
    if (trees.length === 0 || this.#treesUnder(folder).some(({ action }) => action === "trusted"))
      return CLEAN;
    return trees.map(({ label }) => label).reduce(join);
  }

  /** The events that label anything at or under a folder. */
  atOrUnder(folder: string): FileEvent[] {
    const trees = new Set([...this.#treesOver(folder), ...this.#treesUnder(folder)]);
    return [...this.#filesUnder(folder), ...[...trees].filter(({ action }) => action === "labelled")];
  }

  apply(event: AuditEvent): void {
    if (event.type === "sandbox") {
      const running = event.action === "running";
      this.#storedWriting.set(event.sandbox, running ? event : undefined);
      if (running) this.writing.set(event.sandbox, { ...this.writing.get(event.sandbox), event });
      else this.writing.delete(event.sandbox);
    }
    if (event.type !== "file") return;
    this.edition += 1;
    if (event.action === "trusted") this.#trust(event);
    else if (!event.tree) this.#byPath.set(event.path, event);
    else {
      for (const { path, action } of this.#treesUnder(event.path))
        if (action === "trusted") this.#setTree(path, undefined);
      this.#setTree(event.path, event);
    }
  }

  #trust(event: FileEvent): void {
    for (const { path } of this.#filesUnder(event.path)) this.#byPath.set(path, undefined);
    for (const { path } of this.#treesUnder(event.path)) this.#setTree(path, undefined);
    if (this.#treesOver(event.path).length > 0) this.#setTree(event.path, event);
  }

  #filesUnder(folder: string): FileEvent[] {
    return this.#byPath.values(folder).filter(({ path }) => isAtOrUnder(path, folder));
  }

  #treesUnder(folder: string): FileEvent[] {
    return [...this.#trees.values()].filter(({ path }) => isAtOrUnder(path, folder));
  }

  /** Those at and above a path, up to the first that was trusted. */
  #treesOver(path: string): FileEvent[] {
    const trees: FileEvent[] = [];
    if (this.#trees.size === 0) return trees;
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
      const tree = this.#trees.get(path.slice(0, end));
      if (tree?.action === "trusted") break;
      if (tree) trees.push(tree);
    }
    return trees;
  }

  #setTree(path: string, event: FileEvent | undefined): void {
    this.#storedTrees.set(path, event);
    if (event) this.#trees.set(path, event);
    else this.#trees.delete(path);
  }
}
