import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "../workload/random.ts";

/** A group that is still going after this long is stuck. */
const MAX_GROUP_MS = 6 * 60_000;

/** What a group is handed. Disposing of it undoes everything that the group started. */
export interface Run extends AsyncDisposable {
  readonly random: Random;
  readonly cleanUp: AsyncDisposableStack;
  /** A new temporary folder. */
  folder(): string;
  progress(text: string): void;
}

export function openRun(group: string, seed: number, maxMs: number = MAX_GROUP_MS): Run {
  const cleanUp = new AsyncDisposableStack();
  const progress = (text: string): void => console.error(`${group}: ${text}`);
  let abandoned: Promise<never> | undefined;
  function abandon(status: number): void {
    abandoned ??= cleanUp.disposeAsync().then(() => process.exit(status));
  }

  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    const listener = (): void => abandon(128 + constants.signals[signal]);
    process.on(signal, listener);
    cleanUp.defer(() => void process.off(signal, listener));
  }
  cleanUp.use(
    setTimeout(() => {
      progress(`gave up after ${maxMs / 1000} s`);
      abandon(1);
    }, maxMs),
  );
  progress(`seed ${seed}`);
  return {
    random: new Random(seed),
    cleanUp,
    progress,
    folder: () =>
      cleanUp.adopt(mkdtempSync(join(realpathSync(tmpdir()), "bx-bench-")), (folder) =>
        rmSync(folder, { recursive: true, force: true, maxRetries: 3 }),
      ),
    // The group fails as its servers go, and that failure must not end the process in mid-clean-up.
    [Symbol.asyncDispose]: () => abandoned ?? cleanUp.disposeAsync(),
  };
}
