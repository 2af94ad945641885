import { isIPv6 } from "node:net";
import { resolve } from "node:path";
import { BoxError } from "@boxmaker/bxcore";
import { encodeAccount, encodeOperator, type KeyPair } from "@nats-io/jwt";

export interface ServerOptions {
  /** Where nats-server listens: loopback and 4222 unless given. */
  readonly host?: string | undefined;
  readonly port?: number | undefined;
  /** Paths of PEM files. */
  readonly tls?: { readonly cert: string; readonly key: string } | undefined;
}

/** An account that names no limits may have no connection at all. */
const UNLIMITED = { conn: -1, subs: -1, data: -1, payload: -1 };

/** It holds no secret, and names no machine: enrolling one needs no reload, which would drop every client. */
export async function serverConfig(
  operator: KeyPair,
  account: KeyPair,
  { host = "127.0.0.1", port = 4222, tls }: ServerOptions,
): Promise<string> {
  if (!(isIPv6(host) || /^[\w.-]+$/.test(host)) || !Number.isInteger(port) || port < 1 || port > 65_535)
    throw new BoxError("config_invalid", "NATS needs a host name or address, and a port from 1 to 65535");
  const path = (file: string): string => JSON.stringify(resolve(file));
  return [
    `host: "${host}"`,
    `port: ${port}`,
    ...(tls ? [`tls { cert_file: ${path(tls.cert)}, key_file: ${path(tls.key)} }`] : []),
    `operator: "${await encodeOperator("boxmaker", operator)}"`,
    "resolver: MEMORY",
    "resolver_preload {",
    `  ${account.getPublicKey()}: "${await encodeAccount("team", account, { limits: UNLIMITED }, { signer: operator })}"`,
    "}",
    "",
  ].join("\n");
}
