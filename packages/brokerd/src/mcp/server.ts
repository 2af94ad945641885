import { setTimeout as sleep } from "node:timers/promises";
import { BoxError, type McpServerSettings, type McpServerView, messageOf } from "@boxmaker/bxcore";
import type { Log } from "@boxmaker/servicekit/service";
import type { World } from "../calls/dispatcher.ts";
import type { Sandboxes } from "../sandbox/sandboxes.ts";
import { Backoff } from "./backoff.ts";
import { Catalog } from "./catalog.ts";
import { LIST_LIMIT_MS, START_LIMIT_MS } from "./link/limits.ts";
import type { Link } from "./link/link.ts";

/** A call sits out this much of a backoff, and fails at once if more is left. */
const PATIENCE_MS = 1000;

export interface Surroundings extends Pick<World, "home" | "ledger" | "policies"> {
  readonly log: Log;
  sandboxes(): Sandboxes;
}

export interface Running {
  readonly link: Link;
  readonly catalog: Catalog;
}

export function unavailable(server: string): BoxError {
  const why = `the server ${server} is not available, and did not take the call; bx mcp list says why`;
  return new BoxError("server_unavailable", `${why}; see docs/runbook.md#mcp-server-unavailable`);
}

/** One configured server. It is started when it is needed, and again after it has failed. */
export class Server {
  readonly settings: McpServerSettings;
  /** The newest listing. It outlasts the process. */
  catalog: Catalog | undefined;
  failure: string | undefined;
  /** When it was last asked to start or to list again, by the monotonic clock. */
  wokenAtMs = 0;
  readonly #world: Surroundings;
  readonly #backoff = new Backoff();
  #link: Link | undefined;
  #listed = false;
  #doubted = false;
  #older = false;
  #exitedEarly = false;
  #readying: Promise<Running> | undefined;
  #closing: Promise<unknown> = Promise.resolve();
  #stopped = false;

  constructor(world: Surroundings, settings: McpServerSettings) {
    this.#world = world;
    this.settings = settings;
  }

  get state(): McpServerView["state"] {
    if (this.#link && this.#listed) return "running";
    return this.#readying ? "starting" : this.failure ? "failed" : "idle";
  }

  /** Set while it runs and its listing is known to be the current one. */
  get running(): Running | undefined {
    const [link, catalog] = [this.#link, this.catalog];
    return link && catalog && this.#listed && !this.#doubted && !this.#readying
      ? { link, catalog }
      : undefined;
  }

  /** Throws `server_unavailable`, in words that hold nothing of the server's. */
  async ready(): Promise<Running> {
    const { running } = this;
    if (running) return running;
    this.#readying ??= this.#ready().finally(() => {
      this.#readying = undefined;
    });
    return this.#readying;
  }

  answered(): void {
    this.#backoff.answered();
  }

  /** After a call that it did not answer. If it cannot list its tools either, it is ended. */
  check(link: Link): void {
    if (link !== this.#link) return;
    this.#doubted = true;
    // The failure is kept for `bx mcp list`, and the next call is told.
    this.ready().catch(() => undefined);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    if (this.#link) this.#end(this.#link, undefined);
    await this.#closing;
  }

  async #ready(): Promise<Running> {
    const { name, command, timeout = LIST_LIMIT_MS } = this.settings;
    this.wokenAtMs = performance.now();
    const alive = this.#link && (await this.#list(this.#link, Math.min(timeout, LIST_LIMIT_MS)));
    if (alive) return alive;
    const { leftMs } = this.#backoff;
    if (leftMs > PATIENCE_MS) throw unavailable(name);
    await Promise.all([this.#closing, sleep(leftMs)]);
    // Some older servers exit at any request that comes before their handshake.
    for (const older of this.#older || !command ? [this.#older] : [false, true]) {
      const started = await this.#start(older);
      if (started) {
        this.#older = older;
        return started;
      }
      if (!this.#exitedEarly) break;
    }
    throw unavailable(name);
  }

  async #start(older: boolean): Promise<Running | undefined> {
    const { Link } = await import("./link/link.ts");
    if (this.#stopped) return undefined;
    const stdio = this.settings.command !== undefined;
    const onDoubt = (): void => {
      if (link !== this.#link) return;
      this.#doubted = true;
      // Over HTTP, only a request can tell whether the calls in flight will ever be answered.
      if (!stdio && !this.#readying) this.check(link);
    };
    const link: Link = new Link({ onDoubt, onEnd: (why) => this.#end(link, why) }, stdio, older);
    this.#link = link;
    this.#listed = false;
    this.#exitedEarly = false;
    await link.open(this.#world, this.settings).catch((error: unknown) => {
      this.#exitedEarly = link.exitedAtProbe(error);
      this.#end(link, this.#exitedEarly ? "it ended before its first answer" : reasonOf(error));
    });
    const running = link === this.#link ? await this.#list(link, START_LIMIT_MS) : undefined;
    if (running) this.#backoff.started();
    await this.#closing;
    return running;
  }

  async #list(link: Link, limitMs: number): Promise<Running | undefined> {
    const { ledger } = this.#world;
    try {
      this.#doubted = false;
      const listing = await link.list(limitMs);
      if (link !== this.#link) return undefined;
      this.catalog = new Catalog(ledger, this.settings.name, listing);
      this.#listed = true;
      return await ledger.whenSynced({ link, catalog: this.catalog });
    } catch (error) {
      return void this.#end(link, `it did not list what it offers (${reasonOf(error)})`);
    }
  }

  #end(link: Link, why: string | undefined): void {
    if (link !== this.#link) return;
    this.#link = undefined;
    this.#backoff.ended();
    const tell = (...words: (string | undefined)[]): void => {
      const text = words.filter(Boolean).join("; ");
      this.failure = link.keys?.hide(text) ?? text;
    };
    tell(why);
    if (why)
      this.#world.log.warn({ server: this.settings.name }, "an MCP server failed; bx mcp list says why");
    this.#closing = link.close().then((ending) => tell(why, ending));
  }
}

function reasonOf(error: unknown): string {
  const cause = error instanceof Error && error.cause ? `: ${messageOf(error.cause)}` : "";
  return `${messageOf(error)}${cause}`.slice(0, 1000);
}
