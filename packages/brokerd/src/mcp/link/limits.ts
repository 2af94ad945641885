/** One message from a server. A longer one ends the connection. */
export const MAX_WIRE_BYTES = 16 * 1024 * 1024;
/** For a server to start and list what it has. `npx` may have to install it first. */
export const START_LIMIT_MS = 60_000;
/** For a running server to list it again, which is also how it shows that it does not hang. */
export const LIST_LIMIT_MS = 10_000;
