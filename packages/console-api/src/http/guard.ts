import { BoxError } from "@boxmaker/bxcore";
import type { MiddlewareHandler } from "hono";
import { type Person, ROLES, type Role } from "../world.ts";

interface Caller {
  readonly person: Person;
  /** It holds the token that `bx login` was given, and is not a person at the page. */
  readonly terminal: boolean;
}

/** Who sent a request, as things stand now. It is asked on each request, and again while a stream is open. */
export type Identify = (headers: Headers) => Promise<Caller | null>;

export interface Access {
  /** The least that may call it. */
  readonly role: Role | "anyone";
  /** Whether the token of `bx login` may. */
  readonly terminal?: true;
}

/** `person` is unset on a route that is open to anyone. */
export type Env = { Variables: { identify: Identify; person: Person } };

export function guard({ role, terminal }: Access): MiddlewareHandler<Env> {
  return async (c, next) => {
    if (role === "anyone") return next();
    const caller = await c.var.identify(c.req.raw.headers);
    if (!caller) throw new BoxError("sign_in_required", "you are not signed in; sign in and try again");
    if (caller.terminal && !terminal) {
      throw new BoxError("forbidden", "a terminal's token cannot do this; sign in to the console's page");
    }
    if (ROLES.indexOf(caller.person.role) < ROLES.indexOf(role)) {
      throw new BoxError(
        "forbidden",
        `this needs the role ${role}, and yours is ${caller.person.role}; ask an admin`,
      );
    }
    c.set("person", caller.person);
    return next();
  };
}
