import { isDeepStrictEqual } from "node:util";
import type { Permitted } from "../calls/judge.ts";
import type { ToolResult } from "../tools/tool.ts";
import type { View } from "./contract.ts";
import { type Permission, permissionOf } from "./permission.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Sandboxes } from "./sandboxes.ts";
import { resultOf, withheldResult } from "./shell-result.ts";
import type { Tenant } from "./tenant.ts";
import { newlyExposed } from "./view/guard.ts";

/** After this long at rest, what a shell has changed gets its events, and later changes are not its doing. */
const SETTLE_MS = 2000;
const IDLE_MS = 10 * 60_000;
/** Each holds a process of about 60 MB. */
const MAX_IDLE_SHELLS = 8;

/** Lets a command that has only written a credential file end by itself. It has no network meanwhile. */
const EXPOSED_GRACE_MS = 250;

const JOBS_ENDED = "The sandbox was replaced, which ended its background jobs:";

/** One session's warm sandbox. */
interface Shell {
  sandbox?: Sandbox | undefined;
  queue: Promise<unknown>;
  /** Commands that are running or waiting their turn. */
  calls: number;
  timer?: NodeJS.Timeout;
  /** For the next result. */
  notes: string[];
}

/** Runs `shell` calls, one at a time for each session. */
export class Shells {
  readonly #sandboxes: Sandboxes;
  /** Least recently used first. */
  readonly #bySession = new Map<string, Shell>();

  constructor(sandboxes: Sandboxes) {
    this.#sandboxes = sandboxes;
  }

  async exec(
    { intent, policy, question, state, decision }: Permitted,
    limitMs: number,
    signal: AbortSignal,
  ): Promise<ToolResult> {
    const allowed = { cause: intent, policy, call: question.call, state, label: decision.label };
    const shell = this.#bySession.get(intent.session) ?? { queue: Promise.resolve(), calls: 0, notes: [] };
    this.#bySession.delete(intent.session);
    this.#bySession.set(intent.session, shell);
    clearTimeout(shell.timer);
    shell.calls += 1;
    const result = shell.queue.then(async () =>
      this.#run(shell, await permissionOf(allowed), limitMs, signal),
    );
    shell.queue = result.catch(() => undefined);
    try {
      return await result;
    } finally {
      shell.calls -= 1;
      if (shell.calls === 0) this.#rest(intent.session, shell);
    }
  }

  async #run(
    shell: Shell,
    permission: Permission,
    limitMs: number,
    signal: AbortSignal,
  ): Promise<ToolResult> {
    signal.throwIfAborted();
    if (shell.sandbox && !shell.sandbox.ground.serves(permission))
      await this.#drop(shell, "its folders have changed");
    // Before the next command's own look, which would take what a job has made for the person's.
    await shell.sandbox?.inspect();
    if (shell.sandbox?.exposed) await this.#drop(shell, `${shell.sandbox.exposed} has to be masked`);
    shell.sandbox ??= await this.#sandboxes.open(permission, this.#tenant(shell));
    const { sandbox } = shell;
    try {
      const before = { jobs: sandbox.active, settings: sandbox.permission.policy.settings };
      const view = await this.#sandboxes.admit(sandbox, permission, signal);
      const stale =
        !sandbox.lookout ||
        sandbox.exposed !== undefined ||
        isNarrower(view, sandbox.lookout.mounted) ||
        !isDeepStrictEqual(before.settings, permission.policy.settings);
      if (stale && before.jobs) {
        // The next view must come from a look at which no job could still write.
        await this.#drop(shell, "what it may see has changed");
        return await this.#run(shell, permission, limitMs, signal);
      }
      if (stale) await sandbox.worker.startShell(await this.#sandboxes.mount(sandbox, view, process.env));
      else sandbox.resume(view);
      const folder = sandbox.ground.start(permission.folder);
      const completion = await sandbox.worker.exec({ text: permission.command, folder, limitMs }, signal);
      sandbox.finish();
      // A sandbox that was ended meanwhile has its last look as it closes.
      await (shell.sandbox === sandbox ? sandbox.inspect() : this.#sandboxes.close(sandbox));
      const { exposed } = sandbox;
      if (exposed !== undefined) {
        await this.#drop(shell, completion.jobs ? `${exposed} has to be masked` : undefined);
        return withheldResult(completion, [...shell.notes.splice(0), ...sandbox.notes.take()], exposed);
      }
      sandbox.active = completion.jobs;
      if (typeof completion.ending !== "number") sandbox.lookout = undefined;
      const elsewhere =
        folder === permission.folder
          ? []
          : ["No grant covers the working folder, so this ran in the sandbox's home."];
      const notes = [...shell.notes.splice(0), ...elsewhere, ...sandbox.notes.take()];
      return { ...resultOf(completion, notes, limitMs), label: sandbox.trail.label };
    } catch (error) {
      await this.#drop(shell);
      throw error;
    }
  }

  #tenant(shell: Shell): Tenant {
    return {
      kind: "shell",
      program: "shell",
      publish: [],
      onExposed: (sandbox, path) => {
        for (const { host, port } of sandbox.connections.shut()) sandbox.worker.cut(host, port);
        // They name hosts and routes, which could spell the secret.
        sandbox.notes.take();
        const end = (): void => {
          if (shell.sandbox === sandbox)
            void this.#drop(shell, shell.calls === 0 ? `${path} has to be masked` : undefined);
        };
        if (shell.calls === 0) end();
        else setTimeout(end, EXPOSED_GRACE_MS).unref();
      },
      onPolicy: async () => undefined,
      end: (sandbox, why = "the person ended it") =>
        void (shell.sandbox === sandbox ? this.#drop(shell, why) : this.#sandboxes.close(sandbox)),
    };
  }

  async #drop(shell: Shell, why?: string): Promise<void> {
    const { sandbox } = shell;
    if (sandbox?.active && why) shell.notes.push(`${JOBS_ENDED} ${why}.`);
    shell.sandbox = undefined;
    if (!sandbox) return;
    await this.#sandboxes.close(sandbox);
    shell.notes.push(...sandbox.notes.take());
  }

  #rest(session: string, shell: Shell): void {
    const forget = (name: string, one: Shell): void => {
      clearTimeout(one.timer);
      this.#bySession.delete(name);
      void this.#drop(one);
    };
    const idle = [...this.#bySession].filter(([, one]) => one.calls === 0 && !one.sandbox?.active);
    for (const [name, one] of idle.slice(0, -MAX_IDLE_SHELLS)) forget(name, one);
    if (shell.sandbox?.active) return;
    shell.timer = setTimeout(() => {
      // A failed log stops the broker by itself.
      shell.sandbox?.settle().catch(() => undefined);
      shell.timer = setTimeout(() => forget(session, shell), IDLE_MS).unref();
    }, SETTLE_MS).unref();
  }
}

function isNarrower(view: View, mounted: View): boolean {
  if (view === mounted) return false;
  const { secrets, controls } = newlyExposed(mounted, view);
  // A mask that is no longer needed goes too, so that `bx trust` holds from the next command.
  const masksDiffer =
    view.hidden.length !== mounted.hidden.length || !isDeepStrictEqual(view.redacted, mounted.redacted);
  return secrets.length + controls.length > 0 || masksDiffer;
}
