import { describeProblem, ErrorReply, MAX_REVISION_BYTES, Problem } from "@boxmaker/bxcore";
import { z } from "zod";
import { route, routes } from "../http/route.ts";
import type { World } from "../world.ts";
import { checkRevision } from "./check.ts";
import { Preview, preview, publishedChanges } from "./preview.ts";
import { publish, rollBack } from "./publish.ts";
import {
  getRevision,
  listRevisions,
  RevisionNumber,
  RevisionPage,
  RevisionQuery,
  RevisionView,
} from "./read.ts";

/** Room for JSON's escapes, and for a text somewhat over the limit to be told so. */
const maxBodyBytes = 4 * MAX_REVISION_BYTES;

const params = z.object({ number: RevisionNumber });
const base = z.int32().min(0).optional();
const problems = z.array(Problem);
const reply = z.object({ number: z.int() });
const invalid = ErrorReply.extend({ problems: problems.optional() });

function refusal(found: Problem[]): z.infer<typeof invalid> {
  const message = `nothing was published: ${found.slice(0, 1).map(describeProblem).join("")}`;
  return { error: { code: "grants_invalid", message }, problems: found };
}

export function revisionRoutes(world: World) {
  const changesOf = publishedChanges(world);
  return routes()
    .openapi(
      route({
        method: "get",
        path: "/api/revisions",
        role: "viewer",
        summary: "Revisions, newest first",
        query: RevisionQuery,
        reply: RevisionPage,
      }),
      async (c) => c.json(await listRevisions(world, c.req.valid("query")), 200),
    )
    .openapi(
      route({
        method: "get",
        path: "/api/revisions/{number}",
        role: "viewer",
        summary: "One revision, with its text",
        params,
        reply: RevisionView,
      }),
      async (c) => c.json(await getRevision(world, c.req.valid("param").number), 200),
    )
    .openapi(
      route({
        method: "get",
        path: "/api/revisions/{number}/changes",
        role: "viewer",
        summary: "How a revision differs from the one before it",
        params,
        reply: Preview,
      }),
      async (c) => c.json(await changesOf(c.req.valid("param").number), 200),
    )
    .openapi(
      route({
        method: "post",
        path: "/api/revisions/check",
        role: "admin",
        summary: "What is wrong with a text, without publishing it",
        body: z.strictObject({ text: z.string() }),
        maxBodyBytes,
        reply: z.object({ problems }),
      }),
      async (c) => c.json({ problems: (await checkRevision(world, c.req.valid("json").text)).problems }, 200),
    )
    .openapi(
      route({
        method: "post",
        path: "/api/revisions/diff",
        role: "admin",
        summary: "How a text differs from a revision, or from none with base 0, in meaning and in lines",
        body: z.strictObject({ text: z.string(), base: base.unwrap() }),
        maxBodyBytes,
        reply: Preview,
      }),
      async (c) => c.json(await preview(world, c.req.valid("json").base, c.req.valid("json").text), 200),
    )
    .openapi(
      route({
        method: "post",
        path: "/api/revisions",
        role: "admin",
        terminal: true,
        summary: "Publish the team's grants",
        body: z.strictObject({ text: z.string(), base }),
        maxBodyBytes,
        reply,
        invalid,
      }),
      async (c) => {
        const published = await publish(world, c.var.person, c.req.valid("json"));
        return "problems" in published ? c.json(refusal(published.problems), 400) : c.json(published, 200);
      },
    )
    .openapi(
      route({
        method: "post",
        path: "/api/revisions/{number}/restore",
        role: "admin",
        summary: "Roll back: publish this revision's text under a new number",
        params,
        body: z.strictObject({ base }),
        reply,
        invalid,
      }),
      async (c) => {
        const published = await rollBack(
          world,
          c.var.person,
          c.req.valid("param").number,
          c.req.valid("json").base,
        );
        return "problems" in published ? c.json(refusal(published.problems), 400) : c.json(published, 200);
      },
    );
}
