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
import { raiseFile } from "../labels/files.ts";
import { Connections } from "./connections/connections.ts";
import type { Answer, Attempt, View } from "./contract.ts";
import type { Ground } from "./ground.ts";
import { type Exposure, Lookout } from "./lookout.ts";
import { Notes } from "./notes.ts";
import type { Permission } from "./permission.ts";
import { Rhythm } from "./rhythm.ts";
import type { Tenant } from "./tenant.ts";
import { Trail } from "./trail.ts";
import { SECRET } from "./view/compose.ts";
import { statOf } from "./view/paths.ts";
import { changedNote, madeNote } from "./view/set-aside.ts";
import type { WorkerLink } from "./worker/link.ts";

/** Stands as the giver of a label that follows from no one's write. */
export const BY_LINK = "a link";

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
  /** Set while it has a shell or a program. */
  lookout: Lookout | undefined;
  /** The first secret that has come in its sight. */
  exposed: string | undefined;
  /** Whether any process of the agent's may be running in it. */
  active = false;
  /** Its `bx run` has seen the last of its processes go. */
  exited = false;
  permission: Permission;
  readonly #broker: Core;
  readonly #started = new Date().toISOString();
  #seen: View | undefined;
  #admittedMs = 0;
  /** False while it is readied after a rest, since what has changed meanwhile is the person's. */
  #guarded = false;
  #unsure = false;
  readonly #rhythm = new Rhythm();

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
    worker.onAttempt = (attempt, departure) => this.#connect(attempt, departure);
  }

  /** Law 2: on return the session has risen by all that is in sight, and that is on disk. */
  async admit(permission: Permission, signal?: AbortSignal): Promise<View> {
    const { ledger } = this.#broker;
    const { cause, policy, label } = permission;
    this.permission = permission;
    this.#guarded &&= this.active;
    this.active = true;
    this.#admittedMs = Date.now();
    const view = await this.ground.look(policy, { signal });
    this.#see(view);
    const place = this.ground.roots.writable[0] ?? this.ground.start(permission.folder);
    this.trail.raise(join(label, view.label), place, cause);
    this.trail.raise(this.ground.homeLabel(), this.ground.home, cause);
    for (const { event } of ledger.files.writing.values())
      this.take(event.label, event.writable, `sandbox ${event.sandbox}`);
    this.trail.open(view.folders, cause);
    return ledger.whenSynced(view);
  }

  /** Call it before processes start with a view from `admit`. `others` are the live sandboxes. */
  mount(view: View, others: readonly Sandbox[]): void {
    const running = others.flatMap(
      (other) => (other !== this && other.active && other.#guarded && other.lookout) || [],
    );
    this.lookout = new Lookout(view, this.#admittedMs, running);
    this.#guarded = true;
  }

  /** The mounts that it has still serve the view from `admit`. */
  resume(view: View): void {
    if (!this.#guarded) this.lookout?.exposure(view, this.#admittedMs, false);
    this.#guarded = true;
  }

  /** Someone else is writing with this label at these paths, and has been since `sinceMs`. */
  take(label: Label, paths: readonly string[], source: string, sinceMs = 0): void {
    if (!this.active || !raises(stateOf(this.trail.label), label)) return;
    if (!paths.some((path) => this.ground.meets(path))) return;
    if (label.class === "secret") this.trail.raiseFrom(label, sinceMs);
    this.trail.raise(label, source);
  }

  /** Law 9, for what mounts cannot stop. Also notices new secrets. `patient`: another look is sure to follow. */
  async inspect(patient = false): Promise<void> {
    const { lookout } = this;
    if (!lookout || !this.#guarded || !this.active) return;
    const lookedMs = Date.now();
    const view = await this.#rhythm.timed(() => this.ground.look(this.permission.policy, { guarding: true }));
    if (lookout !== this.lookout || !this.#guarded || !this.active) return;
    this.#see(view);
    const exposure = this.exposed === undefined ? lookout.exposure(view, lookedMs, patient) : undefined;
    this.#unsure = exposure === "unsure";
    if (typeof exposure === "object") this.#expose(exposure);
    const { changed, made } = lookout.guard(view, patient);
    if (changed.length + made.length > 0) this.trail.noteSetAside([...changed, ...made]);
    for (const text of [...changed.map(changedNote), ...made.map(madeNote)]) this.notes.add(text);
  }

  /** Its processes are gone. After this last look, nothing that happens to the files is its doing. */
  async conclude(): Promise<void> {
    if (!this.active) return;
    try {
      await this.inspect();
    } finally {
      this.active = false;
      this.trail.stop();
    }
  }

  /** As `inspect`, unless the last look is too recent. A sandbox that cannot be looked at is ended. */
  inspectIfDue(): Promise<void> | undefined {
    this.trail.mindClock();
    return this.#rhythm.ifDue(() =>
      this.inspect(true).catch((error: Error) => this.tenant.end(this, error.message)),
    );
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

  #see(view: View): void {
    const fresh = view !== this.#seen;
    this.#seen = view;
    const { session, call, tool } = this.permission.cause;
    for (const path of fresh ? view.secondNames : []) {
      const tree = statOf(path)?.isDirectory() || undefined;
      raiseFile(this.#broker.ledger, path, SECRET, { session, call, tool, by: BY_LINK, tree });
    }
  }

  #expose({ path, sinceMs, folders }: Exposure): void {
    this.exposed = path;
    this.trail.raiseFrom(SECRET, sinceMs, folders);
    this.tenant.onExposed(this, path);
  }

  async #connect(attempt: Attempt, departure: () => AbortSignal): Promise<Answer> {
    const { ledger } = this.#broker;
    if (!this.active) return { allow: false, reason: "Boxmaker: no command is running in this sandbox" };
    await this.inspectIfDue();
    if (this.#unsure)
      return { allow: false, reason: "Boxmaker: a file that may be a credential has appeared" };
    const answer = await this.connections.answer(attempt, departure);
    const label = answer.allow ? labelOf(ledger.folds.state(this.session)) : CLEAN;
    if (!raises(stateOf(this.trail.label), label)) return answer;
    this.trail.raise(label, `${attempt.host}:${attempt.port}`);
    return ledger.whenSynced(answer);
  }
}
