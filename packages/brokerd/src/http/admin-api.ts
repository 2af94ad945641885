import {
  BoxError,
  type BrokerStatus,
  LogQuery,
  ReviewMessage,
  SessionQuery,
  SwitchMessage,
  WordsMessage,
} from "@boxmaker/bxcore";
import {
  type Api,
  checkMessage,
  createApi,
  healthOf,
  type Log,
  readMessage,
  streamLines,
} from "@boxmaker/servicekit/service";
import type { Broker } from "../broker.ts";
import { viewCap } from "../calls/cap-view.ts";
import { explain } from "../calls/explain.ts";
import { viewRequest, waitingRequest } from "../gates/request-view.ts";
import { review } from "../gates/reviews.ts";
import { flipSwitch } from "../gates/stop-switch.ts";
import { followLog, readLog } from "../ledger/log-reader.ts";
import { awaitsReview } from "../ledger/request-book.ts";
import { hashTokens } from "../ledger/vouch-book.ts";
import { tokensOf } from "../policy/tokens.ts";
import { addFileRoutes } from "./file-routes.ts";
import { jsonArray } from "./json-array.ts";
import { addMcpRoutes } from "./mcp-routes.ts";
import { addMemoryAdminRoutes } from "./memory-routes.ts";
import { addDocumentRoute } from "./openapi/route.ts";
import { addSandboxRoutes } from "./sandbox-routes.ts";

/** `admin.sock`. Whatever it shows is on disk by the time it is shown. */
export function adminApi(broker: Broker, log: Log, stopping: AbortSignal): Api {
  const { ledger, policies, requests, gates } = broker;
  const api = createApi("brokerd", log);
  const started = new Date().toISOString();
  const { folds } = ledger;
  const show = (value: unknown): Promise<Response> => ledger.whenSynced(Response.json(value));

  api.get("/v1/status", async () => {
    const { grants, team, fault } = await policies.current();
    await ledger.synced();
    return show({
      ...healthOf("brokerd"),
      started,
      head: ledger.head,
      grants: grants.length,
      sessions: folds.sessions.count(),
      waiting: folds.requests.all().filter(awaitsReview).length,
      stops: [...folds.stops.inForce],
      team: team && {
        console: team.enrolment.console,
        machine: team.enrolment.machine,
        revision: team.revision,
        revoked: team.revoked,
      },
      fault: fault && { code: fault.code, message: fault.message },
    } satisfies BrokerStatus);
  });

  api.get("/v1/requests", async () => {
    const waiting = folds.requests.all().values().filter(awaitsReview);
    const views = waiting.map((one) => JSON.stringify(viewRequest(broker, one)));
    return ledger.whenSynced(await jsonArray(views));
  });
  api.get("/v1/requests/:id", (c) => {
    const request = waitingRequest(ledger, c.req.param("id"));
    return show(viewRequest(broker, request, requests.argumentsOf(request.opened)));
  });
  api.post("/v1/reviews", async (c) =>
    show(await review(broker, gates, await readMessage(c, ReviewMessage))),
  );

  api.get("/v1/sessions", async (c) =>
    ledger.whenSynced(await jsonArray(ledger.sessionList.texts(), checkMessage(c.req.query(), SessionQuery))),
  );
  api.get("/v1/sessions/:name", (c) => {
    const session = folds.sessions.get(c.req.param("name"));
    if (session) return show(session);
    throw new BoxError("not_found", `there is no session ${c.req.param("name")}; bx session list shows them`);
  });

  api.get("/v1/caps", async () => {
    const { caps, fault } = await policies.current();
    if (fault) throw fault;
    return show(caps.map((rule) => viewCap(folds.caps, rule)));
  });
  api.post("/v1/switch", async (c) => c.json(await flipSwitch(broker, await readMessage(c, SwitchMessage))));
  api.post("/v1/words", async (c) => {
    const { session, text } = await readMessage(c, WordsMessage);
    const tokens = (await policies.current()).grants.some(({ grant }) => grant.vouch) ? tokensOf(text) : [];
    if (tokens.length > 0) ledger.record({ type: "words", session, tokens: hashTokens(session, tokens) });
    return show({ kept: tokens.length > 0 });
  });
  addFileRoutes(api, broker);
  addSandboxRoutes(api, broker);
  addMcpRoutes(api, broker);
  addMemoryAdminRoutes(api, broker);

  api.get("/v1/why", async (c) =>
    show(await explain(ledger, await policies.current(), c.req.query("id") ?? "")),
  );
  api.get("/v1/log", async (c) => {
    const query = checkMessage(c.req.query(), LogQuery);
    if (query.follow)
      return streamLines(followLog(ledger, query, AbortSignal.any([c.req.raw.signal, stopping])));
    await ledger.synced();
    return streamLines(readLog(ledger, query, ledger.head.seq, c.req.raw.signal));
  });
  addDocumentRoute(api, "admin");
  return api;
}
