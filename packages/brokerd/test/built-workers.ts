// A broker in a test's own process finds its workers' scripts by these names.
import { registerHooks } from "node:module";
import { builtOr } from "../../../scripts/tests/built.ts";

const WORKERS = ["#sandbox-worker", "#brokerd-worker"];

// This file runs again before each test file.
globalThis.builtWorkers ??= registerHooks({
  resolve: (name, context, next) => next(WORKERS.includes(name) ? builtOr(name, name) : name, context),
});
