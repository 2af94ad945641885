import { statSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Home } from "@boxmaker/servicekit";
import { type LoadedPolicy, loadPolicy, type PolicyTexts, readPolicyTexts } from "./load.ts";

/** File times are coarse. Until a file is this old, a second save could leave its time and size unchanged. */
const COARSE_TIME_MS = 2000;
const FINE_TIME_MS = 50;

interface Snapshot {
  readonly texts: PolicyTexts;
  readonly policy: LoadedPolicy;
  readonly watched: readonly string[];
  /** Absent while the files are too new to be told apart by it. */
  readonly stamp: string | undefined;
}

/**
 * Keeps the policy as fresh as the files. It looks at the files themselves rather than waiting for a
 * watcher, whose event could come after the next call.
 */
export class PolicySource {
  readonly #home: Home;
  readonly #onLoad: (policy: LoadedPolicy) => void;
  #snapshot: Snapshot | undefined;
  #nextLook: Promise<LoadedPolicy> | undefined;
  #loading: Promise<unknown> | undefined;

  constructor(home: Home, onLoad: (policy: LoadedPolicy) => void) {
    this.#home = home;
    this.#onLoad = onLoad;
  }

  /** The policy as saved at some moment after this call. Calls in one turn of the event loop share one look. */
  current(): Promise<LoadedPolicy> {
    this.#nextLook ??= this.#look();
    return this.#nextLook;
  }

  async #look(): Promise<LoadedPolicy> {
    await (this.#loading ?? nextTurn());
    this.#nextLook = undefined;
    const last = this.#snapshot;
    if (last?.stamp !== undefined && last.stamp === stampOf(last.watched)) return last.policy;
    const loaded = this.#reload(last);
    // The caller gets any failure. Those who come later only need to know that this load is over.
    this.#loading = loaded
      .catch(() => undefined)
      .then(() => {
        this.#loading = undefined;
      });
    return loaded;
  }

  async #reload(last: Snapshot | undefined): Promise<LoadedPolicy> {
    const home = this.#home;
    const startedMs = Date.now();
    const texts = readPolicyTexts(home);
    const team = [
      dirname(home.team.enrolment),
      ...(texts.team.enrolment ? [home.team.enrolment, home.team.revision] : []),
    ];
    const watched = [
      home.settings,
      home.grants,
      home.consolePort,
      ...texts.grants.map(([file]) => file),
      ...team,
    ];
    const unreadable =
      texts.settings.problems ||
      texts.consolePort?.problems ||
      texts.grants.some(([, text]) => text.problems) ||
      Object.values(texts.team).some((text) => text?.problems);
    const stamp = unreadable ? undefined : stampOf(watched, startedMs);
    const policy = last && isDeepStrictEqual(texts, last.texts) ? last.policy : await loadPolicy(home, texts);
    if (policy !== last?.policy) this.#onLoad(policy);
    this.#snapshot = { texts, policy, watched, stamp };
    return policy;
  }
}

/** What changes when one of these does. With `settledBy`, nothing if one changed too shortly before then. */
export function stampOf(
  paths: readonly string[],
  settledBy: number = Number.POSITIVE_INFINITY,
): string | undefined {
  let stamp = "";
  try {
    for (const path of paths) {
      const { ino = 0, size = 0, ctimeMs = 0 } = statSync(path, { throwIfNoEntry: false }) ?? {};
      if (ctimeMs + (ctimeMs % 1000 === 0 ? COARSE_TIME_MS : FINE_TIME_MS) > settledBy) return undefined;
      stamp += `${ino} ${size} ${ctimeMs},`;
    }
  } catch {
    // Reading the file again turns this into a problem that names it.
    return undefined;
  }
  return stamp;
}
