import { type Dirent, readdirSync } from "node:fs";
import { CLEAN, join, type Label } from "@boxmaker/bxcore";
import type { Folder } from "../files/folder.ts";
import { isTemporary } from "../files/replace-file.ts";
import { counted } from "../text/notes.ts";

/** Keeps each of the main thread's turns short, whatever the size of a folder. */
const PATHS_PER_QUESTION = 256;

/** The call's `labelOf`, from a worker thread. */
export type AskLabels = (paths: string[]) => Promise<(Label | undefined)[]>;

export interface Entry {
  readonly dirent: Dirent;
  readonly label: Label;
}

/** What one call may see of a tree, with a tally of what it used and what it had to leave out. */
export class View {
  /** The join of the labels of everything that the result depends on. */
  label: Label = CLEAN;
  #hidden = 0;
  readonly #ask: AskLabels;

  constructor(ask: AskLabels) {
    this.#ask = ask;
  }

  /**
   * The visible entries, by name. The rest are counted here, before any filter or limit, so that the count
   * cannot be used to guess at a hidden name.
   */
  async entries(folder: Folder): Promise<Entry[]> {
    const all = readdirSync(folder.address("."), { withFileTypes: true });
    const visible: Entry[] = [];
    for (let start = 0; start < all.length; start += PATHS_PER_QUESTION) {
      const batch = all.slice(start, start + PATHS_PER_QUESTION);
      const labels = await this.#ask(batch.map(({ name }) => folder.pathOf(name)));
      for (const [index, dirent] of batch.entries()) {
        const label = labels[index];
        if (label && !isTemporary(dirent.name)) visible.push({ dirent, label });
        else this.leaveOut();
      }
    }
    return visible.sort((one, other) => (one.dirent.name < other.dirent.name ? -1 : 1));
  }

  drawOn(label: Label): void {
    this.label = join(this.label, label);
  }

  leaveOut(): void {
    this.#hidden++;
  }

  get note(): string | false {
    return (
      this.#hidden > 0 && `${counted(this.#hidden, "entry", "entries")} left out: not open to this call.`
    );
  }
}
