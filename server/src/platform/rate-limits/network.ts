import ipaddr from 'ipaddr.js';

/** The key under which an IP address is rate limited. An IPv6 subscriber has a whole /64. */
export function toNetworkKey(ip: string): string {
  // A closed connection has no address, and a proxy may forward any text.
  if (!ipaddr.isValid(ip)) return ip.toLowerCase();
  const address = ipaddr.process(ip);
  if (address.kind() === 'ipv4') return address.toString();
  // Hashes of this text are stored, so its form must not change.
  return `${address.toNormalizedString().split(':', 4).join(':')}::/64`;
}
