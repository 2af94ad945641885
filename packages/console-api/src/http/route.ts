// One definition of a route gives its guard, its validation, its part of the OpenAPI document and its client's types.
import { BoxError, describeIssues, ErrorReply } from "@boxmaker/bxcore";
import { OpenAPIHono } from "@hono/zod-openapi";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { z } from "zod";
import { type Access, type Env, guard } from "./guard.ts";

const MAX_BODY_BYTES = 16 * 1024;

interface Definition extends Access {
  readonly method: "get" | "post" | "put" | "delete";
  /** In full, as `/api/people/{id}`. */
  readonly path: `/api/${string}`;
  readonly summary: string;
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  readonly maxBodyBytes?: number;
  /** The JSON of a 200, or the media types of a stream. */
  readonly reply: z.ZodType | readonly string[];
  /** A 400 that says more than an `ErrorReply` does. */
  readonly invalid?: z.ZodType;
}

type Json<Schema> = { description: string; content: { "application/json": { schema: Schema } } };
type Part<D, Key extends string> = D extends Record<Key, infer Schema> ? Record<Key, Schema> : unknown;

type Route<D extends Definition> = {
  method: D["method"];
  path: D["path"];
  middleware: MiddlewareHandler<Env>;
  request: { headers?: undefined } & Part<D, "params"> &
    Part<D, "query"> &
    (D extends { body: infer B } ? { body: Json<B> } : unknown);
  responses: D["reply"] extends z.ZodType
    ? { 200: Json<D["reply"]>; "4XX": Json<typeof ErrorReply>; "5XX": Json<typeof ErrorReply> } & (D extends {
        invalid: infer Invalid;
      }
        ? { 400: Json<Invalid> }
        : unknown)
    : { 200: { description: string } };
};

function json<Schema>(description: string, schema: Schema): Json<Schema> {
  return { description, content: { "application/json": { schema } } };
}

export function limitBody(maxBytes: number = MAX_BODY_BYTES): MiddlewareHandler {
  return bodyLimit({
    maxSize: maxBytes,
    onError() {
      throw new BoxError("too_large", `the body is over ${maxBytes} bytes; send less`);
    },
  });
}

export function route<const D extends Definition>(definition: D): Route<D> {
  const { method, path, summary, role, terminal, params, query, body, reply, invalid } = definition;
  const streamed = Array.isArray(reply) && Object.fromEntries(reply.map((type) => [type, {}]));
  return {
    method,
    path,
    summary,
    "x-role": role,
    "x-terminal": terminal === true,
    security: role === "anyone" ? [] : [{ session: [] }, ...(terminal ? [{ terminal: [] }] : [])],
    middleware: [guard(definition), limitBody(definition.maxBodyBytes)],
    request: { params, query, body: body && { ...json("", body), required: true } },
    responses: {
      200: streamed ? { description: "A stream", content: streamed } : json("Done", reply),
      ...(invalid && { 400: json("Invalid", invalid) }),
      "4XX": json("Refused", ErrorReply),
      "5XX": json("Failed", ErrorReply),
    },
  } as unknown as Route<D>;
}

/** Chain `.openapi(route({…}), handler)` on it. A handler answers `c.json(value, 200)` or throws a `BoxError`. */
export function routes(): OpenAPIHono<Env> {
  return new OpenAPIHono<Env>({
    defaultHook(result) {
      if (!result.success) throw new BoxError("invalid_request", describeIssues(result.error));
    },
  });
}
