import { Enrolment, MachineId } from "@boxmaker/bxcore";
import { z } from "zod";
import { route, routes } from "../http/route.ts";
import type { World } from "../world.ts";
import { acknowledgeAlarm } from "./acknowledge.ts";
import { readmit } from "./bar.ts";
import { EnrolMessage, enrol } from "./enrol.ts";
import { getMachine, listMachines, MachinePage, MachineQuery, MachineView } from "./read.ts";
import { revokeMachine } from "./revoke.ts";

const params = z.object({ id: MachineId });

export function machineRoutes(world: World, consoleUrl: string) {
  return routes()
    .openapi(
      route({
        method: "get",
        path: "/api/machines",
        role: "viewer",
        summary: "Machines, newest first",
        query: MachineQuery,
        reply: MachinePage,
      }),
      async (c) => c.json(await listMachines(world, c.req.valid("query")), 200),
    )
    .openapi(
      route({
        method: "get",
        path: "/api/machines/{id}",
        role: "viewer",
        summary: "One machine",
        params,
        reply: MachineView,
      }),
      async (c) => c.json(await getMachine(world, c.req.valid("param").id), 200),
    )
    .openapi(
      route({
        method: "post",
        path: "/api/machines",
        role: "viewer",
        terminal: true,
        summary: "Enrol a machine as your own",
        body: EnrolMessage,
        reply: z.object({ enrolment: Enrolment, credentials: z.string() }),
      }),
      async (c) => c.json(await enrol(world, c.var.person, c.req.valid("json"), consoleUrl), 200),
    )
    .openapi(
      route({
        method: "post",
        path: "/api/machines/{id}/revoke",
        role: "viewer",
        summary: "Revoke a machine: your own or, for an admin, any",
        params,
        reply: MachineView,
      }),
      async (c) => {
        const { id } = c.req.valid("param");
        await revokeMachine(world, c.var.person, id);
        return c.json(await getMachine(world, id), 200);
      },
    )
    .openapi(
      route({
        method: "post",
        path: "/api/machines/{id}/readmit",
        role: "admin",
        summary: "Let a machine that an admin revoked enrol again",
        params,
        reply: MachineView,
      }),
      async (c) => {
        const { id } = c.req.valid("param");
        await readmit(world, c.var.person, id);
        return c.json(await getMachine(world, id), 200);
      },
    )
    .openapi(
      route({
        method: "post",
        path: "/api/machines/{id}/acknowledge",
        role: "admin",
        summary: "Clear the alarm about a machine's log",
        params,
        reply: MachineView,
      }),
      async (c) => {
        const { id } = c.req.valid("param");
        await acknowledgeAlarm(world, c.var.person, id);
        return c.json(await getMachine(world, id), 200);
      },
    );
}
