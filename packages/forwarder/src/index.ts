export { type ForwardOptions, forward } from "./forward.ts";
export { describePass, type Report } from "./report.ts";
export { type Pace, runForwarder } from "./run.ts";
export type { Broker, ConsoleLink, World } from "./world.ts";
