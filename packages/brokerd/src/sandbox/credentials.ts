// Keys that the proxy adds on the way out. They go to the worker with an answer, and nowhere else.
import type { Credential, Settings } from "@boxmaker/bxcore";
import { expandPath, type Home, readSecret } from "@boxmaker/servicekit";
import { isLocalName, isLoopback } from "../policy/address.ts";
import type { UrlTarget } from "../policy/call.ts";
import { Remembered } from "./furnish/remembered.ts";

const keys = new Remembered<string>();

/** Those that the settings list, and the model's key. */
export function credentialsOf({ credential = [], model }: Settings): Credential[] {
  if (model?.secret_file === undefined) return credential;
  const { hostname, port } = new URL(model.url);
  if (credential.some(({ host }) => host.host === hostname && `${host.port ?? ""}` === port))
    return credential;
  const host = { host: hostname, subdomains: false, port: port === "" ? undefined : Number(port) };
  const form =
    model.api === "anthropic"
      ? { header: "x-api-key", env: ["ANTHROPIC_API_KEY"] }
      : { env: ["OPENAI_API_KEY"] };
  return [...credential, { host, secret_file: model.secret_file, ...form }];
}

/** A key never crosses a network in the clear. */
export function credentialsFor(settings: Settings, { host, port }: UrlTarget, secure: boolean): Credential[] {
  if (!secure && !isLoopback(host) && !isLocalName(host)) return [];
  return credentialsOf(settings).filter(
    (one) => one.host.host === host && (one.host.port ?? (secure ? 443 : 80)) === port,
  );
}

export async function headerOf(
  home: Home,
  { secret_file, header, user, scheme }: Credential,
): Promise<[string, string]> {
  const file = expandPath(secret_file, home.root);
  const key = await keys.get(file, (watch) => {
    watch(file);
    return readSecret(home, file);
  });
  const values = {
    bearer: `Bearer ${key}`,
    basic: `Basic ${Buffer.from(`${user ?? ""}:${key}`).toString("base64")}`,
    plain: key,
  };
  return [
    header ?? "authorization",
    values[scheme ?? (user !== undefined ? "basic" : header ? "plain" : "bearer")],
  ];
}
