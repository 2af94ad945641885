import { once } from "node:events";
import type { Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { BoxError, messageOf } from "@boxmaker/bxcore";
import type { Hosting, Log, Service } from "@boxmaker/servicekit/service";
import { createAdaptorServer } from "@hono/node-server";
import { sql } from "drizzle-orm";
import { awaitDatabase } from "./db/await.ts";
import { driverErrorOf } from "./db/connect.ts";
import { foldTotals } from "./decisions/charts.ts";
import { summariseMeetings } from "./decisions/meetings.ts";
import { applyRetention } from "./decisions/retention.ts";
import { createApp } from "./http/app.ts";
import { measureConsole } from "./metrics.ts";
import { joinNats } from "./nats/join.ts";
import { loadTeamKeys } from "./nats/keys.ts";
import { createWire } from "./nats/wire.ts";
import { deleteExpired } from "./people/attempts.ts";
import { setupLink } from "./people/invitations.ts";
import { teamSignIn } from "./people/sign-in.ts";
import type { Settings } from "./settings.ts";
import type { World } from "./world.ts";

const CHORES_MS = 60_000;
const READY_MS = 2000;
const LINGER_MS = 10_000;
const IDLE_CHECK_MS = 20;
/** Longer than a load balancer's usual minute, so that it is never the one to find a connection closed. */
const KEEP_ALIVE_MS = 65_000;

/** `say` gets the set-up link, which is kept out of the log. */
export async function startConsoleApi(
  settings: Settings,
  page: string,
  log: Log,
  say: (line: string) => void,
  { meter, signalled }: Hosting = {},
): Promise<Service> {
  await using parts = new AsyncDisposableStack();
  const keys = loadTeamKeys(settings.keys);
  const { db } = parts.use(await awaitDatabase(settings.databaseUrl, settings.ca, log, signalled));
  const wire = parts.use(
    createWire(keys, settings.natsServers, settings.natsPublicServers, log, settings.natsSecurity),
  );
  const tally = meter && measureConsole(meter, db);
  const world: World = { tally, db, log, wire, signingKey: keys.signingKey, selfReview: settings.selfReview };
  const stopping = new AbortController();
  const { failed } = parts.use(await joinNats(world, wire));

  async function unready(): Promise<string[]> {
    const answered = db.execute(sql`select 1`).then(
      () => true,
      () => false,
    );
    const stores = await Promise.race([answered, sleep(READY_MS, false, { ref: false })]);
    return [...(stores ? [] : ["Postgres"]), ...(wire.connected() ? [] : ["NATS"])];
  }
  const signIn = teamSignIn(world, settings, keys.authSecret);
  const app = createApp(world, { url: settings.url, signIn, page, unready, stopping: stopping.signal });
  parts.use(await serveHttp(app.fetch, settings));
  const chores = doChores(world, settings, say, stopping.signal);
  parts.defer(async () => {
    stopping.abort();
    await Promise.race([chores, sleep(LINGER_MS, undefined, { ref: false })]);
  });

  const running = parts.move();
  return { failed, unready, stop: () => running.disposeAsync() };
}

/** servicekit's listener is for friends on one machine: it never hangs up on an idle stranger. */
async function serveHttp(
  fetch: (request: Request) => unknown,
  { host, port }: Settings,
): Promise<AsyncDisposable> {
  const server = createAdaptorServer({ fetch, serverOptions: { keepAliveTimeout: KEEP_ALIVE_MS } }) as Server;
  await once(server.listen({ host, port }), "listening").catch((error: unknown) => {
    throw new BoxError(
      "config_invalid",
      `cannot listen on BX_CONSOLE_HOST and BX_CONSOLE_PORT (${messageOf(error)}); see docs/runbook.md#the-consoles-settings-are-invalid`,
    );
  });
  return {
    async [Symbol.asyncDispose]() {
      using _idle = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
      using _linger = setTimeout(() => server.closeAllConnections(), LINGER_MS);
      await once(server.close(), "close");
    },
  };
}

async function doChores(
  world: World,
  { url, retentionDays }: Settings,
  say: (line: string) => void,
  stopping: AbortSignal,
): Promise<void> {
  let linkExpires = 0;
  while (!stopping.aborted) {
    try {
      const setup = Date.now() > linkExpires && (await setupLink(world.db, url));
      if (setup) {
        say(`This console has no admin. To become the first, open ${setup.link}`);
        linkExpires = Date.parse(setup.expires);
      }
      await deleteExpired(world.db);
      await foldTotals(world.db);
      await summariseMeetings(world.db, stopping);
      if (retentionDays !== undefined) await applyRetention(world, retentionDays, stopping);
    } catch (error) {
      world.log.warn(
        { cause: messageOf(driverErrorOf(error)) },
        "housekeeping failed, and will be tried again",
      );
    }
    // It rejects only on a stop, which ends the loop.
    await sleep(CHORES_MS, undefined, { signal: stopping }).catch(() => undefined);
  }
}
