// How a cached answer learns that the files behind it have changed.
import type { Stats } from "node:fs";
import type { Pace } from "../../pace.ts";
import { statOf } from "./paths.ts";

/** Twice the longest tick of the clock that a kernel stamps files with. */
const TICK_MS = 20;
/** For file systems that keep only whole seconds, or pairs of them. */
const COARSE_TICK_MS = 2000;

/** The change time, or NaN, which equals nothing, while a further change could still get the same one. */
export function settledTime({ ctimeMs }: Stats): number {
  const tickMs = ctimeMs % 1000 === 0 ? COARSE_TICK_MS : TICK_MS;
  return Math.abs(Date.now() - ctimeMs) > tickMs ? ctimeMs : Number.NaN;
}

/** What was read of the disk beyond the listings. */
export class Watch {
  readonly #checks: (() => boolean)[] = [];

  value<Value extends string | number | boolean | undefined>(read: () => Value): Value {
    const value = read();
    this.#checks.push(() => read() === value);
    return value;
  }

  /** Call it before the file is read. */
  content(path: string): void {
    const before = statOf(path);
    const time = before && settledTime(before);
    this.#checks.push(() => {
      const now = statOf(path);
      return now?.ino === before?.ino && now?.ctimeMs === time;
    });
  }

  async holds(pace: Pace): Promise<boolean> {
    for (const check of this.#checks) {
      if (!check()) return false;
      if (pace.due) await pace.rest();
    }
    return true;
  }
}
