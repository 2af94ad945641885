import { type AuditEvent, CLEAN, type FileEvent, type Label } from "@boxmaker/bxcore";
import type { Snapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

export function isAtOrUnder(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}

/** The fold of labels on files: for each real path, the event that last raised it. */
export class FileBook {
  readonly #byPath: Table<FileEvent>;

  constructor(snapshot: Snapshot) {
    this.#byPath = snapshot.table("files");
  }

  labelOf(path: string): Label {
    return this.#byPath.get(path)?.label ?? CLEAN;
  }

  atOrUnder(folder: string): FileEvent[] {
    return this.#byPath.values(folder).filter(({ path }) => isAtOrUnder(path, folder));
  }

  apply(event: AuditEvent): void {
    if (event.type !== "file") return;
    if (event.action === "labelled") this.#byPath.set(event.path, event);
    else for (const { path } of this.atOrUnder(event.path)) this.#byPath.set(path, undefined);
  }
}
