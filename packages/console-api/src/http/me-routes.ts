import { z } from "zod";
import { ROLES } from "../world.ts";
import { route, routes } from "./route.ts";

export function meRoutes() {
  return routes().openapi(
    route({
      method: "get",
      path: "/api/me",
      role: "viewer",
      summary: "Who is signed in",
      reply: z.object({ id: z.string(), email: z.string(), role: z.enum(ROLES) }),
    }),
    (c) => c.json(c.var.person, 200),
  );
}
