import { MachineId } from "@boxmaker/bxcore";
import { z } from "zod";
import { route, routes } from "../http/route.ts";
import type { World } from "../world.ts";
import { getRequest, listRequests, RequestPage, RequestQuery } from "./read.ts";
import { Answer, review } from "./review.ts";
import { RequestView } from "./view.ts";

const params = z.object({
  machine: MachineId,
  request: z.string().regex(/^\P{C}{1,128}$/u, "must be a request's id"),
});

export function requestRoutes(world: World) {
  return routes()
    .openapi(
      route({
        method: "get",
        path: "/api/requests",
        role: "viewer",
        summary: "Requests, the open ones first",
        query: RequestQuery,
        reply: RequestPage,
      }),
      async (c) => c.json(await listRequests(world, c.var.person, c.req.valid("query")), 200),
    )
    .openapi(
      route({
        method: "get",
        path: "/api/requests/{machine}/{request}",
        role: "viewer",
        summary: "One request, with its reviews",
        params,
        reply: RequestView,
      }),
      async (c) => {
        const { machine, request } = c.req.valid("param");
        return c.json(await getRequest(world, c.var.person, machine, request), 200);
      },
    )
    .openapi(
      route({
        method: "post",
        path: "/api/requests/{machine}/{request}/reviews",
        role: "reviewer",
        summary: "Approve or deny one version of a request",
        params,
        body: Answer,
        reply: RequestView,
      }),
      async (c) =>
        c.json(await review(world, c.var.person, { ...c.req.valid("param"), ...c.req.valid("json") }), 200),
    );
}
