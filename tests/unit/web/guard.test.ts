import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isHostRule } from "@/lib/hosts";
import { webUrl } from "@/lib/url";
import { createGuard, refusalOf } from "@/lib/web/guard";
import { restSeconds } from "@/lib/web/retry-after";

const usual = createGuard([], false);
const verdict = (address: string, guard = usual) => guard.checkHost(new URL(address).hostname);

describe("with default settings", () => {
  test.each([
    "127.0.0.1",
    "127.1",
    "2130706433",
    "0x7f.0.0.1",
    "017700000001",
    "0.0.0.0",
    "localhost",
    "LOCALHOST.",
    "app.localhost",
    "10.1.2.3",
    "172.16.0.1",
    "192.168.1.1",
    "169.254.1.1",
    "100.64.0.1",
    "224.0.0.1",
    "255.255.255.255",
    "198.18.0.1",
    "[::1]",
    "[::]",
    "[::ffff:127.0.0.1]",
    "[::127.0.0.1]",
    "[fe80::1]",
    "[fd00::1]",
    "[64:ff9b::10.0.0.1]",
    "[2002:7f00:1::]",
  ])("%s is private", (host) => expect(verdict(`http://${host}/`)).toBe("private-address"));

  test.each(["example.org", "93.184.216.34", "[2606:4700::1111]", "[64:ff9b::93.184.216.34]"])(
    "%s may be tried",
    (host) => expect(verdict(`http://${host}/`)).toBeNull(),
  );

  test("a public name may not lead to a private address", () => {
    expect(usual.mayConnect("example.org", "93.184.216.34")).toBe(true);
    fc.assert(
      fc.property(fc.constantFrom("10", "127"), fc.ipV4(), (first, rest) => {
        const address = rest.replace(/^\d+/, first);
        return (
          !usual.mayConnect("example.org", address) && !usual.mayConnect("example.org", `::ffff:${address}`)
        );
      }),
    );
  });
});

test("an allowed host or range opens that and no more", () => {
  const guard = createGuard(["wiki.school", "10.1.0.0/16"], false);
  expect(guard.mayConnect("wiki.school", "192.168.0.5")).toBe(true);
  expect(guard.mayConnect("evil.wiki.school", "192.168.0.5")).toBe(false);
  expect(verdict("http://10.1.2.3/", guard)).toBeNull();
  expect(verdict("http://10.2.2.3/", guard)).toBe("private-address");
});

test("a VPN's made-up addresses are refused by name, until their range is allowed", () => {
  const allowing = createGuard(["198.18.0.0/15"], false);
  const verdicts = (...addresses: string[]) =>
    [usual, allowing].map((guard) => refusalOf(guard, "example.org", addresses));
  expect(verdicts("198.19.255.7")).toEqual(["vpn-address", null]);
  expect(verdicts("fc00::7", "198.18.0.7")).toEqual(["vpn-address", null]);
  expect(verdicts("198.18.0.7", "10.0.0.1")).toEqual(["vpn-address", "private-address"]);
  expect(verdicts("fc00::7", "93.184.216.34")).toEqual(["private-address", "private-address"]);
  expect(verdicts("198.20.0.1")).toEqual([null, null]);
});

test("offline, no other name is even resolved", () => {
  const guard = createGuard(["wiki.school"], true);
  expect(verdict("http://example.org/", guard)).toBe("offline");
  expect(verdict("http://93.184.216.34/", guard)).toBe("offline");
  expect(verdict("http://wiki.school/", guard)).toBeNull();
});

test("only plain web addresses are pages", () => {
  for (const bad of [
    "file:///etc/hosts",
    "javascript:1",
    "ftp://a.org/",
    "http://me:secret@a.org/",
    "",
    "a.org",
  ])
    expect(webUrl(bad)).toBeNull();
  expect(webUrl("https://a.org/x#top")?.href).toBe("https://a.org/x");
});

test("host rules are names, addresses or ranges", () => {
  expect(["wiki.school", "10.0.0.0/8", "::1", "127.0.0.1"].every(isHostRule)).toBe(true);
  expect(["http://wiki.school", "10.0.0.0/99", "*.school"].some(isHostRule)).toBe(false);
});

test("Retry-After is seconds or a date, within bounds", () => {
  expect([restSeconds("30"), restSeconds("999999"), restSeconds("soon"), restSeconds()]).toEqual([
    30, 3600, 10, 10,
  ]);
  expect(restSeconds(new Date(Date.now() + 120_000).toUTCString())).toBeGreaterThan(100);
});
