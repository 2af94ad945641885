import { isDeepStrictEqual } from "node:util";
import type { AuditEvent, HookSettings } from "@boxmaker/bxcore";
import type { Log } from "@boxmaker/servicekit/service";
import type { Broker } from "../broker.ts";
import { Courier, POINTER } from "./courier.ts";
import { dropCursorsExcept } from "./cursor.ts";

/** Keeps one courier running for each `[[notify]]` in the settings. Dispose of it before the ledger closes. */
export function startNotifier(broker: Broker, log: Log): AsyncDisposable {
  const { home, ledger, policies } = broker;
  let hooks: readonly HookSettings[] | undefined;
  let couriers = new AsyncDisposableStack();
  let settled = Promise.resolve();

  /** `sent` is where the log stood when the settings were read, and where a new hook starts. */
  async function adopt(sent: number, from: number): Promise<void> {
    const { settings, fault } = await policies.current();
    // A slip in a file is no wish to remove the hooks and lose their places.
    if (fault && settings.notify === undefined) return;
    const wanted = settings.notify ?? [];
    if (isDeepStrictEqual(wanted, hooks)) return;
    await couriers.disposeAsync();
    await ledger.synced();
    hooks = wanted;
    couriers = new AsyncDisposableStack();
    await dropCursorsExcept(home, wanted).catch(report);
    for (const [at, hook] of wanted.entries())
      couriers.use(new Courier(broker, hook, { from, sent }, log.child({ hook: at + 1 })));
  }

  function report(err: unknown): void {
    log.error({ err }, `the hooks could not be set up; ${POINTER}`);
  }

  function review(sent: number): void {
    // A new hook hears how the requests that already wait come to end, so it has to read how they opened.
    const waiting = ledger.folds.requests.all().find((request) => !request.settled);
    const from = waiting ? waiting.opened.seq - 1 : sent;
    settled = settled.then(() => adopt(sent, from)).catch(report);
  }

  function onRecorded({ type, seq }: AuditEvent): void {
    if (type === "policy") review(seq);
  }

  ledger.on("recorded", onRecorded);
  review(ledger.head.seq);
  return {
    async [Symbol.asyncDispose](): Promise<void> {
      ledger.off("recorded", onRecorded);
      await settled;
      await couriers.disposeAsync();
    },
  };
}
