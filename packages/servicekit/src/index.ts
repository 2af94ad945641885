export * from "./broker-clients.ts";
export * from "./connection.ts";
export * from "./durable.ts";
export * from "./home.ts";
export * from "./loop-client.ts";
export * from "./memory-client.ts";
export * from "./settings.ts";
export * from "./toml.ts";
