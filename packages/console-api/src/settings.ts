import { BoxError, describeIssues } from "@boxmaker/bxcore";
import ipaddr from "ipaddr.js";
import { z } from "zod";
import type { Oidc } from "./people/oidc.ts";

const DEFAULT_PORT = 8470;
const MAX_RETENTION_DAYS = 36_500;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

export interface Settings {
  /** An origin, with no slash at its end. */
  readonly url: string;
  readonly host: string;
  readonly port: number;
  readonly databaseUrl: string;
  readonly natsServers: string[];
  readonly natsPublicServers: string[];
  readonly keys: string;
  readonly selfReview: boolean;
  readonly retentionDays: number | undefined;
  readonly proxies: string[];
  readonly oidc: Oidc | undefined;
}

const text = (example: string) => z.string({ error: `must be set, such as to ${example}` });
const address = (example: string, fits: (url: URL) => boolean, rule: string = "a URL") =>
  text(example).refine(
    (value) => URL.canParse(value) && fits(new URL(value)),
    `must be ${rule}, such as ${example}`,
  );
const list = (example: string, item: z.ZodType<string, string>) =>
  text(example)
    .transform((value) => value.split(",").map((part) => part.trim()))
    .pipe(z.array(item));
const whole = (most: number) => {
  const error = `must be a whole number from 1 to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(1, error).max(most, error));
};
const isPrivateLine = (url: URL): boolean =>
  url.protocol === "https:" || (url.protocol === "http:" && LOOPBACK.includes(url.hostname));

const NATS = "nats://nats.example.com:4222";
const Servers = list(
  NATS,
  address(NATS, (url) => ["nats:", "tls:"].includes(url.protocol)),
);

const Environment = z.object({
  BX_CONSOLE_URL: address(
    "https://console.example.com",
    (url) => isPrivateLine(url) && url.href === `${url.origin}/`,
    "a URL with no path, and https unless it is on loopback",
  ),
  BX_CONSOLE_HOST: z.string().default("127.0.0.1"),
  BX_CONSOLE_PORT: whole(65_535).default(DEFAULT_PORT),
  BX_DATABASE_URL: address("postgres://user:password@host/boxmaker", (url) =>
    /^postgres(ql)?:$/.test(url.protocol),
  ),
  BX_NATS_URL: Servers,
  BX_NATS_PUBLIC_URL: Servers.optional(),
  BX_CONSOLE_KEYS: text("the folder that `bx team setup` wrote"),
  BX_SELF_REVIEW: z.stringbool({ error: "must be true or false" }).default(false),
  BX_RETENTION_DAYS: whole(MAX_RETENTION_DAYS).optional(),
  BX_TRUSTED_PROXIES: list(
    "10.0.0.0/8",
    z.string().refine((range) => ipaddr.isValidCIDR(range), "must be a range, such as 10.0.0.0/8"),
  ).default([]),
});

const OidcEnvironment = z.object({
  BX_OIDC_ISSUER: address("https://id.example.com", isPrivateLine, "an https URL"),
  BX_OIDC_CLIENT_ID: text("the id that the provider gave"),
  BX_OIDC_CLIENT_SECRET: text("the secret that the provider gave"),
  BX_OIDC_DOMAINS: list(
    "example.com",
    z.string().toLowerCase().regex(z.regexes.domain, "must be a domain, such as example.com"),
  ).default([]),
});

function check<Values>(schema: z.ZodType<Values>, given: object): Values {
  const checked = schema.safeParse(given);
  if (checked.success) return checked.data;
  throw new BoxError(
    "config_invalid",
    `${describeIssues(checked.error)}; see docs/runbook.md#the-consoles-settings-are-invalid`,
  );
}

/** An empty value counts as unset, as Compose passes one. No error quotes a value, since some are secrets. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const values = check(Environment, given);
  const oidc = Object.keys(given).some((name) => name.startsWith("BX_OIDC_"))
    ? check(OidcEnvironment, given)
    : undefined;
  return {
    url: new URL(values.BX_CONSOLE_URL).origin,
    host: values.BX_CONSOLE_HOST,
    port: values.BX_CONSOLE_PORT,
    databaseUrl: values.BX_DATABASE_URL,
    natsServers: values.BX_NATS_URL,
    natsPublicServers: values.BX_NATS_PUBLIC_URL ?? values.BX_NATS_URL,
    keys: values.BX_CONSOLE_KEYS,
    selfReview: values.BX_SELF_REVIEW,
    retentionDays: values.BX_RETENTION_DAYS,
    proxies: values.BX_TRUSTED_PROXIES,
    oidc: oidc && {
      issuer: oidc.BX_OIDC_ISSUER,
      clientId: oidc.BX_OIDC_CLIENT_ID,
      clientSecret: oidc.BX_OIDC_CLIENT_SECRET,
      domains: oidc.BX_OIDC_DOMAINS,
    },
  };
}
