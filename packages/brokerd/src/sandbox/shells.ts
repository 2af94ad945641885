import { isDeepStrictEqual } from "node:util";
import type { Permitted } from "../calls/judge.ts";
import { withNotes } from "../tools/text/notes.ts";
import type { ToolResult } from "../tools/tool.ts";
import type { Completion, View } from "./contract.ts";
import { type Permission, permissionOf } from "./permission.ts";
import type { Sandbox, Tenant } from "./sandbox.ts";
import type { Sandboxes } from "./sandboxes.ts";
import { newlyExposed } from "./view/guard.ts";

/** After this long at rest, what a shell has changed gets its events, and later changes are not its doing. */
const SETTLE_MS = 2000;
const IDLE_MS = 10 * 60_000;
/** Each holds a process of about 60 MB. */
const MAX_IDLE_SHELLS = 8;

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
    const permission = permissionOf({
      cause: intent,
      policy,
      call: question.call,
      state,
      label: decision.label,
    });
    const shell = this.#bySession.get(intent.session) ?? { queue: Promise.resolve(), calls: 0, notes: [] };
    this.#bySession.delete(intent.session);
    this.#bySession.set(intent.session, shell);
    clearTimeout(shell.timer);
    shell.calls += 1;
    const result = shell.queue.then(() => this.#run(shell, permission, limitMs, signal));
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
    if (shell.sandbox?.active) await shell.sandbox.inspect();
    shell.sandbox ??= await this.#sandboxes.open(permission, this.#tenant(shell));
    const { sandbox } = shell;
    try {
      const before = { jobs: sandbox.active, settings: sandbox.permission.policy.settings };
      const view = await this.#sandboxes.admit(sandbox, permission, signal);
      if (
        !sandbox.mounted ||
        isNarrower(view, sandbox.mounted) ||
        !isDeepStrictEqual(before.settings, permission.policy.settings)
      ) {
        if (before.jobs) shell.notes.push(`${JOBS_ENDED} what it may see has changed.`);
        await sandbox.worker.startShell(await this.#sandboxes.layout(sandbox, view, process.env));
        sandbox.mounted = view;
      }
      const folder = sandbox.ground.start(permission.folder);
      const completion = await sandbox.worker.exec({ text: permission.command, folder, limitMs }, signal);
      sandbox.finish();
      await sandbox.inspect();
      sandbox.active = completion.jobs;
      if (typeof completion.ending !== "number") sandbox.mounted = undefined;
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
        // During a command it is most likely the command's own, and it is masked before the next.
        if (shell.calls === 0 && shell.sandbox === sandbox)
          void this.#drop(shell, `${path} has to be masked`);
      },
      onPolicy: async () => undefined,
      end: (sandbox, why = "the person ended it") =>
        void (shell.sandbox === sandbox ? this.#drop(shell, why) : this.#sandboxes.close(sandbox)),
    };
  }

  #drop(shell: Shell, why?: string): Promise<void> {
    const { sandbox } = shell;
    if (sandbox?.active && why) shell.notes.push(`${JOBS_ENDED} ${why}.`);
    shell.sandbox = undefined;
    return sandbox ? this.#sandboxes.close(sandbox) : Promise.resolve();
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
  return secrets.length + controls.length > 0 || view.hidden.length !== mounted.hidden.length;
}

function resultOf({ output, ending }: Completion, notes: string[], limitMs: number): ToolResult {
  if (ending === 0) return { content: withNotes(output, notes) };
  const killed = "so it was killed, with every other process in the sandbox";
  const { failure, note } =
    typeof ending === "number"
      ? ({ failure: "command_failed", note: `Exit code ${ending}.` } as const)
      : (
          {
            timed_out: { failure: "timed_out", note: `It ran for over ${limitMs / 1000} s, ${killed}.` },
            cancelled: { failure: "cancelled", note: `The call was cancelled, ${killed}.` },
            lost: { failure: "command_failed", note: "The sandbox ended before the command did." },
          } as const
        )[ending];
  return { failure, content: withNotes(output, [note, ...notes]) };
}
