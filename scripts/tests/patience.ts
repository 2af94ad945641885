import { vi } from "vitest";
import { WAIT } from "./wait.ts";

for (const name of ["waitFor", "waitUntil"] as const) {
  const wait = vi[name];
  // This file runs again before each test file.
  if (wait.name === "patiently") continue;
  vi[name] = function patiently(check: never, options?: number | object) {
    return wait(check, { ...WAIT, ...(typeof options === "number" ? { timeout: options } : options) });
  } as never;
}
