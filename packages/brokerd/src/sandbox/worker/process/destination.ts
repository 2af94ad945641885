import { canonicalizeHost } from "@anthropic-ai/sandbox-runtime/dist/sandbox/parent-proxy.js";

export interface Destination {
  readonly host: string;
  readonly port: number;
}

/** The host that the library will dial for this spelling, as a URL writes it. */
export function destinationOf(spelled: string, port: number): Destination {
  const host = canonicalizeHost(spelled) ?? spelled;
  return { host: host.includes(":") ? `[${host}]` : host, port };
}

export function keyOf({ host, port }: Destination): string {
  return `${host}:${port}`;
}
