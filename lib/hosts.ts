// Host names and addresses. Pure, so that it can be tested without a network.
import ipaddr from "ipaddr.js";

const HOST_NAME = /^(?=.*[a-z])[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?$/i;

export const bareHost = (host: string): string => host.toLowerCase().replace(/^\[|\]$|\.$/g, "");

export function isHostRule(rule: string): boolean {
  return ipaddr.isValidCIDR(rule) || ipaddr.isValid(bareHost(rule)) || HOST_NAME.test(rule);
}

/** Whether a host name or IP address is one of the given names, addresses or CIDR ranges. */
export function hostMatcher(rules: string[]): (host: string) => boolean {
  const ranges = rules.filter((rule) => ipaddr.isValidCIDR(rule)).map((rule) => ipaddr.parseCIDR(rule));
  const spell = (host: string): string => (ipaddr.isValid(host) ? ipaddr.process(host).toString() : host);
  const hosts = new Set(rules.map((rule) => spell(bareHost(rule))));
  return (given) => {
    const host = bareHost(given);
    if (hosts.has(spell(host))) return true;
    if (!ipaddr.isValid(host)) return false;
    const address = ipaddr.process(host);
    return ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
  };
}
