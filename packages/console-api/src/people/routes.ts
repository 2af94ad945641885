import { z } from "zod";
import { invitations, people } from "../db/people-schema.ts";
import { route, routes } from "../http/route.ts";
import { ROLES, type World } from "../world.ts";
import { invitationOf, invite, unexpired, withdraw } from "./invitations.ts";
import { join } from "./join.ts";
import { changeRole, Email, PASSWORD_CHARS, removePerson } from "./members.ts";

const Role = z.enum(ROLES);
const Token = z.string().max(100);
const Done = z.object({});
const OfPerson = z.object({ id: z.string().regex(/^[\w-]{1,64}$/) });
const Terms = z.object({
  kind: z.enum(["setup", "invitation", "recovery"]),
  email: z.string().nullable(),
  role: Role,
});

const listPeople = route({
  method: "get",
  path: "/api/people",
  role: "admin",
  summary: "The team",
  reply: z.object({
    people: z.array(
      z.object({ id: z.string(), name: z.string(), email: z.string(), role: Role, joined: z.iso.datetime() }),
    ),
  }),
});
const putRole = route({
  method: "put",
  path: "/api/people/{id}/role",
  role: "admin",
  summary: "Change a person's role",
  params: OfPerson,
  body: z.strictObject({ role: Role }),
  reply: Done,
});
const deletePerson = route({
  method: "delete",
  path: "/api/people/{id}",
  role: "admin",
  summary: "Remove a person, end their sessions and revoke their machines",
  params: OfPerson,
  reply: Done,
});
const listInvitations = route({
  method: "get",
  path: "/api/invitations",
  role: "admin",
  summary: "The links that can still be used",
  reply: z.object({
    invitations: z.array(Terms.extend({ id: z.uuid(), by: z.string(), expires: z.iso.datetime() })),
  }),
});
const postInvitation = route({
  method: "post",
  path: "/api/invitations",
  role: "admin",
  summary: "Make a one-time link, which is shown only now",
  body: z.strictObject({ email: Email, role: Role }),
  reply: z.object({ id: z.uuid(), link: z.string(), expires: z.iso.datetime() }),
});
const deleteInvitation = route({
  method: "delete",
  path: "/api/invitations/{id}",
  role: "admin",
  summary: "Withdraw a link",
  params: z.object({ id: z.uuid() }),
  reply: Done,
});
const checkLink = route({
  method: "post",
  path: "/api/join/check",
  role: "anyone",
  summary: "What a link is for, without using it",
  body: z.strictObject({ token: Token }),
  reply: Terms,
});
const postJoin = route({
  method: "post",
  path: "/api/join",
  role: "anyone",
  summary: "Use a link, and choose a password",
  body: z.strictObject({
    token: Token,
    name: z
      .string()
      .trim()
      .min(1)
      .max(100)
      .regex(/^\P{Cc}*$/u, "must hold no control characters"),
    password: z.string().min(PASSWORD_CHARS.min).max(PASSWORD_CHARS.max),
    email: Email.optional(),
  }),
  reply: z.object({ email: z.string(), role: Role }),
});

export function peopleRoutes(world: World, url: string) {
  const { db } = world;
  return routes()
    .openapi(listPeople, async (c) => {
      const { id, name, email, role, createdAt: joined } = people;
      return c.json(
        { people: await db.select({ id, name, email, role, joined }).from(people).orderBy(email) },
        200,
      );
    })
    .openapi(putRole, async (c) => {
      await changeRole(world, c.var.person, c.req.valid("param").id, c.req.valid("json").role);
      return c.json({}, 200);
    })
    .openapi(deletePerson, async (c) => {
      await removePerson(world, c.var.person, c.req.valid("param").id);
      return c.json({}, 200);
    })
    .openapi(listInvitations, async (c) => {
      const { id, kind, email, role, by, expiresAt: expires } = invitations;
      const open = db.select({ id, kind, email, role, by, expires }).from(invitations).where(unexpired);
      return c.json({ invitations: await open.orderBy(expires) }, 200);
    })
    .openapi(postInvitation, async (c) =>
      c.json(await invite(db, url, c.var.person, c.req.valid("json")), 200),
    )
    .openapi(deleteInvitation, async (c) => {
      await withdraw(db, c.var.person, c.req.valid("param").id);
      return c.json({}, 200);
    })
    .openapi(checkLink, async (c) => {
      const { kind, email, role } = await invitationOf(db, c.req.valid("json").token);
      return c.json({ kind, email, role }, 200);
    })
    .openapi(postJoin, async (c) => c.json(await join(world, c.req.valid("json")), 200));
}
