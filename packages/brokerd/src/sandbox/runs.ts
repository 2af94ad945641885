// The broker's side of `bx run`. The caller starts the program, and its connection holds the sandbox.
import { once } from "node:events";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BoxError, MAX_WAIT_MS, type RunLine, type RunMessage } from "@boxmaker/bxcore";
import type { Broker } from "../broker.ts";
import { intentOf } from "../calls/intent.ts";
import { prepare } from "../calls/prepare.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { DYING_MS, stampOf } from "./leftovers.ts";
import { type Permission, permissionOf } from "./permission.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Tenant } from "./tenant.ts";
import { SECRET } from "./view/compose.ts";
import { newlyExposed } from "./view/guard.ts";
import { TICK_MS } from "./view/paths.ts";
import { gitTrouble } from "./view/repository.ts";

/** A job that a program left behind is killed just after the program's output has closed. */
const LAST_JOB_MS = 5;

type PermissionUnder = (policy: LoadedPolicy) => Promise<Permission>;
type Say = (line: RunLine) => void;

/** Resolves when the caller has hung up, or has been refused. */
export async function serveRun(
  broker: Broker,
  message: RunMessage,
  say: Say,
  hangUp: AbortSignal,
): Promise<void> {
  const { sandboxes } = broker;
  const allowed = await awaitPermission(broker, message, say, hangUp);
  if (!allowed) return;
  const permission = await allowed(await broker.policies.current());
  const sandbox = await sandboxes.open(permission, tenantOf(message, permission, allowed, say));
  try {
    sandbox.notes.listener = (note) => say({ type: "note", ...note });
    const view = await sandboxes.admit(sandbox, permission, hangUp);
    const launch = await sandbox.worker.launch(await sandboxes.mount(sandbox, view, message.env));
    if (sandbox.ground.start(permission.folder) !== permission.folder)
      sandbox.notes.add("No grant lets the sandbox see this folder, so it starts in its own home.");
    say({ type: "ready", sandbox: sandbox.name, launch, stamp: stampOf(broker.home, sandbox.name) });
    const trouble = gitTrouble(sandbox.ground.start(permission.folder), view.writable);
    if (trouble && sandbox.ground.start(permission.folder) === permission.folder) sandbox.notes.add(trouble);
    if (!hangUp.aborted) await once(hangUp, "abort");
  } finally {
    // A sandbox dies with its `bx run`, a moment after that has hung up.
    void sandboxes.close(sandbox, sandbox.exited ? Promise.resolve() : sleep(DYING_MS));
  }
}

/** Gives what the allowed call may have under a policy. */
async function awaitPermission(
  { calls, ledger }: Broker,
  { session, id, command, cwd, publish }: RunMessage,
  say: Say,
  hangUp: AbortSignal,
): Promise<PermissionUnder | undefined> {
  const args = { command, cwd, ...(publish.length > 0 && { publish }) };
  const intent = intentOf({ session, id, tool: "shell", arguments: args }, "caller");
  let reply = await calls.submit(intent, 0, () => hangUp);
  for (let told: string | undefined; reply.outcome === "pending" && !hangUp.aborted; ) {
    if (reply.request !== told) say({ type: "reply", reply });
    told = reply.request;
    reply = await calls.submit(intent, MAX_WAIT_MS, () => hangUp);
  }
  if (reply.replayed && reply.outcome === "allowed")
    throw new BoxError("call_conflict", "this id has had its sandbox; use a new one");
  const decision = reply.outcome === "allowed" ? ledger.lastDecision(id) : undefined;
  const label = decision?.label;
  if (!label) return void say({ type: "reply", reply });
  // The decision has raised the session by its own label, and must not cost it the mounts that it was given.
  const state = { taint: decision.taint, untrusted: decision.untrusted };
  return (policy) =>
    permissionOf({ cause: intent, policy, call: prepare(intent, policy.settings), state, label });
}

function tenantOf(
  { command, publish, pid }: RunMessage,
  started: Permission,
  under: PermissionUnder,
  say: Say,
): Tenant {
  let known = started.policy;
  let ended = false;
  return {
    kind: "run",
    program: basename(command.split(" ", 1)[0] as string)
      .replace(/[^\w.+-]/g, "")
      .slice(0, 64),
    publish,
    pid,
    onExposed(sandbox, path) {
      sandbox.trail.raise(SECRET, path);
      sandbox.notes.add(
        `${path} appeared and cannot be masked in a running sandbox, so this session is now secret, and so is what changes from here on. A new bx run masks it, and bx trust PATH clears a file that you have checked.`,
      );
    },
    async onPolicy(sandbox, policy) {
      if (policy === known || policy.fault) return;
      known = policy;
      if (await pathsDiffer(sandbox, await under(policy)))
        sandbox.notes.add(
          "The grants' paths have changed. That holds from the next bx run; hosts hold at once.",
        );
    },
    end(sandbox, why, exited) {
      if (ended) return;
      ended = true;
      // The files are looked at before the caller hears, so that nothing it does next can run what was planted.
      void Promise.allSettled([
        why === undefined ? undefined : sandbox.worker.close(),
        exited ? conclude(sandbox) : sandbox.inspect(true),
      ]).then(() => say({ type: "ended", why }));
    },
  };
}

/** On return, the person's next edit cannot get a time at which the sandbox still ran. */
async function conclude(sandbox: Sandbox): Promise<void> {
  await sleep(LAST_JOB_MS);
  await sandbox.conclude();
  sandbox.exited = true;
  await sleep(TICK_MS);
}

async function pathsDiffer({ ground, permission }: Sandbox, now: Permission): Promise<boolean> {
  if (!ground.serves(now)) return true;
  const [before, after] = [await ground.look(permission.policy), await ground.look(now.policy)];
  return [newlyExposed(before, after), newlyExposed(after, before)].some(
    ({ secrets, controls }) => secrets.length + controls.length > 0,
  );
}
