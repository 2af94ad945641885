import { printableLine } from "@boxmaker/bxcore";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { note } from "../../terminal/output.ts";
import { Catalog } from "./catalog.ts";
import type { Link, Terms } from "./link.ts";
import { Relay } from "./relay.ts";
import { createServer } from "./server.ts";
import { Stdio } from "./stdio.ts";

/** Serves one client on standard input and output, and ends the process when that client goes. */
export function serve(link: Link, terms: Terms): void {
  const catalog = new Catalog(link);
  const relay = new Relay(link, terms);
  const transport = new Stdio();
  serveStdio(() => createServer(catalog, relay), {
    transport,
    onerror: ({ message }) => note(`bx mcp: ${printableLine(message)}`),
  });
  const tearDown = transport.onclose;
  transport.onclose = () => {
    tearDown?.();
    // Calls in flight go on at the broker, and their notes stay for the next bridge.
    setImmediate(() => process.stdout.write("", () => process.exit()));
  };
}
