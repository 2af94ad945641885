import { isIPv6 } from "node:net";
import { resolve } from "node:path";
import { BoxError } from "@boxmaker/bxcore";
import { allowPlain, readTransport } from "@boxmaker/servicekit/service";
import { encodeAccount, encodeOperator, type KeyPair } from "@nats-io/jwt";

export interface ServerOptions {
  /** Where nats-server listens: loopback and 4222 unless given. */
  readonly host?: string | undefined;
  readonly port?: number | undefined;
  /** Paths of PEM files. By `ca`, a cluster's nodes check one another's certificates. */
  readonly tls?:
    | { readonly cert: string; readonly key: string; readonly ca?: string | undefined }
    | undefined;
  /** For each node, the HOST:PORT at which the others reach it. */
  readonly cluster?: readonly string[] | undefined;
}

/** An account that names no limits may have no connection at all. */
const UNLIMITED = { conn: -1, subs: -1, data: -1, payload: -1 };
const DEFAULT_HOST = "127.0.0.1";
/** The server's own limit is too short for a slow line, or for a lost node's machines all arriving at once. */
const HANDSHAKE_SECONDS = 5;
/** Without TLS the server gives a client two seconds to sign in, which a busy machine overruns. */
const SIGN_IN_SECONDS = 10;
const ROUTE_USER = "route";

function checkAddress(host: string, port: number): void {
  if (!(isIPv6(host) || /^[\w.-]+$/.test(host)) || !Number.isInteger(port) || port < 1 || port > 65_535)
    throw new BoxError("config_invalid", "NATS needs a host name or address, and a port from 1 to 65535");
}

function tlsLines(tls: ServerOptions["tls"]): string[] {
  if (!tls) return [];
  const path = (file: string): string => JSON.stringify(resolve(file));
  const ca = tls.ca ? `, ca_file: ${path(tls.ca)}` : "";
  return [
    `tls { cert_file: ${path(tls.cert)}, key_file: ${path(tls.key)}${ca}, timeout: ${HANDSHAKE_SECONDS} }`,
  ];
}

/** It holds no secret, and names no machine: enrolling one needs no reload, which would drop every client. */
export async function serverConfig(
  operator: KeyPair,
  account: KeyPair,
  { host = DEFAULT_HOST, port = 4222, tls }: ServerOptions,
): Promise<string> {
  checkAddress(host, port);
  return [
    `host: "${host}"`,
    `port: ${port}`,
    ...tlsLines(tls),
    `authorization { timeout: ${SIGN_IN_SECONDS} }`,
    `operator: "${await encodeOperator("boxmaker", operator)}"`,
    "resolver: MEMORY",
    "resolver_preload {",
    `  ${account.getPublicKey()}: "${await encodeAccount("team", account, { limits: UNLIMITED }, { signer: operator })}"`,
    "}",
    "",
  ].join("\n");
}

/** For each node, what follows `serverConfig`. A route can speak for any machine, so its password is a secret. */
export function clusterConfigs(
  { host = DEFAULT_HOST, tls, cluster = [] }: ServerOptions,
  password: string,
): string[] {
  if (cluster.length < 2 || new Set(cluster).size < cluster.length)
    throw new BoxError("config_invalid", "a cluster needs two or more different nodes, each as HOST:PORT");
  return cluster.map((node) => {
    const [, bracketed, name, port] = /^(?:\[([\da-f:]+)\]|([\w.-]+)):(\d+)$/i.exec(node) ?? [];
    checkAddress(bracketed ?? name ?? "", Number(port));
    if (!tls)
      allowPlain(
        `nats://${node}`,
        readTransport(process.env),
        `the route to ${node}`,
        "give --tls-cert and --tls-key",
      );
    const routes = cluster.filter((other) => other !== node);
    return [
      "cluster {",
      '  name: "boxmaker"',
      `  host: "${host}"`,
      `  port: ${Number(port)}`,
      // Machines use the addresses that they were given, and learn none of the nodes' own.
      "  no_advertise: true",
      `  authorization { user: "${ROUTE_USER}", password: "${password}" }`,
      ...tlsLines(tls).map((line) => `  ${line}`),
      `  routes: ${JSON.stringify(routes.map((other) => `nats-route://${ROUTE_USER}:${password}@${other}`))}`,
      "}",
      "",
    ].join("\n");
  });
}
