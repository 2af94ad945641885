// From the listings to a view: all that depends on more than an entry's name.
import { mkdirSync } from "node:fs";
import { CLEAN, type FileEvent, isAbove, join, type Label, raises, stateOf } from "@boxmaker/bxcore";
import { isAtOrUnder } from "../../ledger/file-book.ts";
import type { Pace } from "../../pace.ts";
import { isCredential } from "../../policy/credentials.ts";
import { Folder } from "../../tools/files/folder.ts";
import type { View } from "../contract.ts";
import { isConfig, namedBy } from "./git-files.ts";
import { tokensIn } from "./git-tokens.ts";
import { otherNames } from "./hard-links.ts";
import type { Judge } from "./judge.ts";
import type { Findings } from "./listing.ts";
import { Masks } from "./masks.ts";
import { above, statOf } from "./paths.ts";
import { IN_GIT, runLaterThrough, runsLater } from "./runs-later.ts";
import { Tracked } from "./tracked.ts";
import type { Tree } from "./walk.ts";
import { Watch } from "./watch.ts";

export const SECRET: Label = { class: "secret", untrusted: false };

/** Makes one view. It holds for as long as the tree, the stored labels and `watch` do. */
export class Composer {
  readonly watch = new Watch();
  readonly #judge: Judge;
  readonly #pace: Pace;
  readonly #masks: Masks;
  readonly #tracked: Tracked;
  readonly #redacted = new Set<string>();
  readonly #linkedTo = new Set<string>();
  #label = CLEAN;

  constructor(judge: Judge, pace: Pace) {
    this.#judge = judge;
    this.#pace = pace;
    this.#masks = new Masks(judge, this.watch);
    this.#tracked = new Tracked(judge, this.watch);
  }

  async compose({ top, listings }: Tree, stored: readonly FileEvent[]): Promise<View> {
    const { writable, readable } = this.#judge.roots;
    const isOver = ({ label }: FileEvent): boolean => isAbove(label.class, this.#judge.class);
    const folders = new Map<string, number>();
    const links: string[] = [];
    await this.#each(stored, (event) => {
      if (isOver(event)) for (const path of this.#placesOf(event)) this.#masks.hide(path);
    });
    await this.#take("/", top);
    for (const { path, bulk, inode, found } of listings.values()) {
      if (!bulk && this.#judge.isWritable(path)) folders.set(path, inode);
      for (const link of found.links) links.push(link);
      await this.#take(path, found);
      if (this.#pace.due) await this.#pace.rest();
    }
    await this.#each(links, (link) => this.#judgeLink(link));
    const hardLinks = await otherNames(
      this.#masks.hidden,
      [...writable, ...readable],
      this.watch,
      this.#pace,
    );
    await this.#each(hardLinks, (path) => this.#masks.hide(path));
    await this.#lockThrough(links);
    await this.#each(stored, (event) => {
      if (isOver(event) || !raises(stateOf(this.#label), event.label)) return;
      const shows = (path: string): boolean =>
        !this.#masks.isHidden(path) && this.watch.value(() => statOf(path) !== undefined);
      if (this.#placesOf(event).some(shows)) this.#label = join(this.#label, event.label);
    });
    return {
      writable,
      readable,
      ...this.#masks.lists(),
      redacted: [...this.#redacted].sort(),
      secondNames: [...this.#linkedTo, ...hardLinks],
      label: this.#label,
      inodes: this.#masks.inodes,
      folders,
    };
  }

  async #each<Item>(items: readonly Item[], act: (item: Item) => void | Promise<void>): Promise<void> {
    for (const item of items) {
      await act(item);
      if (this.#pace.due) await this.#pace.rest();
    }
  }

  #placesOf({ path, tree }: FileEvent): string[] {
    if (this.#judge.isMounted(path)) return [path];
    const { writable, readable } = this.#judge.roots;
    return tree ? [...writable, ...readable].filter((root) => isAtOrUnder(root, path)) : [];
  }

  async #take(folder: string, found: Findings): Promise<void> {
    const { hidden, readOnly, credentials, configCopies, git, label } = found;
    if (raises(stateOf(this.#label), label) && !this.#masks.isHidden(folder))
      this.#label = join(this.#label, label);
    if (git && this.#judge.isWritable(folder)) this.#lockGit(folder, git);
    for (const config of git?.filter(isConfig) ?? []) this.#redact(config);
    for (const copy of configCopies) this.#redact(copy);
    if (hidden.length + readOnly.length + credentials.length === 0) return;
    await this.#each(hidden, (path) => this.#masks.hide(path));
    await this.#each(readOnly, (path) => this.#masks.lock(path));
    await this.#each(credentials, (path) => this.#judgeCredential(path, path));
  }

  async #judgeCredential(file: string, name: string): Promise<void> {
    if (!this.#judge.isMounted(file) || this.#masks.isHidden(file) || (await this.#tracked.has(file, name)))
      return;
    const exists = (): boolean => this.watch.value(() => statOf(file) !== undefined);
    if (file !== name && this.#judge.isWritable(name) && !isCredential(file) && exists())
      this.#linkedTo.add(file);
    if (this.#judge.class !== "secret") this.#masks.hide(file);
    else if (exists()) this.#label = join(this.#label, SECRET);
  }

  async #judgeLink(link: string): Promise<void> {
    const masks = this.#masks;
    if (!this.#judge.labelOf(link)) masks.hide(masks.targetOf(link));
    else if (isCredential(link)) await this.#judgeCredential(masks.targetOf(link), link);
    if (IN_GIT.test(link)) masks.markLink(link);
    if (runsLater(link)) masks.lockTarget(link);
    for (const path of runLaterThrough(link))
      if (this.watch.value(() => statOf(path)?.ino)) masks.lockTarget(path);
  }

  /** A hook is often a link to a script in the project, and that may be in a folder of links. */
  async #lockThrough(links: readonly string[]): Promise<void> {
    const { readOnly } = this.#masks;
    const left = new Set(links);
    const runs = (folder: string): boolean => readOnly.has(folder) && !this.#judge.forbidsWriting(folder);
    for (let size = 0; size !== readOnly.size; ) {
      size = readOnly.size;
      await this.#each([...left], (link) => {
        if (above(link).some(runs) && left.delete(link)) this.#masks.lockTarget(link);
      });
    }
  }

  #redact(config: string): void {
    for (const named of [config, ...namedBy(config, (file) => this.watch.content(file))]) {
      const file = this.#masks.targetOf(named);
      const tokens = this.#judge.isMounted(file) ? tokensIn(file) : "none";
      if (tokens === "opaque") this.#masks.hide(file);
      if (tokens === "maskable") this.#redacted.add(file);
    }
  }

  #lockGit(folder: string, controls: readonly string[]): void {
    const has = (name: string): boolean => controls.includes(`${folder}/${name}`);
    const lacksHooks = IN_GIT.test(folder) && has("config") && !has("hooks") && !has("commondir");
    const made = lacksHooks && !this.#judge.forbidsWriting(folder) ? makeHooks(folder) : [];
    for (const control of [...controls, ...made]) {
      // Under a folder that was just listed, only the last name can be a link.
      if (statOf(control)?.isSymbolicLink()) this.#masks.lockTarget(control);
      else this.#masks.lock(control);
      if (!isConfig(control)) continue;
      for (const path of namedBy(control, (file) => this.watch.content(file))) this.#masks.lockTarget(path);
    }
  }
}

function makeHooks(git: string): string[] {
  try {
    using folder = Folder.open(git);
    mkdirSync(folder.address("hooks"));
  } catch {
    // If a sandbox can make what we could not, the guard vets it as new.
  }
  return [`${git}/hooks`];
}
