import { createHash } from "node:crypto";
import { read } from "node:fs";
import { promisify } from "node:util";
import { entryOf } from "../../policy/pattern-tree.ts";
import { gitlinkTarget } from "./git-files.ts";
import { listsPath } from "./git-index.ts";
import type { Judge } from "./judge.ts";
import { above, openPlain, statOf } from "./paths.ts";
import { isLiveEnv, isPlain, isTokenlessSettings, TEMPLATE } from "./secrets.ts";
import type { Watch } from "./watch.ts";

const MAX_FILE_BYTES = 1024 * 1024;
const MAX_INDEX_BYTES = 128 * 1024 * 1024;

/** Finds the files that are named like credentials, but hold none or would be shown by git anyway. */
export class Tracked {
  readonly #judge: Judge;
  readonly #watch: Watch;
  readonly #indexes = new Map<string, Promise<Buffer | undefined>>();

  constructor(judge: Judge, watch: Watch) {
    this.#judge = judge;
    this.#watch = watch;
  }

  /** `name` is the path that looks like a credential: the file's own, or that of a link to it. */
  async has(file: string, name: string): Promise<boolean> {
    if (isLiveEnv(name)) return false;
    this.#watch.content(file);
    if (file === name && isTokenlessSettings(file)) return true;
    const { index, top = "" } = (await this.#indexOver(file)) ?? {};
    if (!index) return false;
    // Git stops at a mask on a path that it tracks.
    const mayBeEdited = file === name && (TEMPLATE.test(file) || isPlain(file));
    if (mayBeEdited && listsPath(index, file.slice(top.length + 1))) return true;
    const content = await bytesOf(file, MAX_FILE_BYTES);
    if (!content) return false;
    // Every version of the index holds each blob's id as plain bytes, which no one has without the content.
    return ["sha1", "sha256"].some((hash) =>
      index.includes(createHash(hash).update(`blob ${content.length}\0`).update(content).digest()),
    );
  }

  async #indexOver(file: string): Promise<{ index: Buffer; top: string } | undefined> {
    for (const folder of above(file).filter((one) => this.#judge.isMounted(one))) {
      const index = await entryOf(this.#indexes, folder, () => this.#indexAt(`${folder}/.git`));
      if (index) return { index, top: folder };
    }
    return undefined;
  }

  async #indexAt(dotGit: string): Promise<Buffer | undefined> {
    const isFolder = this.#watch.value(() => statOf(dotGit)?.isDirectory());
    if (isFolder === undefined) return undefined;
    const git = isFolder ? dotGit : this.#watch.value(() => gitlinkTarget(dotGit));
    if (!git || !this.#judge.isMounted(git)) return undefined;
    this.#watch.content(`${git}/index`);
    return bytesOf(`${git}/index`, MAX_INDEX_BYTES);
  }
}

async function bytesOf(path: string, maxBytes: number): Promise<Buffer | undefined> {
  using file = openPlain(path, maxBytes);
  if (!file) return undefined;
  const bytes = Buffer.allocUnsafe(file.stats.size);
  const { bytesRead } = await promisify(read)(file.fd, bytes, 0, bytes.length, 0);
  return bytes.subarray(0, bytesRead);
}
