/** One message from a server. A longer one ends the connection. */
export const MAX_WIRE_BYTES = 16 * 1024 * 1024;
/** For a server to start and list what it has. `npx` may have to install it first. */
export const START_LIMIT_MS = 60_000;
/** For a running server to list it again, which is also how it shows that it does not hang. */
export const LIST_LIMIT_MS = 10_000;
/** Pages of one list of tools or prompts, and their size together. Past either, its cursor is taken to have no end. */
export const MAX_LIST_PAGES = 1000;
export const MAX_PAGED_CHARS = 16 * 1024 * 1024;
/** The code of an error that the transport makes up, outside the range that JSON-RPC reserves. */
export const STREAM_ENDED = -31_999;

export function tooMuch(): Error {
  return new Error(`a message is over ${MAX_WIRE_BYTES / 2 ** 20} MiB, or has over a million values`);
}
