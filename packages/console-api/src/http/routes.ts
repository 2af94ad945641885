import type { Hono } from "hono";
import type { ExtractSchema } from "hono/types";
import { decisionRoutes } from "../decisions/routes.ts";
import type { entranceRoutes } from "../embedded/entrance.ts";
import { machineRoutes } from "../machines/routes.ts";
import { actionRoutes } from "../people/action-routes.ts";
import type { peopleRoutes } from "../people/routes.ts";
import { requestRoutes } from "../requests/routes.ts";
import { revisionRoutes } from "../revisions/routes.ts";
import type { timelineRoutes } from "../timeline/routes.ts";
import type { World } from "../world.ts";
import type { Site } from "./app.ts";
import { eventRoutes } from "./event-routes.ts";
import type { Env } from "./guard.ts";
import { routes } from "./route.ts";
import { siteRoutes } from "./site-routes.ts";

/** Every route that does not depend on how people sign in. Return types are inferred: they are the client's types. */
export function consoleRoutes(world: World, site: Site) {
  return routes()
    .route("/", siteRoutes(world, site))
    .route("/", eventRoutes(world, site.stopping))
    .route("/", decisionRoutes(world))
    .route("/", requestRoutes(world))
    .route("/", revisionRoutes(world))
    .route("/", machineRoutes(world, site.url))
    .route("/", actionRoutes(world));
}

/** For `hc<ConsoleRoutes>(origin)`. */
export type ConsoleRoutes = Hono<
  Env,
  ExtractSchema<ReturnType<typeof consoleRoutes>> &
    ExtractSchema<ReturnType<typeof peopleRoutes>> &
    ExtractSchema<ReturnType<typeof entranceRoutes>> &
    ExtractSchema<ReturnType<typeof timelineRoutes>>
>;
