import manifest from "../../../package.json" with { type: "json" };

export const PROTOCOL_VERSION = 1;
export const PRODUCT_VERSION: string = manifest.version;

/** One HTTP message to a service. */
export const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;
/** Levels of objects and lists in a call's arguments. */
export const MAX_ARGUMENT_DEPTH = 64;
/** How long one HTTP request may wait at a gate. To wait longer, send the call again. */
export const MAX_WAIT_MS = 5 * 60_000;
/** One grants or settings file. */
export const MAX_TOML_BYTES = 16 * 1024 * 1024;
export const MAX_PATH_CHARS = 4096;
