import type { World } from "../world.ts";
import { meRoutes } from "./me-routes.ts";
import { routes } from "./route.ts";

/** Every route that does not depend on how people sign in. Return types are inferred: they are the client's types. */
export function consoleRoutes(world: World) {
  return routes().route("/", meRoutes());
}

export type ConsoleRoutes = ReturnType<typeof consoleRoutes>;
