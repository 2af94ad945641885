import { type AuditEvent, type LinkStatus, PageQuery, Signed } from "@boxmaker/bxcore";
import { writeDurably } from "@boxmaker/servicekit";
import { type Api, createApi, type Log, readMessage, streamLines } from "@boxmaker/servicekit/service";
import type { Broker } from "../broker.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { headOf, pageAfter } from "../team/pages.ts";
import { applyReview, loadRevision, teamOf } from "../team/signed-orders.ts";

/** `link.sock`. It gives only what may leave the machine, and nothing here approves without the console's signature. */
export function linkApi(broker: Broker, log: Log, stopping: AbortSignal): Api {
  const { ledger, policies, home } = broker;
  const api = createApi("brokerd", log);
  const show = (value: unknown): Promise<Response> => ledger.whenSynced(Response.json(value));
  let loading: Promise<unknown> = Promise.resolve();

  async function status(): Promise<Response> {
    const { team } = await policies.current();
    await ledger.synced();
    return show({
      revision: team?.revision ?? 0,
      revoked: team?.revoked ?? false,
      head: headOf(ledger),
    } satisfies LinkStatus);
  }

  api.get("/v1/link/status", status);
  api.post("/v1/link/pages", async (c) => {
    const query = await readMessage(c, PageQuery);
    const policy = await policies.current();
    await ledger.synced();
    return c.body(await pageAfter(ledger, policy, query), 200, { "content-type": "application/json" });
  });
  api.post("/v1/link/reviews", async (c) => show(await applyReview(broker, await readMessage(c, Signed))));
  api.post("/v1/link/revisions", async (c) => {
    const signed = await readMessage(c, Signed);
    const loaded = loading.then(() => loadRevision(broker, signed));
    loading = loaded.catch(() => undefined);
    return show(await loaded);
  });
  // It only ever narrows, so it needs no signature.
  api.post("/v1/link/revocation", async () => {
    if (!teamOf(await policies.current()).revoked)
      writeDurably(home.team.revoked, `${new Date().toISOString()}\n`);
    return status();
  });
  api.get("/v1/link/stirs", (c) => streamLines(stirs(ledger, AbortSignal.any([c.req.raw.signal, stopping]))));
  return api;
}

async function* stirs(ledger: Ledger, signal: AbortSignal): AsyncGenerator<string[]> {
  let stirred = Promise.withResolvers<void>();
  const hear = ({ type }: AuditEvent): void =>
    void ((type === "request" || type === "approval") && stirred.resolve());
  const leave = (): void => {
    ledger.off("recorded", hear);
    stirred.resolve();
  };
  ledger.on("recorded", hear);
  signal.addEventListener("abort", leave, { once: true });
  while (!signal.aborted) {
    yield ["{}"];
    await stirred.promise;
    stirred = Promise.withResolvers();
    await ledger.synced();
  }
}
