// Decides where Legible may connect. Pure, so that it can be tested without a network.

import ipaddr from "ipaddr.js";
import { bareHost, hostMatcher } from "@/lib/hosts";
import type { WebProblem } from "./failure";

export type Guard = {
  /** What can be refused before any name is resolved. */
  checkHost(host: string): WebProblem | null;
  mayConnect(host: string, address: string): boolean;
};

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");

/** Clash, sing-box and Surge answer every name from this range, and carry the connection themselves. */
const isVpnAddress = hostMatcher(["198.18.0.0/15"]);
/** The IPv6 addresses that they may give with it. */
const isVpnTwin = hostMatcher(["fc00::/18", "fdfe:dcba:9876::/48", "2001:2::/48"]);

const isLocalhost = (name: string): boolean => name === "localhost" || name.endsWith(".localhost");

function isPublic(address: string): boolean {
  const parsed = ipaddr.process(address);
  if (parsed.kind() === "ipv4") return parsed.range() === "unicast";
  // An IPv6-only network reaches IPv4 hosts through these addresses.
  if (parsed.match(NAT64)) return isPublic(parsed.toByteArray().slice(12).join("."));
  return parsed.range() === "unicast" && parsed.match(GLOBAL_IPV6);
}

export function createGuard(allowedHosts: string[], offline: boolean): Guard {
  const isAllowed = hostMatcher(allowedHosts);
  return {
    checkHost(given) {
      const host = bareHost(given);
      if (isAllowed(host)) return null;
      if (isLocalhost(host)) return isAllowed("127.0.0.1") || isAllowed("::1") ? null : "private-address";
      if (ipaddr.isValid(host) && !isPublic(host)) return "private-address";
      return offline ? "offline" : null;
    },
    mayConnect: (host, address) => isAllowed(host) || isAllowed(address) || (!offline && isPublic(address)),
  };
}

/** Why the guard refuses a name that has these addresses, or null when it accepts them all. */
export function refusalOf(guard: Guard, host: string, addresses: string[]): WebProblem | null {
  const refused = addresses.filter((address) => !guard.mayConnect(host, address));
  if (refused.some(isVpnAddress)) return "vpn-address";
  const twinsAllowed = addresses.some(isVpnAddress);
  return refused.every((address) => twinsAllowed && isVpnTwin(address)) ? null : "private-address";
}
