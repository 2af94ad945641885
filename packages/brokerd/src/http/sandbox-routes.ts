import { PassThrough } from "node:stream";
import {
  BoxError,
  type GrantsView,
  messageOf,
  RevokeMessage,
  type RunLine,
  RunMessage,
  spellHost,
} from "@boxmaker/bxcore";
import { type Api, readMessage, streamLines } from "@boxmaker/servicekit/service";
import type { Broker } from "../broker.ts";
import { revoke } from "../gates/access.ts";
import { serveRun } from "../sandbox/runs.ts";

/** Sandboxes, and the hosts that are open to them. */
export function addSandboxRoutes(api: Api, broker: Broker): void {
  const { ledger, policies, sandboxes } = broker;
  const show = (value: unknown): Promise<Response> => ledger.whenSynced(Response.json(value));

  api.post("/v1/sandboxes", async (c) => {
    const message = await readMessage(c, RunMessage);
    const lines = new PassThrough({ objectMode: true });
    const say = (line: RunLine): void => void (lines.writable && lines.write([JSON.stringify(line)]));
    const hangUp = new AbortController();
    c.env.outgoing.once("close", () => hangUp.abort());
    void serveRun(broker, message, say, hangUp.signal)
      .catch((error: unknown) => {
        const code = error instanceof BoxError ? error.code : "internal_error";
        say({ type: "failed", error: { code, message: messageOf(error) } });
      })
      .finally(() => lines.end());
    return streamLines(lines);
  });
  api.get("/v1/sandboxes", () => show(sandboxes.all().map((sandbox) => sandbox.view())));
  api.post("/v1/sandboxes/:name/end", (c) => {
    const sandbox = sandboxes.all().find(({ name }) => name === c.req.param("name"));
    if (!sandbox)
      throw new BoxError("not_found", `there is no sandbox ${c.req.param("name")}; bx ps lists them`);
    sandbox.tenant.end(sandbox, undefined, c.req.query("exited") === "true");
    return show(sandbox.view());
  });

  api.get("/v1/grants", async () => {
    const { grants, fault } = await policies.current();
    if (fault) throw fault;
    const written = grants.map(
      ({ file, grant: { name, tool, mode, paths = [], hosts = [], routes = [] } }) => {
        const scope = [
          ...paths,
          ...hosts.map(spellHost),
          ...routes.map(({ method, path }) => `${method} ${path}`),
        ];
        return { name, file, tool, mode, scope };
      },
    );
    return show({ written, approved: ledger.folds.access.all() } satisfies GrantsView);
  });
  api.post("/v1/grants/revocations", async (c) => show(revoke(ledger, await readMessage(c, RevokeMessage))));
}
