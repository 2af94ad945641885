export * from "./api.ts";
export * from "./environment.ts";
export * from "./listen.ts";
export * from "./lock.ts";
export * from "./log.ts";
export * from "./meter.ts";
export * from "./run.ts";
export * from "./transport.ts";
