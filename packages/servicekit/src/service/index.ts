export * from "./api.ts";
export * from "./listen.ts";
export * from "./lock.ts";
export * from "./log.ts";
export * from "./run.ts";
