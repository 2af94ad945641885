import type { Call } from "../workload/scope.ts";

/** Puts a call in an engine's own terms, which is not timed. What it returns decides: true for allowed. */
export type Engine = (call: Call) => () => boolean;
