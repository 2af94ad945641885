import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { CLEAN, FileEvent, join, type Label } from "@boxmaker/bxcore";
import { FileBook, isAtOrUnder } from "./file-book.ts";
import { Folds } from "./folds.ts";
import { listSegments } from "./segments.ts";
import { peekSnapshot } from "./snapshot.ts";

export interface Salvage {
  readonly sessions: ReadonlySet<string>;
  readonly files: ReadonlyMap<string, Label>;
  /** Of all the segments together. */
  readonly bytes: number;
  readonly sha256: string;
}

/** The sessions and file labels that a damaged log or its snapshot still tells of. The stricter of the two holds. */
export function salvage(folder: string): Salvage {
  const sessions = new Set<string>();
  const files = new Map<string, Label>();
  const raise = ({ path, label }: FileEvent): void =>
    void files.set(path, join(files.get(path) ?? CLEAN, label));
  const whole = createHash("sha256");
  let bytes = 0;
  for (const { file } of listSegments(folder)) {
    const content = readFileSync(file);
    whole.update(content);
    bytes += content.length;
    for (const line of content.toString().split("\n")) {
      const session = /"session":"([\w.:@-]{1,128})"/.exec(line)?.[1];
      if (session) sessions.add(session);
      const event = line.includes('"type":"file"') ? fileEventIn(line) : undefined;
      if (event?.action === "labelled") raise(event);
      else if (event) for (const path of files.keys()) if (isAtOrUnder(path, event.path)) files.delete(path);
    }
  }
  peekSnapshot(folder, (snapshot) => {
    for (const { session } of new Folds(snapshot).sessions.values()) sessions.add(session);
    for (const event of new FileBook(snapshot).atOrUnder("/")) raise(event);
  });
  return { sessions, files, bytes, sha256: whole.digest("hex") };
}

function fileEventIn(line: string): FileEvent | undefined {
  try {
    return FileEvent.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
