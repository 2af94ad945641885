import { appendFileSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { BoxError, CLEAN, errnoOf, type Identity, type Label, messageOf } from "@boxmaker/bxcore";
import { syncPath, writeDurably } from "@boxmaker/servicekit";
import { damaged } from "./damage.ts";

const FILE = "memory.md";
/** It goes into every system prompt. */
const MAX_IDENTITY_KIB = 64;
const MAX_IDENTITY_BYTES = MAX_IDENTITY_KIB * 1024;
const MARK_TEXT = "A secret session has added to memory.md. `bx memory trust identity` removes this mark.\n";
const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** `memory.md`. It is read afresh each time and only ever appended to, because a person edits it too. */
export class IdentityFile {
  readonly #folder: string;
  readonly #file: string;
  /** A file of its own, so that neither an editor nor a damaged store of notes can lose the class. */
  readonly #secretMark: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.#file = join(folder, FILE);
    this.#secretMark = `${this.#file}.secret`;
  }

  read(): Identity {
    const text = this.#text().replaceAll("\r\n", "\n");
    if (text.trim() === "") return { text: "", label: CLEAN };
    const isSecret = statSync(this.#secretMark, { throwIfNoEntry: false }) !== undefined;
    return { text, label: { class: isSecret ? "secret" : "private", untrusted: false } };
  }

  /** On disk on return. */
  add(text: string, author: Label): void {
    if (author.untrusted) throw new BoxError("untrusted_session", `untrusted text cannot enter ${FILE}`);
    const before = this.#text();
    const lineEnd = before.includes("\r\n") ? "\r\n" : "\n";
    const gap = before === "" || before.endsWith("\n") ? "" : "\n";
    const addition = `${gap}${text.replaceAll("\0", "\ufffd").trimEnd()}\n`.replace(/\r?\n/g, lineEnd);
    if (this.#bytes() + Buffer.byteLength(addition) > MAX_IDENTITY_BYTES) {
      throw new BoxError("too_large", `${FILE} would pass ${MAX_IDENTITY_KIB} KiB; a person can shorten it`);
    }
    try {
      // A crash between the two leaves the class too high, and never secret text under a lower one.
      if (author.class === "secret") writeDurably(this.#secretMark, MARK_TEXT);
      appendFileSync(this.#file, addition, { mode: 0o600, flush: true });
      syncPath(this.#folder);
    } catch (cause) {
      throw new BoxError("io_error", `${FILE} cannot be written (${errnoOf(cause)})`, { cause });
    }
  }

  trust(): Identity {
    rmSync(this.#secretMark, { force: true });
    syncPath(this.#folder);
    return this.read();
  }

  #bytes(): number {
    const stats = statSync(this.#file, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) throw new Error("it is not a regular file");
    return stats?.size ?? 0;
  }

  #text(): string {
    try {
      const bytes = this.#bytes();
      if (bytes > MAX_IDENTITY_BYTES) throw new Error(`it is larger than ${MAX_IDENTITY_KIB} KiB`);
      const text = bytes === 0 ? "" : UTF8.decode(readFileSync(this.#file));
      // UTF-16 with no byte order mark decodes without an error.
      if (text.includes("\0")) throw new TypeError();
      return text;
    } catch (error) {
      const why = error instanceof TypeError ? "it is not UTF-8 text" : (errnoOf(error) ?? messageOf(error));
      throw damaged(FILE, why, error);
    }
  }
}
