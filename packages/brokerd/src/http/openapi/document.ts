import { ErrorReply, Health, PRODUCT_VERSION } from "@boxmaker/bxcore";
import { z } from "zod";
import { ADMIN_OPERATIONS } from "./admin-operations.ts";
import { AGENT_OPERATIONS } from "./agent-operations.ts";
import type { Operation, Operations, Socket } from "./operation.ts";
import { Schemas } from "./schemas.ts";

const ON_BOTH: Operations = {
  health: { route: "GET /v1/health", summary: "Show that the broker lives, and its version", reply: Health },
  openapi: {
    route: "GET /v1/openapi.json",
    summary: "This document",
    reply: z.looseObject({ openapi: z.string() }),
  },
};

const SOCKETS = {
  agent: { operations: AGENT_OPERATIONS, purpose: "What an agent's host may ask. A denial has status 200." },
  admin: { operations: ADMIN_OPERATIONS, purpose: "What only a person may ask. Keep it from every agent." },
};

/** The OpenAPI 3.1 document of one socket. */
export function documentOf(socket: Socket): object {
  const { operations, purpose } = SOCKETS[socket];
  const schemas = new Schemas();
  const paths: Record<string, object> = {};
  for (const [operationId, { route, ...operation }] of Object.entries({ ...operations, ...ON_BOTH })) {
    const [method, path] = route.split(" ") as [string, string];
    paths[path] = {
      ...paths[path],
      [method.toLowerCase()]: { operationId, ...describe(path, operation, schemas) },
    };
  }
  const error = { description: "It failed. Branch on the code.", content: contentOf(ErrorReply, schemas) };
  return {
    openapi: "3.1.0",
    info: { title: `brokerd ${socket}.sock`, version: PRODUCT_VERSION, description: purpose },
    servers: [
      { url: "http://brokerd", description: `The Unix socket run/${socket}.sock in Boxmaker's home` },
    ],
    // The home's mode guards the socket.
    security: [],
    paths,
    components: { schemas: schemas.components, responses: { Error: error } },
  };
}

function describe(path: string, { summary, query, body, reply, lines }: Operation, schemas: Schemas): object {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const { properties = {}, required = [] } = query ? schemas.of(query) : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  const answer = lines
    ? {
        description: "JSON Lines. The schema is that of one line.",
        content: contentOf(reply, schemas, "application/jsonl"),
      }
    : { description: "The answer.", content: contentOf(reply, schemas) };
  return {
    summary,
    parameters: [...inPath, ...inQuery],
    requestBody: body && { required: true, content: contentOf(body, schemas) },
    responses: { 200: answer, default: { $ref: "#/components/responses/Error" } },
  };
}

function contentOf(schema: z.ZodType, schemas: Schemas, type = "application/json"): object {
  return { [type]: { schema: schemas.of(schema) } };
}
