// The only ways into better-auth. What is not listed here, such as changing a profile or an address, does not exist.
import { BoxError } from "@boxmaker/bxcore";
import { checkMessage } from "@boxmaker/servicekit/service";
import { getConnInfo } from "@hono/node-server/conninfo";
import { eq } from "drizzle-orm";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { logNarrowing, recordAction } from "../db/actions.ts";
import { sessions } from "../db/people-schema.ts";
import { type Env, guard } from "../http/guard.ts";
import { passHashOf } from "../http/pass.ts";
import { limitBody } from "../http/route.ts";
import type { World } from "../world.ts";
import { clientOf } from "./address.ts";
import { countAttempt, forgiveAttempt, guessLimits, startLimits } from "./attempts.ts";
import type { Auth } from "./auth.ts";
import { bearerOf } from "./identify.ts";
import { Email } from "./members.ts";

const PasswordSignIn = z.object({ email: Email, password: z.string(), rememberMe: z.boolean().optional() });
const NewPassword = z.object({ currentPassword: z.string(), newPassword: z.string() });
/** Without `idToken`, with which a token that was copied from elsewhere would be enough. */
const OidcSignIn = z.object({ provider: z.literal("oidc"), callbackURL: z.string().max(2000).default("/") });

async function bodyOf<Body>(c: Context<Env>, schema: z.ZodType<Body>): Promise<Body> {
  const body: unknown = await c.req.json().catch(() => {
    throw new BoxError("invalid_request", "the body is not JSON");
  });
  return checkMessage(body, schema);
}

export function authRoutes({ db, log }: World, auth: Auth, proxies: readonly string[]): Hono<Env> {
  const client = (c: Context<Env>): string =>
    clientOf(getConnInfo(c).remote.address ?? "::", c.req.header("x-forwarded-for"), proxies);
  const pass = (c: Context<Env>): Promise<Response> => auth.handler(c.req.raw);

  /** better-auth sees what was checked and counted, and not its own reading of the bytes. */
  function passChecked(c: Context<Env>, body: object): Promise<Response> {
    const headers = new Headers([...c.req.raw.headers]);
    headers.set("content-type", "application/json");
    headers.delete("content-length");
    return auth.handler(new Request(c.req.url, { method: "POST", headers, body: JSON.stringify(body) }));
  }

  async function guess(c: Context<Env>, email: string, body: object): Promise<Response> {
    const address = client(c);
    const limits = guessLimits(address, email);
    await countAttempt(db, limits);
    const response = await passChecked(c, body);
    if (response.ok) await forgiveAttempt(db, limits);
    else await recordAction(db, { email: "nobody" }, "password_refused", email, { address });
    return response;
  }

  async function recorded(
    c: Context<Env>,
    action: "password_changed" | "signed_out",
    response: Response,
  ): Promise<Response> {
    const { email } = c.var.person;
    if (response.ok) await recordAction(db, { email }, action, email);
    if (response.ok && action === "password_changed") logNarrowing({ log }, action, email);
    return response;
  }

  const limited = async (c: Context<Env>, next: () => Promise<void>): Promise<void> => {
    await countAttempt(db, startLimits(client(c)));
    await next();
  };
  const member = guard({ role: "viewer" });

  return new Hono<Env>()
    .basePath("/api/auth")
    .use(limitBody())
    .post("/sign-in/email", async (c) => {
      const body = await bodyOf(c, PasswordSignIn);
      return guess(c, body.email, body);
    })
    .post("/sign-in/social", limited, async (c) => {
      // The provider's redirect carries no header, so the pass waits in the flow's own state.
      const additionalData = { pass: passHashOf(c.req.raw.headers) };
      return passChecked(c, { ...(await bodyOf(c, OidcSignIn)), additionalData });
    })
    .get("/callback/oidc", pass)
    .post("/change-password", member, async (c) => {
      const body = { ...(await bodyOf(c, NewPassword)), revokeOtherSessions: true };
      return recorded(c, "password_changed", await guess(c, c.var.person.email, body));
    })
    .post("/sign-out", guard({ role: "viewer", terminal: true }), async (c) => {
      const token = bearerOf(c.req.raw.headers);
      if (token === undefined) return recorded(c, "signed_out", await passChecked(c, {}));
      await db.delete(sessions).where(eq(sessions.token, token));
      return recorded(c, "signed_out", c.json({ success: true }));
    })
    .post("/device/code", limited, pass)
    .post("/device/token", pass)
    .get("/device", member, limited, pass)
    .post("/device/approve", member, limited, pass)
    .post("/device/deny", member, limited, pass);
}
