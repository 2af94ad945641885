import {
  allowPlain,
  isLoopback,
  type NatsSecurity,
  natsSecurity,
  portSetting,
  readEnvironment,
  readTransport,
  switchSetting,
  wholeSetting,
} from "@boxmaker/servicekit/service";
import ipaddr from "ipaddr.js";
import { z } from "zod";
import { checkDatabaseLink } from "./db/tls.ts";
import type { Oidc } from "./people/oidc.ts";

const DEFAULT_PORT = 8470;
const MAX_RETENTION_DAYS = 36_500;
const REMEDY = "see docs/runbook.md#the-consoles-settings-are-invalid";

export interface Settings {
  /** An origin, with no slash at its end. */
  readonly url: string;
  readonly host: string;
  readonly port: number;
  readonly databaseUrl: string;
  readonly natsServers: string[];
  readonly natsPublicServers: string[];
  readonly natsSecurity: NatsSecurity;
  readonly ca: string | undefined;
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
const isPrivateLine = (url: URL): boolean =>
  url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url));

const NATS = "nats://nats.example.com:4222";
const Servers = list(
  NATS,
  address(NATS, (url) => ["nats:", "tls:"].includes(url.protocol)),
);

const Environment = z.object({
  BX_CONSOLE_URL: address(
    "https://console.example.com",
    (url) => /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`,
    "a URL with no path",
  ),
  BX_CONSOLE_HOST: z.string().default("127.0.0.1"),
  BX_CONSOLE_PORT: portSetting().default(DEFAULT_PORT),
  BX_DATABASE_URL: address("postgres://user:password@host/boxmaker", (url) =>
    /^postgres(ql)?:$/.test(url.protocol),
  ),
  BX_NATS_URL: Servers,
  BX_NATS_PUBLIC_URL: Servers.optional(),
  BX_CONSOLE_KEYS: text("the folder that `bx team setup` wrote"),
  BX_SELF_REVIEW: switchSetting(),
  BX_RETENTION_DAYS: wholeSetting(MAX_RETENTION_DAYS).optional(),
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

export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const values = readEnvironment(Environment, environment, REMEDY);
  const oidc = Object.entries(environment).some(([name, value]) => value && name.startsWith("BX_OIDC_"))
    ? readEnvironment(OidcEnvironment, environment, REMEDY)
    : undefined;
  const transport = readTransport(environment);
  if (new URL(values.BX_CONSOLE_URL).protocol === "http:")
    allowPlain(values.BX_CONSOLE_URL, transport, "BX_CONSOLE_URL", "use https");
  checkDatabaseLink(values.BX_DATABASE_URL, transport, environment.PGHOST);
  natsSecurity(values.BX_NATS_PUBLIC_URL ?? [], transport, "BX_NATS_PUBLIC_URL");
  return {
    url: new URL(values.BX_CONSOLE_URL).origin,
    host: values.BX_CONSOLE_HOST,
    port: values.BX_CONSOLE_PORT,
    databaseUrl: values.BX_DATABASE_URL,
    natsServers: values.BX_NATS_URL,
    natsPublicServers: values.BX_NATS_PUBLIC_URL ?? values.BX_NATS_URL,
    natsSecurity: natsSecurity(values.BX_NATS_URL, transport, "BX_NATS_URL"),
    ca: transport.ca,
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
