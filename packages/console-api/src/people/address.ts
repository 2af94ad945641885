import ipaddr from "ipaddr.js";

const IPV6_NETWORK_PARTS = 4;

/**
 * Whom to count an attempt against. X-Forwarded-For is read from its end, and only as far as it was written by the
 * listed proxies: the rest is the client's own word. One IPv6 client has a whole /64.
 */
export function clientOf(peer: string, forwardedFor: string | undefined, proxies: readonly string[]): string {
  const ranges = proxies.map((range) => ipaddr.parseCIDR(range));
  let client = ipaddr.process(peer);
  for (const hop of (forwardedFor ?? "").split(",").reverse()) {
    const trusted = ranges.some((range) => range[0].kind() === client.kind() && client.match(range));
    if (!trusted || !ipaddr.isValid(hop.trim())) break;
    client = ipaddr.process(hop.trim());
  }
  if (client instanceof ipaddr.IPv4) return client.toString();
  return `${client.parts
    .slice(0, IPV6_NETWORK_PARTS)
    .map((part) => part.toString(16))
    .join(":")}::/64`;
}
