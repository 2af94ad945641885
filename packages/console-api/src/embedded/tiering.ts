import { setFlagsFromString } from "node:v8";

/** Roughly the bytes of a function's code that must run before V8 optimises it. Ten times V8's own figure. */
const TIERING_BUDGET = 130_000_000;

/** Call it before PGlite is compiled. V8 would optimise much that only start-up runs, for half of a start's processor time. */
export function optimiseOnlyHotCode(): void {
  setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET}`);
}
