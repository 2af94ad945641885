// Law 6 for a client that repeats a call after a broken stream, under an id that says nothing of the first.
import { hash } from "node:crypto";
import { closeSync, mkdirSync, openSync, readdirSync, renameSync, statSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { canonicalJson, errnoOf, type JsonObject } from "@boxmaker/bxcore";
import { newCallId } from "../../calls/call-id.ts";
import { isRunning } from "../../services/processes.ts";

/** After this long, the same call is a new one. It is as long as the broker keeps an answer for a retry. */
const REPEAT_WINDOW_MS = 60 * 60_000;
/** The owner of a call that its bridge has let go. */
const NOBODY = "none";

export interface Ticket {
  readonly id: string;
  /** The id is that of an earlier call, whose answer never reached the client. */
  readonly repeated: boolean;
  /** The client has its answer, so the same call is a new one from now on. */
  settle(): void;
  /** The client has no answer, and its next identical call takes this id. */
  leave(): void;
}

/**
 * One empty file for each call, `DIGEST.ID.OWNER`, made before the call is sent. It is not synced: it has to
 * outlive the bridge, and a client that would repeat the call does not outlive the machine.
 */
export class Unanswered {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const name of readdirSync(folder)) {
      // An earlier process with this id cannot be told from this one later.
      if (name.endsWith(`.${process.pid}`)) this.#hand(name, NOBODY);
      else if (this.#isLeft(name) && this.#isOld(name)) this.#remove(name);
    }
  }

  open(tool: string, args: JsonObject): Ticket {
    const digest = hash("sha256", canonicalJson([tool, args]));
    const taken = this.#take(digest);
    const name = taken ?? `${digest}.${newCallId()}.${process.pid}`;
    if (!taken) closeSync(openSync(join(this.#folder, name), "wx", 0o600));
    return {
      id: name.split(".")[1] as string,
      repeated: taken !== undefined,
      settle: () => this.#remove(name),
      leave: () => void this.#hand(name, NOBODY),
    };
  }

  #take(digest: string): string | undefined {
    for (const name of readdirSync(this.#folder)) {
      if (!name.startsWith(digest) || !this.#isLeft(name) || this.#isOld(name)) continue;
      const taken = this.#hand(name, `${process.pid}`);
      if (taken) return taken;
    }
    return undefined;
  }

  #isLeft(name: string): boolean {
    const owner = name.split(".")[2];
    return owner === NOBODY || !isRunning(Number(owner));
  }

  #isOld(name: string): boolean {
    const madeMs = statSync(join(this.#folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return Date.now() - madeMs > REPEAT_WINDOW_MS;
  }

  /** The file's new name. Of two bridges that reach for one call, the second finds it gone. */
  #hand(name: string, owner: string): string | undefined {
    const renamed = name.replace(/[^.]*$/, owner);
    return unlessGone(() => {
      renameSync(join(this.#folder, name), join(this.#folder, renamed));
      return renamed;
    });
  }

  #remove(name: string): void {
    unlessGone(() => unlinkSync(join(this.#folder, name)));
  }
}

function unlessGone<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return undefined;
    throw error;
  }
}
