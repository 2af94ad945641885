// The internals that the benchmarks time or drive without a socket.
export { openBroker } from "./broker.ts";
export { intentOf } from "./calls/intent.ts";
export { prepare } from "./calls/prepare.ts";
export { decide } from "./policy/decide.ts";
export { loadPolicy, readPolicyTexts } from "./policy/load.ts";
export { NO_PAST } from "./policy/past.ts";
