import type { Home } from "@boxmaker/servicekit";
import type { Log } from "@boxmaker/servicekit/service";
import { Calls } from "./calls/calls.ts";
import { Dispatcher, type World } from "./calls/dispatcher.ts";
import { ProgressRelay } from "./calls/progress.ts";
import { Gates } from "./gates/gates.ts";
import { machineId } from "./gates/machine.ts";
import { Requests } from "./gates/requests.ts";
import { startSweeper } from "./gates/sweeper.ts";
import { Ledger } from "./ledger/ledger.ts";
import { Servers } from "./mcp/servers.ts";
import { PolicySource } from "./policy/policy-source.ts";
import { Sandboxes } from "./sandbox/sandboxes.ts";
import { Shells } from "./sandbox/shells.ts";

const STOP_GRACE_MS = 5000;

/** What decides calls. */
export interface Core extends World {
  readonly calls: Calls;
  readonly dispatcher: Dispatcher;
  readonly gates: Gates;
}

/** The broker's parts, joined. */
export interface Broker extends Core {
  readonly sandboxes: Sandboxes;
  /** Lets running calls finish. */
  drain(): Promise<void>;
}

/** Recovers from the log and takes up what was waiting. Needs the lock. */
export async function openBroker(home: Home, log: Log): Promise<Broker> {
  const ledger = Ledger.open(home.audit);
  const policies: PolicySource = new PolicySource(home, ({ files, grants, settings, team, fault }) => {
    ledger.record({
      type: "policy",
      files,
      grants: grants.length,
      revision: team?.revision || undefined,
      reason: fault?.code,
    });
    if (fault) log.error({ code: fault.code }, fault.message);
    else servers.follow(settings.mcp ?? []);
  });
  const servers: Servers = new Servers({ home, ledger, policies, log, sandboxes: () => sandboxes });
  const world: World = {
    home,
    machine: machineId(home),
    ledger,
    policies,
    requests: new Requests(ledger, home.audit),
    shells: { exec: (...call) => shells.exec(...call) },
    servers,
    progress: new ProgressRelay(ledger),
  };
  const dispatcher = new Dispatcher(world);
  const gates = new Gates(world, dispatcher);
  const core: Core = { ...world, calls: new Calls(world, dispatcher, gates), dispatcher, gates };
  const sandboxes = new Sandboxes(core, log);
  const shells = new Shells(sandboxes);

  async function sweep(): Promise<void> {
    gates.sweep(await policies.current());
    await ledger.synced();
  }
  try {
    await sweep();
  } catch (error) {
    await ledger.close();
    throw error;
  }
  const sweeper = startSweeper(ledger, () =>
    sweep().catch((err) => log.error({ err }, "a sweep of the requests failed")),
  );

  return {
    ...core,
    sandboxes,
    async drain() {
      sweeper.stop();
      await dispatcher.drain(STOP_GRACE_MS);
      await servers.stop();
      await sandboxes.stop();
    },
  };
}
