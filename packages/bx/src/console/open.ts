// The entry of dist/console.mjs: the forwarder and console-api in one process.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { problemsWith } from "@boxmaker/brokerd";
import { type Embedded, startEmbedded } from "@boxmaker/console-api/embedded";
import { describePass, type Report, runForwarder } from "@boxmaker/forwarder";
import type { Home } from "@boxmaker/servicekit";
import { createApi, createLog, listen, lockFolder } from "@boxmaker/servicekit/service";

/** Only a request wakes the forwarder, so this is how far behind the table of decisions may be. */
const EVERY_MS = 1000;

export { BoxError } from "@boxmaker/bxcore";

export interface OpenOptions {
  readonly home: Home;
  readonly port: number;
  readonly person: string;
  /** Takes printable lines: the steps of the start, and later whatever goes wrong. */
  tell(line: string): void;
}

export type OpenConsole = Omit<Embedded, "forwarding">;

export async function openConsole({ home, port, person, tell }: OpenOptions): Promise<OpenConsole> {
  await using parts = new AsyncDisposableStack();
  mkdirSync(home.console, { recursive: true, mode: 0o700 });
  parts.use(lockFolder(home.console, "bx console"));
  const file = join(home.grants, "console.toml");
  const { url, link, caughtUp, forwarding } = parts.use(
    await startEmbedded({
      home,
      port,
      person,
      files: { page: join(import.meta.dirname, "page"), pglite: join(import.meta.dirname, "pglite") },
      policy: { file, problemsWith: (text) => problemsWith(home, file, text) },
      progress: tell,
    }),
  );

  const stop = new AbortController();
  const report = (pass: Report): void => {
    for (const line of describePass({ ...pass, decisions: 0, requests: 0 })) tell(line);
  };
  const forwarder = runForwarder({ ...forwarding, report }, { everyMs: EVERY_MS, signal: stop.signal });
  parts.defer(() => {
    stop.abort();
    return forwarder;
  });

  // Whoever can open this socket can open admin.sock beside it, so a link gives them nothing more.
  const links = createApi("console", createLog("console", "warn"));
  links.post("/v1/links", (c) =>
    c.json({ url, link: link(c.req.query("exposed") !== undefined), pid: process.pid }),
  );
  parts.use(await listen(links, home.consoleSocket));

  const running = parts.move();
  return { url, link, caughtUp, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
