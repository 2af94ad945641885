import { hash } from "node:crypto";
import {
  BoxError,
  type ImportedNote,
  join,
  type Label,
  LabelSchema,
  type MemoryMessages,
  type MemoryReplies,
  raises,
  STRICTEST,
  stateOf,
} from "@boxmaker/bxcore";
import { termsOf } from "../search/terms.ts";
import { ID_BYTES, indexFrom, insert, lookUp, mergeIndex, type NewNote, relabel } from "./notes.ts";
import type { Store } from "./store.ts";

const MAX_UPLOAD_CHARS = 256 * 1024 * 1024;
/** An upload whose sender has been silent for this long is dropped. */
const UPLOAD_IDLE_MS = 60_000;
const UNLABELLED: Label = { class: "private", untrusted: true };

interface Upload {
  readonly notes: { readonly line: number; readonly note: NewNote }[];
  readonly expiry: NodeJS.Timeout;
  chars: number;
}

function prepare({ id, text: given, label, created, ...origin }: ImportedNote, now: string): NewNote {
  const text = given.toWellFormed();
  return {
    // The same line gets the same id, so importing it twice adds it once.
    id: id ?? hash("sha256", text).slice(0, ID_BYTES * 2),
    text,
    label: label === undefined ? UNLABELLED : (LabelSchema.safeParse(label).data ?? STRICTEST),
    created: created ?? now,
    origin,
    terms: termsOf(text),
  };
}

/** Gathers an import's batches in memory, and then stores them all or none. */
export class Imports {
  readonly #uploads = new Map<string, Upload>();

  stage({ upload: name, lines }: MemoryMessages["stage"]): MemoryReplies["stage"] {
    const upload = this.#uploads.get(name) ?? {
      notes: [],
      chars: 0,
      expiry: setTimeout(() => this.#take(name), UPLOAD_IDLE_MS).unref(),
    };
    this.#uploads.set(name, upload);
    upload.expiry.refresh();
    upload.chars += JSON.stringify(lines).length;
    if (upload.chars > MAX_UPLOAD_CHARS) {
      this.#take(name);
      throw new BoxError("too_large", `an import may have ${MAX_UPLOAD_CHARS / 2 ** 20} MiB; split the file`);
    }
    const now = new Date().toISOString();
    for (const { line, note } of lines) upload.notes.push({ line, note: prepare(note, now) });
    return { staged: upload.notes.length };
  }

  commit(store: Store, { upload, count, path, label }: MemoryMessages["import"]): MemoryReplies["import"] {
    const notes = this.#take(upload);
    if (notes.length !== count) {
      const why = "memoryd lost a part of the import, so nothing was imported; run it again";
      throw new BoxError("memory_unavailable", `${why}; see docs/runbook.md#memory-unavailable`);
    }
    const tally = { added: 0, raised: 0, unchanged: 0 };
    store.atomically(() => {
      let first: number | undefined;
      for (const { line, note } of notes) {
        const existing = lookUp(store, note.id);
        if (!existing) {
          const origin = { ...note.origin, imported_from: path };
          const seq = insert(store, { ...note, origin, label: join(note.label, label) });
          first ??= seq;
          tally.added++;
        } else if (existing.text !== note.text) {
          const why = `${path}:${line}: note ${note.id} exists with another text`;
          throw new BoxError("invalid_request", `${why}; drop the line's id, or forget that note`);
        } else if (raises(stateOf(existing.label), note.label)) {
          // This text did not come from the file, so the file's own label has no bearing on it.
          relabel(store, note.id, join(existing.label, note.label));
          tally.raised++;
        } else tally.unchanged++;
      }
      if (first === undefined) return;
      indexFrom(store, first);
      mergeIndex(store);
    });
    return tally;
  }

  #take(name: string): Upload["notes"] {
    const upload = this.#uploads.get(name);
    clearTimeout(upload?.expiry);
    this.#uploads.delete(name);
    return upload?.notes ?? [];
  }
}
