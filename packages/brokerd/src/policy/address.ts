import ipaddr from "ipaddr.js";

function parseAddress(host: string): ipaddr.IPv4 | ipaddr.IPv6 | undefined {
  if (host.startsWith("[")) return ipaddr.IPv6.parse(host.slice(1, -1));
  return /^[\d.]+$/.test(host) && ipaddr.IPv4.isValid(host) ? ipaddr.IPv4.parse(host) : undefined;
}

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");

export function isLocalName(host: string): boolean {
  return host === "localhost" || host.endsWith(".localhost");
}

/** Whether a canonical host is, by its spelling alone, off the public internet. */
export function isPrivateHost(host: string): boolean {
  const address = parseAddress(host);
  if (!address) return isLocalName(host);
  return address.range() !== "unicast" || (address instanceof ipaddr.IPv6 && !address.match(GLOBAL_UNICAST));
}

export function isLoopback(host: string): boolean {
  return parseAddress(host)?.range() === "loopback";
}

/** Whether a dial of this canonical host ends at this machine's loopback, as one of 0.0.0.0 does. */
export function isThisMachine(host: string): boolean {
  const given = parseAddress(host);
  if (!given) return isLocalName(host);
  const address = given instanceof ipaddr.IPv6 && given.isIPv4MappedAddress() ? given.toIPv4Address() : given;
  return address.range() === "loopback" || address.range() === "unspecified";
}

/** An address from a resolver, as a URL spells it. */
export function hostOfAddress(address: string): string | undefined {
  return URL.parse(`http://${address.includes(":") ? `[${address}]` : address}`)?.hostname;
}
