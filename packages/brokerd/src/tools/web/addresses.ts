import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { unreachable } from "./exchange.ts";

export type Resolver = (host: string) => Promise<LookupAddress[]>;

export const systemResolver: Resolver = (host) => lookup(host, { all: true });

/** Where the URL's host is, asked once: a second answer could differ from the one that was checked. */
export async function addressesOf(url: URL, resolve: Resolver): Promise<LookupAddress[]> {
  const host = url.hostname.replace(/^\[(.*)\]$/, "$1");
  const family = isIP(host);
  if (family !== 0) return [{ address: host, family }];
  return resolve(host).catch((error: unknown) => {
    throw unreachable(url, error);
  });
}
