import { type BoxError, type BrokerStatus, CallMessage } from "@boxmaker/bxcore";
import { type Api, createApi, healthOf, type Log, readMessage } from "@boxmaker/servicekit/service";
import { intentOf } from "../calls/intent.ts";
import { unrecordedDenial } from "../calls/reply.ts";
import { EMPTY_HEAD } from "../ledger/chain.ts";
import { RUNNERS_BY_ROUTE } from "./agent-api.ts";

/** Both sockets while the log cannot be used: every call is denied, and everything else says why. */
export function denyingApi(fault: BoxError, log: Log): Api {
  const api = createApi("brokerd", log);
  const status: BrokerStatus = {
    ...healthOf("brokerd"),
    started: new Date().toISOString(),
    head: EMPTY_HEAD,
    grants: 0,
    sessions: 0,
    waiting: 0,
    stops: [],
    fault: { code: fault.code, message: fault.message },
  };
  api.get("/v1/status", (c) => c.json(status));
  for (const [route, runner] of RUNNERS_BY_ROUTE) {
    api.post(route, async (c) =>
      c.json(unrecordedDenial(intentOf(await readMessage(c, CallMessage), runner).call, fault)),
    );
  }
  api.all("*", () => Promise.reject(fault));
  return api;
}
