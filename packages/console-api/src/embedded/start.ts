import { generateKeyPairSync } from "node:crypto";
import { rmSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { BoxError, type LinkVerb, messageOf } from "@boxmaker/bxcore";
import { AdminClient, type Home, LinkClient, replaceDurably } from "@boxmaker/servicekit";
import { type Api, createLog, type Listener, listen } from "@boxmaker/servicekit/service";
import type { Hono } from "hono";
import { machines } from "../db/schema.ts";
import { createApp } from "../http/app.ts";
import type { Env } from "../http/guard.ts";
import { routes } from "../http/route.ts";
import { timelineRoutes } from "../timeline/routes.ts";
import type { World } from "../world.ts";
import { type LocalBroker, localBroker } from "./broker.ts";
import { openDatabase, tendDatabase } from "./database.ts";
import { Entrance, entranceRoutes } from "./entrance.ts";
import { gateway } from "./gateway.ts";
import { LocalPolicy, type PolicyPlace } from "./local-policy.ts";
import { MemoryLink, THIS_MACHINE } from "./memory-link.ts";
import { giveOwnReview, weighOwnYes } from "./own-review.ts";
import { witness } from "./witness.ts";

const HOST = "127.0.0.1";
/** How long a review's reply waits to show its own effect. */
const CATCH_UP_MS = 5000;

export interface EmbeddedOptions {
  /** The caller holds the lock of its `console` folder. */
  readonly home: Home;
  /** 0 takes any free one. */
  readonly port: number;
  /** The name under which reviews are logged. */
  readonly person: string;
  /** The folders of the built page, and of what scripts/pack-pglite.ts wrote. */
  readonly files: { readonly page: string; readonly pglite: string };
  readonly policy: Omit<PolicyPlace, "history">;
  progress(step: string): void;
}

export interface Embedded extends AsyncDisposable {
  readonly url: string;
  /** A new one-time link. One that is `exposed` in a command line admits only this user's programs. */
  link(exposed?: boolean): string;
  /** Whether the database has all that the log holds now, or has it within the time. */
  caughtUp(patienceMs: number): Promise<boolean>;
  /** To hand to a forwarder, which must have returned before this is disposed of. */
  readonly forwarding: {
    readonly machine: string;
    readonly broker: LocalBroker;
    readonly link: Pick<MemoryLink, "onWake"> & { ask(verb: LinkVerb, message: unknown): Promise<unknown> };
  };
}

function listenOnLoopback(app: Api, port: number): Promise<Listener> {
  return listen(app, { host: HOST, port }).catch((error: unknown) => {
    throw new BoxError(
      "service_unavailable",
      `cannot listen on port ${port} (${messageOf(error)}); give another --port, or none`,
    );
  });
}

export async function startEmbedded(options: EmbeddedOptions): Promise<Embedded> {
  const { home, person: name, files } = options;
  await using parts = new AsyncDisposableStack();
  const log = createLog("console", "warn");
  let ready: { url: string; app: Hono<Env> } | undefined;
  const listener = parts.use(
    await listenOnLoopback(
      gateway(log, () => ready),
      options.port,
    ),
  );
  const url = new URL(`http://${HOST}:${listener.port}`).origin;
  // Law 9: brokerd reads this before each decision, and nothing is served until it is there.
  replaceDurably(home.consolePort, `${listener.port}\n`);
  parts.defer(() => rmSync(home.consolePort, { force: true }));

  const { db } = parts.use(
    await openDatabase(join(home.console, "database"), files.pglite, options.progress),
  );
  parts.use(tendDatabase(db));
  const named = { name: hostname(), home: THIS_MACHINE, owner: name };
  await db
    .insert(machines)
    .values({ id: THIS_MACHINE, ...named })
    .onConflictDoUpdate({ target: machines.id, set: named });

  const admin = parts.adopt(new AdminClient(home.adminSocket), (client) => client.close());
  const pages = parts.adopt(new LinkClient(home.linkSocket), (client) => client.close());
  const wire = new MemoryLink();
  const keep = await witness(join(home.console, "seen.json"), db, pages);
  const keepSeen = (): Promise<void> =>
    keep().catch((error: unknown) =>
      log.warn({ cause: messageOf(error) }, "could not write console/seen.json"),
    );
  parts.use(wire.onAnnounced((topic) => topic === "machines" && void keepSeen()));
  const place = { ...options.policy, history: join(home.console, "revisions") };
  const policy = new LocalPolicy(place, db, () => {
    wire.announce("revisions");
    wire.wake();
  });
  await policy.follow();
  const caughtUp = async (patienceMs: number): Promise<boolean> =>
    wire.reach((await pages.status()).head.seq, patienceMs);
  const world: World = {
    db,
    log,
    wire,
    signingKey: generateKeyPairSync("ed25519").privateKey,
    selfReview: true,
    local: {
      weighYes: weighOwnYes,
      async review(dossier, given) {
        await giveOwnReview(admin, name, dossier, given);
        await caughtUp(CATCH_UP_MS);
      },
      problemsWith: place.problemsWith,
      publish: (draft) => policy.publish(name, draft),
    },
  };

  const entrance = new Entrance(url, { id: "local", email: name, role: "admin" });
  const signIn = {
    identify: entrance.identify,
    methods: ["link"] as const,
    setupPending: async () => false,
    routes: routes().route("/", entranceRoutes(entrance)).route("/", timelineRoutes(admin)),
  };
  const stopping = new AbortController();
  const unready = (): Promise<string[]> =>
    pages.status().then(
      () => [],
      () => ["brokerd"],
    );
  ready = {
    url,
    app: createApp(world, { url, signIn, page: files.page, unready, stopping: stopping.signal }),
  };
  // The replies under way end before the database does.
  parts.use(listener);
  parts.defer(() => stopping.abort());

  const running = parts.move();
  return {
    url,
    link: (exposed) => entrance.link(exposed),
    caughtUp,
    forwarding: {
      machine: THIS_MACHINE,
      broker: localBroker(pages, admin, policy),
      link: {
        ask: (verb, message) =>
          wire.carry(world, verb, message).finally(() => verb === "batch" && keepSeen()),
        onWake: (hear) => wire.onWake(hear),
      },
    },
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
