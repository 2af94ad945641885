import { BoxError } from "@boxmaker/bxcore";
import { type Home, prepareHome } from "@boxmaker/servicekit";
import {
  createLog,
  type Hosting,
  type Listener,
  type Log,
  listen,
  lockFolder,
  type Service,
} from "@boxmaker/servicekit/service";
import { openBroker } from "./broker.ts";
import { adminApi } from "./http/admin-api.ts";
import { agentApi } from "./http/agent-api.ts";
import { denyingApi } from "./http/denying-api.ts";
import { linkApi } from "./http/link-api.ts";
import { measureBroker } from "./metrics.ts";
import { startNotifier } from "./notify/notifier.ts";

/** Takes the lock, recovers from the log and serves its sockets. */
export async function startBrokerd(
  home: Home,
  log: Log = createLog("brokerd", "silent"),
  { meter }: Hosting = {},
): Promise<Service> {
  prepareHome(home);
  await using parts = new AsyncDisposableStack();
  parts.use(lockFolder(home.audit, "brokerd"));

  const failure = Promise.withResolvers<BoxError>();
  const stopping = new AbortController();
  const broker = await openBroker(home, log).catch((error: unknown) => {
    if (!(error instanceof BoxError)) throw error;
    log.error({ code: error.code }, error.message);
    return error;
  });
  const denying = broker instanceof BoxError;
  if (!denying) {
    broker.ledger.once("failed", failure.resolve);
    parts.defer(() => broker.ledger.close());
    parts.use(startNotifier(broker, log));
    if (meter) measureBroker(meter, broker);
  }

  // Callers take an answer on agent.sock to mean that the broker is ready, so it opens last.
  const doors = [
    [adminApi, home.adminSocket],
    [linkApi, home.linkSocket],
    [agentApi, home.agentSocket],
  ] as const;
  const listeners: Listener[] = [];
  for (const [apiOf, socket] of doors)
    listeners.push(
      parts.use(
        await listen(denying ? denyingApi(broker, log) : apiOf(broker, log, stopping.signal), socket),
      ),
    );
  parts.defer(async () => {
    for (const listener of listeners) listener.refuseNew();
    stopping.abort();
    if (!denying) await broker.drain();
  });

  async function unready(): Promise<string[]> {
    const fault = denying ? broker : (await broker.policies.current()).fault;
    return fault ? [fault.code] : [];
  }
  const running = parts.move();
  return { failed: failure.promise, unready, stop: () => running.disposeAsync() };
}
