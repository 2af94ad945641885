export * from "./broker-clients.ts";
export * from "./home.ts";
export * from "./settings.ts";
export * from "./toml.ts";
