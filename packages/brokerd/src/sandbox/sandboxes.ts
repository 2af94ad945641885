import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { basename } from "node:path";
import { type AuditEvent, BoxError } from "@boxmaker/bxcore";
import type { Log } from "@boxmaker/servicekit/service";
import type { Core } from "../broker.ts";
import { STOPPED } from "../calls/judge.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import type { Layout, View } from "./contract.ts";
import { Ground } from "./ground.ts";
import { InsideDoor } from "./inside-door.ts";
import { layoutOf } from "./layout.ts";
import { movedNote, stampOf, takeUpLeftovers } from "./leftovers.ts";
import type { Permission } from "./permission.ts";
import { BY_LINK, Sandbox } from "./sandbox.ts";
import type { Tenant } from "./tenant.ts";
import { redactedNote } from "./view/git-tokens.ts";
import { unmountedNote } from "./view/readable.ts";
import { Viewer } from "./view/viewer.ts";
import { WorkerPool } from "./worker/pool.ts";

const MAX_SANDBOXES = 64;
/** How soon a saved grants file reaches streams that are open. New connections see it at once. */
const WATCH_MS = 250;

/** The live sandboxes, and what passes between them and the rest of the broker. */
export class Sandboxes {
  readonly #live = new Map<string, Sandbox>();
  readonly #closing = new Map<Sandbox, Promise<void>>();
  readonly #broker: Core;
  readonly #log: Log;
  readonly #viewer = new Viewer();
  readonly #pool: WorkerPool;
  readonly #door: InsideDoor;
  readonly #leftovers: Promise<void>;
  /** What was set aside after a crash, until a `bx run` has told the person. */
  readonly #untold = new Set<string>();
  #watcher: NodeJS.Timeout | undefined;

  constructor(broker: Core, log: Log) {
    this.#broker = broker;
    this.#log = log;
    this.#pool = new WorkerPool(broker.home);
    this.#door = new InsideDoor(broker, log);
    this.#leftovers = takeUpLeftovers(broker, this.#viewer, (path) => {
      log.warn(movedNote(path));
      this.#untold.add(path);
    }).catch(this.#complain);
    broker.ledger.on("recorded", (event) => this.#live.size > 0 && this.#hear(event));
  }

  all(): Sandbox[] {
    return [...this.#live.values()].filter((sandbox) => !this.#closing.has(sandbox));
  }

  async open(permission: Permission, tenant: Tenant): Promise<Sandbox> {
    const { home, ledger } = this.#broker;
    if (this.#live.size >= MAX_SANDBOXES)
      throw new BoxError("limit_reached", `${MAX_SANDBOXES} sandboxes are running; bx ps lists them`);
    await this.#leftovers;
    // The choice of a home goes by what the last sandbox there has left in it.
    await this.#settleIdle(({ ground }) => ground.sharesHomes(permission));
    const ground = new Ground(permission, home, ledger.files, this.#viewer);
    const worker = await this.#pool.take();
    const slug = basename(permission.folder ?? "shell")
      .replace(/[^\w-]/g, "")
      .slice(0, 24);
    const name = `bx-${slug}-${randomBytes(3).toString("hex")}`;
    const sandbox = new Sandbox({ broker: this.#broker, name, tenant, ground, worker, permission });
    this.#live.set(name, sandbox);
    this.#watcher ??= setInterval(() => this.#watch(), WATCH_MS).unref();
    worker.onGone = () => this.#closing.has(sandbox) || tenant.end(sandbox, "its proxy stopped");
    return sandbox;
  }

  /** Readies a sandbox for a command. What idle ones have left is labelled first, so that it takes only that. */
  async admit(sandbox: Sandbox, permission: Permission, signal?: AbortSignal): Promise<View> {
    await this.#settleIdle(
      (other) => other !== sandbox && other.ground.writable.some((root) => sandbox.ground.meets(root)),
    );
    const view = await sandbox.admit(permission, signal);
    if (this.#broker.ledger.folds.isStopped(sandbox.session)) throw new BoxError("stopped", STOPPED);
    for (const path of sandbox.lookout ? [] : this.#untold) {
      if (!sandbox.ground.meets(path)) continue;
      sandbox.notes.add(movedNote(path));
      if (sandbox.tenant.kind === "run") this.#untold.delete(path);
    }
    return view;
  }

  /** Guards `view` from now on, and gives the layout to start the processes with. */
  async mount(sandbox: Sandbox, view: View, env: NodeJS.ProcessEnv): Promise<Layout> {
    sandbox.mount(view, [...this.#live.values()]);
    const {
      ground,
      permission: { policy, folder, unmounted },
    } = sandbox;
    if (unmounted) sandbox.notes.add(unmountedNote(unmounted));
    for (const path of view.redacted) sandbox.notes.add(redactedNote(path));
    const brokerUrl = await this.#door.urlFor(sandbox);
    // An MCP server is a tool, and has no calls of its own to make.
    if (sandbox.tenant.kind === "mcp") this.#door.lock(sandbox);
    return layoutOf({
      home: this.#broker.home,
      policy,
      ground,
      view,
      folder,
      env,
      stamp: stampOf(this.#broker.home, sandbox.name),
      brokerUrl,
    });
  }

  /** Gives every change so far its event. */
  async settle(): Promise<void> {
    await this.#leftovers;
    for (const sandbox of this.#live.values()) {
      await sandbox.inspect(true);
      await sandbox.settle();
    }
  }

  /** The agent's processes must go with the worker, or be gone by `dead`. Never rejects. */
  close(sandbox: Sandbox, dead?: Promise<unknown>): Promise<void> {
    const closing =
      this.#closing.get(sandbox) ?? (this.#live.has(sandbox.name) ? this.#close(sandbox, dead) : undefined);
    if (closing) this.#closing.set(sandbox, closing);
    return closing ?? Promise.resolve();
  }

  /** A `bx run` that has not let go by now is taken up as a leftover at the next start. */
  async stop(): Promise<void> {
    clearInterval(this.#watcher);
    for (const sandbox of this.all()) sandbox.tenant.end(sandbox, "the broker is stopping");
    await Promise.all([
      this.#leftovers,
      ...this.#closing.values(),
      ...this.all().map(({ worker }) => worker.close()),
    ]);
    await this.#door.close();
    await this.#pool[Symbol.asyncDispose]();
  }

  async #close(sandbox: Sandbox, dead: Promise<unknown> | undefined): Promise<void> {
    try {
      this.#door.lock(sandbox);
      const closed = sandbox.exited ? this.#pool.giveBack(sandbox.worker) : sandbox.worker.close();
      await (dead ?? closed);
      await sandbox.conclude().catch(this.#complain);
      await Promise.all([closed.then(() => sandbox.finish()), sandbox.settle()]);
      rmSync(stampOf(this.#broker.home, sandbox.name), { force: true });
    } catch (error) {
      this.#complain(error);
    }
    this.#live.delete(sandbox.name);
    this.#closing.delete(sandbox);
    if (this.#live.size > 0) return;
    clearInterval(this.#watcher);
    this.#watcher = undefined;
  }

  async #settleIdle(matters: (other: Sandbox) => boolean): Promise<void> {
    for (const other of this.#live.values()) {
      if (!other.trail.isOpen || !matters(other)) continue;
      await (this.#closing.get(other) ?? (other.active ? undefined : other.settle()));
    }
  }

  /** A credential's second name is masked, or else found as an exposure, so its label raises no one. */
  #hear(event: AuditEvent): void {
    if (event.type === "file" && event.action === "labelled" && event.by !== BY_LINK)
      for (const sandbox of this.#live.values()) sandbox.take(event.label, [event.path], event.path);
    else if (event.type === "sandbox" && event.action === "running")
      for (const sandbox of this.#live.values())
        sandbox.take(event.label, event.writable, `sandbox ${event.sandbox}`, Date.parse(event.since));
    else if (["access", "state", "policy", "switch"].includes(event.type)) this.#watch();
  }

  #watch(): void {
    this.#broker.policies
      .current()
      .then((policy) => Promise.all(this.all().map((sandbox) => this.#bringUpToDate(sandbox, policy))))
      .catch(this.#complain);
  }

  async #bringUpToDate(sandbox: Sandbox, policy: LoadedPolicy): Promise<void> {
    if (this.#broker.ledger.folds.isStopped(sandbox.session))
      return sandbox.tenant.end(sandbox, "a person has stopped this agent");
    for (const { host, port } of sandbox.connections.takeRevoked(policy)) sandbox.worker.cut(host, port);
    if (sandbox.active) await sandbox.inspectIfDue();
    await sandbox.tenant.onPolicy(sandbox, policy);
  }

  readonly #complain = (err: unknown): void => this.#log.error({ err }, "looking after a sandbox failed");
}
