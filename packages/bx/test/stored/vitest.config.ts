import { defineConfig } from "vitest/config";

// The writer runs under vitest for the sake of the tests' harness.
export default defineConfig({ test: { include: ["test/stored/write.ts"], testTimeout: 300_000 } });
