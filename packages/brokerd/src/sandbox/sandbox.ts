import {
  CLEAN,
  join,
  type Label,
  labelOf,
  type Origin,
  raises,
  type SandboxView,
  stateOf,
} from "@boxmaker/bxcore";
import type { Core } from "../broker.ts";
import { closeHost } from "../gates/access.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { Connections } from "./connections/connections.ts";
import type { Answer, Attempt, View } from "./contract.ts";
import { mayHoldSecret } from "./exposure.ts";
import type { Ground } from "./ground.ts";
import { Notes } from "./notes.ts";
import type { Permission } from "./permission.ts";
import { Trail } from "./trail.ts";
import { newlyExposed, setAside } from "./view/guard.ts";
import type { WorkerLink } from "./worker/link.ts";

/** Looking at the files may take this share of the time, at most. */
const LOOK_SHARE = 0.1;
const MIN_LOOK_GAP_MS = 50;

/** What differs between a warm shell and a `bx run`. */
export interface Tenant extends Pick<SandboxView, "kind" | "publish" | "pid"> {
  readonly program: string;
  /** A secret has come in sight of processes that are running. */
  onExposed(sandbox: Sandbox, path: string): void;
  onPolicy(sandbox: Sandbox, policy: LoadedPolicy): Promise<void>;
  /** Must lead to `close`. */
  end(sandbox: Sandbox, why?: string): void;
}

interface Parts {
  readonly broker: Core;
  readonly name: string;
  readonly tenant: Tenant;
  readonly ground: Ground;
  readonly worker: WorkerLink;
  readonly permission: Permission;
}

/** One sandbox, as the broker knows it. */
export class Sandbox {
  readonly name: string;
  readonly session: string;
  readonly origin: Origin;
  readonly tenant: Tenant;
  readonly ground: Ground;
  readonly worker: WorkerLink;
  readonly notes = new Notes();
  readonly trail: Trail;
  readonly connections: Connections;
  /** What its processes were started with. */
  mounted: View | undefined;
  /** Whether any process of the agent's may be running in it. */
  active = false;
  permission: Permission;
  readonly #broker: Core;
  readonly #started = new Date().toISOString();
  #seen: View | undefined;
  #inspecting: Promise<void> | undefined;
  #inspectAtMs = 0;

  constructor({ broker, name, tenant, ground, worker, permission }: Parts) {
    this.#broker = broker;
    this.name = name;
    this.session = permission.cause.session;
    this.origin = { sandbox: name, program: tenant.program };
    this.tenant = tenant;
    this.ground = ground;
    this.worker = worker;
    this.permission = permission;
    this.trail = new Trail(broker.ledger, name, ground.writable, permission.cause);
    this.connections = new Connections(broker, this.session, this.origin, this.notes);
    worker.onAttempt = (attempt) => this.#connect(attempt);
  }

  /** Law 2: on return the session has risen by all that is in sight, and that is on disk. */
  async admit(permission: Permission, signal?: AbortSignal): Promise<View> {
    const { ledger } = this.#broker;
    const { cause, policy, label } = permission;
    this.permission = permission;
    this.active = true;
    const view = await this.ground.look(policy, { signal });
    this.#seen = view;
    const place = this.ground.roots.writable[0] ?? this.ground.start(permission.folder);
    this.trail.raise(join(label, view.label), place, cause);
    this.trail.raise(this.ground.homeLabel(), this.ground.home, cause);
    for (const { event } of ledger.files.writing.values())
      this.take(event.label, event.writable, `sandbox ${event.sandbox}`);
    this.trail.open(view.folders, cause);
    return ledger.whenSynced(view);
  }

  /** Someone else is writing with this label at these paths. */
  take(label: Label, paths: readonly string[], source: string): void {
    if (
      this.active &&
      raises(stateOf(this.trail.label), label) &&
      paths.some((path) => this.ground.meets(path))
    )
      this.trail.raise(label, source);
  }

  /** Law 9, for what mounts cannot stop: the making of new files. Also notices new secrets. */
  async inspect(): Promise<void> {
    const { mounted } = this;
    if (!mounted) return;
    const beganMs = performance.now();
    const view = await this.ground.look(this.permission.policy, { guarding: true });
    this.#seen = view;
    const tookMs = performance.now() - beganMs;
    this.#inspectAtMs = beganMs + Math.max(tookMs / LOOK_SHARE, MIN_LOOK_GAP_MS);
    if (view === mounted || mounted !== this.mounted) return;
    const moved = setAside(mounted, view);
    if (moved.length > 0) this.trail.noteSetAside(moved);
    for (const path of moved)
      this.notes.add(
        `A new file would have run outside the sandbox, so it is now ${path}. Only the person may put it back.`,
      );
    const secret = newlyExposed(mounted, view).secrets.find(mayHoldSecret);
    if (secret !== undefined) this.tenant.onExposed(this, secret);
  }

  /** As `inspect`, unless the last look is too recent. A sandbox that cannot be looked at is ended. */
  inspectIfDue(): Promise<void> | undefined {
    if (performance.now() < this.#inspectAtMs) return undefined;
    this.#inspecting ??= this.inspect()
      .catch((error: Error) => this.tenant.end(this, error.message))
      .finally(() => {
        this.#inspecting = undefined;
      });
    return this.#inspecting;
  }

  /** The command or program has ended. */
  finish(): void {
    const { ledger } = this.#broker;
    this.connections.letGo();
    for (const access of ledger.folds.access.begun(this.name)) closeHost(ledger, access, "used");
  }

  /** Gives the files that it has changed their labels. */
  settle(): Promise<void> {
    return this.trail.settle(this.active, this.#seen?.folders ?? new Map());
  }

  view(): SandboxView {
    const { kind, publish, pid } = this.tenant;
    return {
      name: this.name,
      kind,
      session: this.session,
      command: this.permission.command.slice(0, 1000),
      folder: this.ground.start(this.permission.folder),
      writable: [...this.ground.roots.writable],
      publish,
      pid,
      state: this.#broker.ledger.folds.state(this.session),
      connections: this.connections.counts,
      started: this.#started,
    };
  }

  async #connect(attempt: Attempt): Promise<Answer> {
    const { ledger } = this.#broker;
    if (!this.active) return { allow: false, reason: "Boxmaker: no command is running in this sandbox" };
    await this.inspectIfDue();
    const answer = await this.connections.answer(attempt);
    const label = answer.allow ? labelOf(ledger.folds.state(this.session)) : CLEAN;
    if (!raises(stateOf(this.trail.label), label)) return answer;
    this.trail.raise(label, `${attempt.host}:${attempt.port}`);
    return ledger.whenSynced(answer);
  }
}
