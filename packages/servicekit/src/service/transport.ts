// Which links may go in the clear, and whom the others trust.
import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { isIPv4 } from "node:net";
import { BoxError, errnoOf } from "@boxmaker/bxcore";
import { z } from "zod";
import { readEnvironment, switchSetting } from "./environment.ts";

export interface Transport {
  /** The operator's word that nobody else can read or write on the network. */
  readonly privateNetwork: boolean;
  /** PEM. It takes the place of the public authorities. */
  readonly ca: string | undefined;
}

export function readTransport(environment: NodeJS.ProcessEnv): Transport {
  const schema = z.object({ BX_PRIVATE_NETWORK: switchSetting(), BX_CA_FILE: z.string().optional() });
  const { BX_PRIVATE_NETWORK: privateNetwork, BX_CA_FILE: file } = readEnvironment(schema, environment);
  return { privateNetwork, ca: file && readAuthority(file) };
}

function readAuthority(file: string): string {
  try {
    const pem = readFileSync(file, "utf8");
    // TLS itself passes over whatever is no certificate, and then trusts nobody.
    new X509Certificate(pem);
    return pem;
  } catch (error) {
    throw new BoxError(
      "config_invalid",
      `BX_CA_FILE must name a file of PEM certificates (${errnoOf(error)}); see docs/runbook.md#a-services-settings-are-invalid`,
    );
  }
}

export function isLoopback({ hostname }: URL): boolean {
  return ["localhost", "[::1]"].includes(hostname) || (isIPv4(hostname) && hostname.startsWith("127."));
}

/** Throws unless `link` may go in the clear to this address. */
export function allowPlain(address: string, { privateNetwork }: Transport, link: string, fix: string): void {
  const url = URL.parse(address);
  if (privateNetwork || (url && isLoopback(url))) return;
  throw new BoxError(
    "config_invalid",
    `${link} would leave this machine without TLS: ${fix}, or set BX_PRIVATE_NETWORK=true; see docs/runbook.md#a-link-has-no-tls`,
  );
}

export interface NatsSecurity {
  readonly tls?: { ca?: string };
  readonly ignoreClusterUpdates?: true;
}

/** Options for the NATS client, which ignores the scheme and would go on in the clear with a server that offered no TLS. */
export function natsSecurity(servers: readonly string[], transport: Transport, link: string): NatsSecurity {
  const { ca, privateNetwork } = transport;
  const plain = servers.filter((server) => !server.startsWith("tls:"));
  for (const server of plain) allowPlain(server, transport, link, "use tls:// addresses");
  if (plain.length < servers.length) return { tls: ca ? { ca } : {} };
  // A server on loopback could otherwise send the client on to its peers elsewhere.
  return privateNetwork ? {} : { ignoreClusterUpdates: true };
}
