import { BoxError, Health, PRODUCT_VERSION } from "@boxmaker/bxcore";
import { healthOf } from "@boxmaker/servicekit/service";
import { z } from "zod";
import { ROLES, type World } from "../world.ts";
import type { Site } from "./app.ts";
import { route, routes } from "./route.ts";

const getMe = route({
  method: "get",
  path: "/api/me",
  role: "viewer",
  summary: "Who is signed in",
  reply: z.object({ id: z.string(), email: z.string(), role: z.enum(ROLES), self_review: z.boolean() }),
});
const getMeta = route({
  method: "get",
  path: "/api/meta",
  role: "anyone",
  summary: "How to sign in",
  reply: z.object({
    version: z.string(),
    methods: z.array(z.enum(["password", "oidc", "link"])),
    setup_pending: z.boolean(),
  }),
});
const getLive = route({
  method: "get",
  path: "/api/live",
  role: "anyone",
  summary: "The process answers",
  reply: Health,
});
const getReady = route({
  method: "get",
  path: "/api/ready",
  role: "anyone",
  summary: "It reaches all that it depends on",
  reply: z.object({}),
});

export function siteRoutes(world: World, { signIn, unready }: Site) {
  return routes()
    .openapi(getMe, (c) => c.json({ ...c.var.person, self_review: world.selfReview }, 200))
    .openapi(getMeta, async (c) =>
      c.json(
        {
          version: PRODUCT_VERSION,
          methods: [...signIn.methods],
          setup_pending: await signIn.setupPending(),
        },
        200,
      ),
    )
    .openapi(getLive, (c) => c.json(healthOf("console-api"), 200))
    .openapi(getReady, async (c) => {
      const away = await unready();
      if (away.length === 0) return c.json({}, 200);
      throw new BoxError(
        "service_unavailable",
        `the console cannot reach ${away.join(" or ")}; see docs/runbook.md#the-console-is-not-ready`,
      );
    });
}
