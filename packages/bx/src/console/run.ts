import { once } from "node:events";
import { BoxError, errnoOf } from "@boxmaker/bxcore";
import { Connection, type Home, locateHome } from "@boxmaker/servicekit";
import { stoppable } from "../chat/stop-signals.ts";
import { ensureBroker } from "../services/broker.ts";
import { paint } from "../terminal/colour.ts";
import { note, type OutputOptions, report } from "../terminal/output.ts";
import { openBrowser } from "./browser.ts";
import { loadConsole } from "./load.ts";

/** A longer log goes on loading behind the open page. */
const FIRST_LOAD_MS = 1500;
const ANSWER_MS = 10_000;

interface ConsoleOptions extends OutputOptions {
  readonly port?: number;
  readonly open: boolean;
}

interface Invitation {
  readonly url: string;
  readonly link: string;
  readonly pid: number;
}

/** A new link from this home's console, if one runs. */
async function askRunning(home: Home, query: "" | "?exposed" = ""): Promise<Invitation | undefined> {
  const connection = new Connection(home.consoleSocket);
  try {
    return await connection.json<Invitation>(`/v1/links${query}`, {}, ANSWER_MS);
  } catch (error) {
    // If one runs all the same, it holds the lock, and the start says so.
    if (errnoOf(error) === "service_unavailable" || errnoOf(error) === "cancelled") return undefined;
    throw error;
  } finally {
    connection.close();
  }
}

/** The browser spends a link of its own, so the printed one is still good. */
export async function invite(home: Home, options: ConsoleOptions): Promise<boolean> {
  const invitation = await askRunning(home);
  if (!invitation) return false;
  const { url, pid } = invitation;
  if (options.port && new URL(`http://127.0.0.1:${options.port}`).origin !== url)
    throw new BoxError(
      "already_running",
      `bx console runs at ${url} already, as process ${pid}; stop that one, or give no --port`,
    );
  report(options, invitation, ({ link }) => `The console: ${paint("cyan", link)}`);
  const forBrowser = options.open && (await askRunning(home, "?exposed"));
  if (forBrowser) openBrowser(forBrowser.link);
  return true;
}

export async function runConsole(options: ConsoleOptions): Promise<void> {
  const home = locateHome();
  await ensureBroker(home);
  if (await invite(home, options)) return note("It was running already. This link works once.");
  await stoppable(async ({ signal }) => {
    note("Starting the console");
    await using running = await loadConsole(home, options.port ?? 0, note);
    if (!signal.aborted && !(await running.caughtUp(FIRST_LOAD_MS)))
      note("The log is long, and is still being read. The page fills as it goes.");
    if (signal.aborted) return;
    await invite(home, options);
    note("The link works once; run bx console again for another. Ctrl-C stops it.");
    if (!signal.aborted) await once(signal, "abort");
  });
}
