import { messageOf } from "@boxmaker/bxcore";
import { betterAuth } from "better-auth";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { APIError, getOAuthState } from "better-auth/api";
import { deviceAuthorization, genericOAuth } from "better-auth/plugins";
import { eq } from "drizzle-orm";
import { recordAction } from "../db/actions.ts";
import { driverErrorOf } from "../db/connect.ts";
import { accounts, deviceCodes, people, sessions, verifications } from "../db/people-schema.ts";
import { passHashOf } from "../http/pass.ts";
import type { World } from "../world.ts";
import { spendInvitation } from "./join.ts";
import { PASSWORD_CHARS } from "./members.ts";
import { admissionOf, type Oidc, refusalOf } from "./oidc.ts";

const SESSION_SECONDS = 7 * 24 * 60 * 60;
const TERMINAL_MS = 10 * 60 * 1000;
const DEVICE_PATH = "/device/token";
const HELD = {
  code: "restored",
  message:
    "the console was restored from a backup and is not yet resumed; see docs/runbook.md#the-console-was-restored",
};
const METHODS: Record<string, string> = {
  "/sign-in/email": "password",
  "/change-password": "password",
  "/callback/:id": "oidc",
  [DEVICE_PATH]: "terminal",
};

export type Auth = ReturnType<typeof createAuth>;

export function createAuth({ db, log }: World, url: string, secret: string, oidc: Oidc | undefined) {
  const domains = oidc?.domains ?? [];
  const providers = (oidc ? [oidc] : []).map(({ issuer, clientId, clientSecret }) => ({
    providerId: "oidc",
    discoveryUrl: `${issuer.replace(/\/$/, "")}/.well-known/openid-configuration`,
    clientId,
    clientSecret,
    scopes: ["openid", "email", "profile"],
    requireIdTokenVerification: true,
    disableProviderLogout: true,
  }));
  return betterAuth({
    baseURL: url,
    secret,
    database: drizzleAdapter(db, {
      provider: "pg",
      schema: {
        user: people,
        session: sessions,
        account: accounts,
        verification: verifications,
        deviceCode: deviceCodes,
      },
    }),
    telemetry: { enabled: false },
    logger: {
      log: (level, message, cause) =>
        log[level]({ cause: cause && messageOf(driverErrorOf(cause)) }, messageOf(driverErrorOf(message))),
    },
    onAPIError: { throw: true, errorURL: `${url}/sign-in` },
    // Its own limiter takes the address from a header. attempts.ts does the job instead.
    rateLimit: { enabled: false },
    // It would skip the check of origins wherever NODE_ENV is "test".
    advanced: { cookiePrefix: "bx", disableOriginCheck: false, ipAddress: { disableIpTracking: true } },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_CHARS.min,
      maxPasswordLength: PASSWORD_CHARS.max,
    },
    account: { encryptOAuthTokens: true },
    session: {
      expiresIn: SESSION_SECONDS,
      disableSessionRefresh: true,
      additionalFields: {
        terminal: { type: "boolean", input: false, defaultValue: false },
        pass: { type: "string", input: false, required: false },
      },
    },
    user: {
      additionalFields: { role: { type: "string", input: false, defaultValue: "viewer" } },
      async validateUserInfo({ user, source }) {
        const error = await refusalOf(
          db,
          domains,
          source.action === "create-user" ? { ...user, id: undefined } : user,
        );
        return error ? { error } : undefined;
      },
    },
    databaseHooks: {
      user: {
        create: {
          async before({ email }) {
            const admission = await admissionOf(db, domains, email);
            return "role" in admission ? { data: admission } : false;
          },
          async after({ email, role }) {
            await spendInvitation(db, email);
            await recordAction(db, { email }, "person_joined", email, { role, kind: "oidc" });
          },
        },
      },
      session: {
        create: {
          async before({ userId }, context) {
            // Recorded first, so that there is no session without its record.
            for (const { email, held } of await db.select().from(people).where(eq(people.id, userId))) {
              if (held) throw new APIError("FORBIDDEN", HELD);
              const detail = { method: METHODS[context?.path ?? ""] };
              await recordAction(db, { email }, "signed_in", email, detail);
            }
            if (context?.path !== DEVICE_PATH)
              return { data: { pass: passHashOf(context?.headers) ?? (await getOAuthState())?.pass } };
            return { data: { terminal: true, expiresAt: new Date(Date.now() + TERMINAL_MS) } };
          },
        },
      },
    },
    plugins: [
      deviceAuthorization({
        expiresIn: "10m",
        interval: "1s",
        verificationUri: `${url}/device`,
        validateClient: (client) => client === "bx",
      }),
      genericOAuth({ config: providers }),
    ],
  });
}
