import { existsSync, realpathSync } from "node:fs";
import { BoxError, describeProblem, type Problem } from "@boxmaker/bxcore";
import { readTextFile, replaceDurably } from "@boxmaker/servicekit";
import type { Database } from "../db/connect.ts";
import { revisions } from "../db/schema.ts";
import { storableText } from "../db/storable.ts";
import type { Draft, Published } from "../revisions/publish.ts";
import { addToHistory, type Revision, readHistory } from "./history.ts";

const BY_HAND = "a hand edit";
/** Nothing carries these revisions anywhere, so nothing signs them. */
const UNSIGNED = { statement: "", signature: "" };

export interface PolicyPlace {
  /** The one grants file that the page edits. */
  readonly file: string;
  readonly history: string;
  /** What would be wrong with all the grants, if the file held this text. */
  problemsWith(text: string): Promise<Problem[]>;
}

/** The file is the truth. The history follows it, and the database follows the history. */
export class LocalPolicy {
  readonly #place: PolicyPlace;
  readonly #db: Database;
  readonly #onRevision: () => void;
  #latest: Revision | undefined;
  #unstored: Revision[];
  #storing: Promise<unknown>;

  constructor(place: PolicyPlace, db: Database, onRevision: () => void) {
    this.#place = place;
    this.#db = db;
    this.#onRevision = onRevision;
    this.#unstored = readHistory(place.history);
    this.#latest = this.#unstored.at(-1);
    this.#storing = db.delete(revisions).execute();
  }

  get number(): number {
    return this.#latest?.number ?? 0;
  }

  /** Makes a hand edit a revision. A file that cannot be read is left for `publish` and the broker to speak of. */
  async follow(): Promise<void> {
    this.#noteHandEdit();
    await this.#store();
  }

  async publish(by: string, { text, base, restores }: Draft): Promise<Published> {
    // Nothing waits between this look at the file and the write.
    const unreadable = this.#noteHandEdit();
    try {
      if (unreadable) throw new BoxError("grants_invalid", `${describeProblem(unreadable)}; mend it by hand`);
      if (base === undefined ? this.#latest?.by === BY_HAND : base !== this.number)
        throw new BoxError(
          "stale_revision",
          `${this.#place.file} has changed, and is now revision ${this.number}; make your change to that one`,
        );
      const { file } = this.#place;
      // A crash after this write leaves a text that the history lacks, which is then taken for a hand edit.
      replaceDurably(existsSync(file) ? realpathSync(file) : file, text);
      return { number: this.#add({ text, by, restores }) };
    } finally {
      await this.#store();
    }
  }

  #noteHandEdit(): Problem | undefined {
    const { file } = this.#place;
    const { value: text = "", problems } = existsSync(file) ? readTextFile(file) : {};
    if (!problems && text !== (this.#latest?.text ?? "")) this.#add({ text, by: BY_HAND });
    return problems?.[0];
  }

  #add(said: Omit<Revision, "number" | "published">): number {
    const revision = { ...said, number: this.number + 1, published: new Date().toISOString() };
    addToHistory(this.#place.history, revision);
    this.#latest = revision;
    this.#unstored.push(revision);
    return revision.number;
  }

  #store(): Promise<unknown> {
    const store = async (): Promise<void> => {
      for (let next = this.#unstored[0]; next; next = this.#unstored[0]) {
        const row = { ...next, text: storableText(next.text), published: new Date(next.published) };
        await this.#db.insert(revisions).values({ ...row, signed: UNSIGNED });
        this.#unstored.shift();
        this.#onRevision();
      }
    };
    // An earlier failure went to its own caller, and left its revision to be stored now.
    this.#storing = this.#storing.then(store, store);
    return this.#storing;
  }
}
