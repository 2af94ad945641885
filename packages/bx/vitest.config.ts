import { defineConfig } from "vitest/config";

// Every test starts real processes, which a busy machine slows a great deal.
export default defineConfig({ test: { testTimeout: 60_000, hookTimeout: 60_000, maxWorkers: 2 } });
