import { join } from "node:path";
import type { ViteUserConfig } from "vitest/config";
import { quickNode } from "./quick-node.ts";
import { WAIT } from "./wait.ts";

/** Real processes start slowly on a busy machine. */
const MAX_TEST_MS = 60_000;

/** What every package's tests run under. Files share workers, so a test puts back whatever it changes in its process. */
export function testConfig(own: ViteUserConfig["test"] & { setupFiles?: string[] } = {}): ViteUserConfig {
  // Workers inherit these, and so does whatever they start with their own environment.
  Object.assign(process.env, quickNode());
  return {
    test: {
      testTimeout: MAX_TEST_MS,
      hookTimeout: MAX_TEST_MS,
      maxWorkers: 2,
      isolate: false,
      expect: { poll: WAIT },
      ...own,
      setupFiles: [join(import.meta.dirname, "patience.ts"), ...(own.setupFiles ?? [])],
    },
  };
}
