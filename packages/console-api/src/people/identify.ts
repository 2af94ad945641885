import { and, eq, gt } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { people, sessions } from "../db/people-schema.ts";
import type { Identify } from "../http/guard.ts";
import { passHashOf } from "../http/pass.ts";
import { ROLES } from "../world.ts";
import type { Auth } from "./auth.ts";

export function bearerOf(headers: Headers): string | undefined {
  return /^Bearer ([\w-]{1,200})$/i.exec(headers.get("authorization") ?? "")?.[1];
}

/** Only a terminal's session counts as a bearer token, and only a page's as a cookie. Nothing is cached. */
export function identifyWith(db: Database, auth: Auth): Identify {
  return async (headers) => {
    const token = bearerOf(headers);
    if (token !== undefined) {
      const [person] = await db
        .select({ id: people.id, email: people.email, role: people.role })
        .from(sessions)
        .innerJoin(people, eq(people.id, sessions.userId))
        .where(
          and(eq(sessions.token, token), eq(sessions.terminal, true), gt(sessions.expiresAt, new Date())),
        );
      return person ? { person, terminal: true } : null;
    }
    const found = await auth.api.getSession({ headers });
    const role = ROLES.find((known) => known === found?.user.role);
    if (!found || !role || found.session.terminal) return null;
    if (found.session.pass && found.session.pass !== passHashOf(headers)) return null;
    return { person: { id: found.user.id, email: found.user.email, role }, terminal: false };
  };
}
