import { BoxError, PRODUCT_VERSION } from "@boxmaker/bxcore";
import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Hono, MiddlewareHandler } from "hono";
import { z } from "zod";
import { pageRoutes, strictHeaders } from "../page/serve.ts";
import type { World } from "../world.ts";
import { failureResponse } from "./failure.ts";
import type { Env, Identify } from "./guard.ts";
import { route, routes } from "./route.ts";
import { consoleRoutes } from "./routes.ts";

/** A way of knowing who is asking. */
export interface SignIn {
  readonly identify: Identify;
  readonly methods: readonly ("password" | "oidc" | "link")[];
  setupPending(): Promise<boolean>;
  /** Its own routes, with their full paths. */
  readonly routes: Hono<Env>;
}

export interface Site {
  /** The origin at which people reach it. */
  readonly url: string;
  readonly signIn: SignIn;
  /** The folder of the built page. */
  readonly page: string;
  /** Names what it depends on and cannot reach. */
  unready(): Promise<string[]>;
  /** Ends open streams of events. */
  readonly stopping: AbortSignal;
}

/** The one route to which another site rightly sends a browser. */
const OIDC_CALLBACK = "/api/auth/callback/oidc";

/**
 * A browser names the page behind a request. A program names none, and has no cookie but its own.
 * Reads are refused too: an export is recorded under the person's name, and a stream counts against them.
 */
function refuseOtherOrigins(url: string): MiddlewareHandler {
  return async (c, next) => {
    const site = c.req.header("sec-fetch-site") ?? "same-origin";
    const own = (c.req.header("origin") ?? url) === url && site === "same-origin";
    const isVisit = site === "none" || !c.req.path.startsWith("/api/") || c.req.path === OIDC_CALLBACK;
    if (own || (isVisit && ["GET", "HEAD"].includes(c.req.method))) return next();
    throw new BoxError("forbidden", `this request came from another site; open the console at ${url}`);
  };
}

const getDocument = route({
  method: "get",
  path: "/api/openapi.json",
  role: "anyone",
  summary: "This document",
  reply: z.unknown(),
});

export function createApp(world: World, site: Site): OpenAPIHono<Env> {
  const app = routes();
  app.use(strictHeaders(), refuseOtherOrigins(site.url));
  app.use("/api/*", async (c, next) => {
    c.set("identify", site.signIn.identify);
    await next();
    c.header("cache-control", "no-store");
  });
  app.route("/", consoleRoutes(world, site)).route("/", site.signIn.routes);
  const registry = app.openAPIRegistry;
  registry.registerComponent("securitySchemes", "session", {
    type: "apiKey",
    in: "cookie",
    name: "bx.session_token",
  });
  registry.registerComponent("securitySchemes", "terminal", { type: "http", scheme: "bearer" });
  let document: object | undefined;
  app.openapi(getDocument, (c) => {
    const info = { title: "Boxmaker console", version: PRODUCT_VERSION };
    document ??= app.getOpenAPI31Document({ openapi: "3.1.0", info });
    return c.json(document, 200);
  });
  app.route("/", pageRoutes(site.page));
  return app
    .notFound((c) =>
      failureResponse(
        world.log,
        new BoxError("not_found", `the console has no ${c.req.method} ${c.req.path}`),
      ),
    )
    .onError((error) => failureResponse(world.log, error));
}
