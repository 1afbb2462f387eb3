// Decides where Legible may connect. Pure, so that it can be tested without a network.
import ipaddr from "ipaddr.js";
import type { WebProblem } from "./failure";

export type Guard = {
  /** What can be refused before any name is resolved. */
  checkHost(host: string): WebProblem | null;
  mayConnect(host: string, address: string): boolean;
};

const HOST_NAME = /^(?=.*[a-z])[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?$/i;
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");

const bare = (host: string): string => host.toLowerCase().replace(/^\[|\]$|\.$/g, "");
const isLocalhost = (name: string): boolean => name === "localhost" || name.endsWith(".localhost");

export function isHostRule(rule: string): boolean {
  return ipaddr.isValidCIDR(rule) || ipaddr.isValid(bare(rule)) || HOST_NAME.test(rule);
}

function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address);
  if (parsed.kind() === "ipv4") return parsed.range() === "unicast";
  // An IPv6-only network reaches IPv4 hosts through these addresses.
  if (parsed.match(NAT64)) return isPublic(parsed.toByteArray().slice(12).join("."));
  return parsed.range() === "unicast" && parsed.match(GLOBAL_IPV6);
}

/** Whether a host name or IP address is one of the given names, addresses or CIDR ranges. */
export function hostMatcher(rules: string[]): (host: string) => boolean {
  const ranges = rules.filter((rule) => ipaddr.isValidCIDR(rule)).map((rule) => ipaddr.parseCIDR(rule));
  const spell = (host: string): string => (ipaddr.isValid(host) ? ipaddr.process(host).toString() : host);
  const hosts = new Set(rules.map((rule) => spell(bare(rule))));
  return (given) => {
    const host = bare(given);
    if (hosts.has(spell(host))) return true;
    if (!ipaddr.isValid(host)) return false;
    const address = ipaddr.process(host);
    return ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
  };
}

export function createGuard(allowedHosts: string[], offline: boolean): Guard {
  const isAllowed = hostMatcher(allowedHosts);
  return {
    checkHost(given) {
      const host = bare(given);
      if (isAllowed(host)) return null;
      if (isLocalhost(host)) return isAllowed("127.0.0.1") || isAllowed("::1") ? null : "private-address";
      if (ipaddr.isValid(host) && !isPublic(host)) return "private-address";
      return offline ? "offline" : null;
    },
    mayConnect: (host, address) => isAllowed(host) || isAllowed(address) || (!offline && isPublic(address)),
  };
}

/** The address of a page, without its fragment, or null when it is not plain http(s). */
export function webUrl(text: string, base?: string | URL): URL | null {
  const url = URL.canParse(text, base) ? new URL(text, base) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return null;
  url.hash = "";
  return url;
}
