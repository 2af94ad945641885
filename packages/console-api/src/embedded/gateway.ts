import { BoxError } from "@boxmaker/bxcore";
import type { Api, Log } from "@boxmaker/servicekit/service";
import { Hono } from "hono";
import { failureResponse } from "../http/failure.ts";
import type { Env } from "../http/guard.ts";

/** What only a team has. It would live in the database alone. */
const OF_A_TEAM = ["/api/machines", "/api/machines/:id/revoke"];

/** The listener's first stop. It is bound before the console behind it is ready, since only then is its port known. */
export function gateway(log: Log, behind: () => { url: string; app: Hono<Env> } | undefined): Api {
  const refuse = (...said: ConstructorParameters<typeof BoxError>): Response =>
    failureResponse(log, new BoxError(...said));
  const api: Api = new Hono();
  return api
    .on("POST", OF_A_TEAM, () => refuse("not_found", "bx console has one machine, and cannot change that"))
    .all("*", (c) => {
      const ready = behind();
      if (!ready) return refuse("service_unavailable", "bx console is starting; try again in a moment");
      // Another site can point a name of its own at loopback, and would then be of the same origin.
      if (c.req.header("host") !== new URL(ready.url).host)
        return refuse("forbidden", `open the console at ${ready.url}`);
      return ready.app.fetch(c.req.raw, c.env);
    });
}
