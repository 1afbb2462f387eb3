// Which names this server answers to, and who a request is from.
import type { IncomingMessage } from "node:http";
import { hostname, networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import { hostMatcher } from "@/lib/hosts";
import type { Settings } from "@/lib/settings";

export type Origins = {
  /** The origin that the learner's browser sees. Null for a foreign `Host`, as DNS rebinding would send. */
  ownOrigin(request: IncomingMessage): URL | null;
  isFromElsewhere(request: IncomingMessage, own: URL): boolean;
  addressOf(request: IncomingMessage): string;
};

/** One IPv6 client has a whole /64 to choose its addresses from. */
function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return `${parsed.kind() === "ipv6" ? ipaddr.IPv6.networkAddressFromCIDR(`${parsed}/64`) : parsed}`;
}

export function createOrigins({
  LEGIBLE_PUBLIC_URL,
  LEGIBLE_HOST,
  LEGIBLE_TRUSTED_PROXIES,
}: Settings): Origins {
  const publicUrl = LEGIBLE_PUBLIC_URL ? new URL(new URL(LEGIBLE_PUBLIC_URL).origin) : null;
  const interfaces = Object.values(networkInterfaces()).flatMap(
    (list) => list?.map(({ address }) => address) ?? [],
  );
  const isLoopback = hostMatcher(["localhost", "127.0.0.0/8", "::1"]);
  const isThisMachine = hostMatcher(
    isLoopback(LEGIBLE_HOST) ? [] : [LEGIBLE_HOST, hostname(), ...interfaces],
  );
  const isProxy = hostMatcher(LEGIBLE_TRUSTED_PROXIES);

  return {
    ownOrigin({ headers }) {
      const asked = URL.parse(`http://${headers.host}`);
      if (!asked) return null;
      const isLocal = isLoopback(asked.hostname) || isThisMachine(asked.hostname);
      if (!publicUrl) return isLocal ? asked : null;
      if (isLocal && headers.origin === asked.origin) return asked;
      // A reverse proxy may pass on its own name for this server.
      return isLocal || asked.hostname === publicUrl.hostname ? publicUrl : null;
    },
    isFromElsewhere({ headers, method }, own) {
      if (headers.origin !== undefined && headers.origin !== own.origin) return true;
      if (["same-origin", "none", undefined].includes(headers["sec-fetch-site"] as string | undefined))
        return false;
      // Other sites may link to a page.
      return method !== "GET" || headers["sec-fetch-dest"] !== "document";
    },
    addressOf({ socket, headers }) {
      const hops = [
        ...String(headers["x-forwarded-for"] ?? "")
          .split(",")
          .map((hop) => hop.trim())
          .filter(Boolean),
        socket.remoteAddress ?? "",
      ];
      // Each proxy appends its client, so only what trusted ones appended can be believed.
      return networkOf(hops.findLast((hop) => !isProxy(hop)) ?? (hops[0] as string));
    },
  };
}
