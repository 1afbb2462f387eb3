import { gzipSync } from "node:zlib";
import { afterEach, expect, test } from "vitest";
import { readSettings } from "@/lib/settings";
import { memoryLimiters } from "@/lib/store/limiters";
import { createClient } from "@/lib/web/client";
import { createWeb } from "@/lib/web/web";
import { type Route, startSite, status } from "../../support/site";

const open: { close(): unknown }[] = [];
afterEach(() => Promise.all(open.splice(0).map((thing) => thing.close())));

async function site(routes: Record<string, Route>, host?: string) {
  const started = await startSite(routes, host);
  open.push(started);
  return started;
}

function web(env = {}) {
  const settings = readSettings({ LEGIBLE_OFFLINE: "1", LEGIBLE_ALLOW_HOSTS: "127.0.0.1", ...env });
  const made = createWeb(settings, memoryLimiters, async () => null);
  open.push(made);
  return made;
}

const causeOf = (request: Promise<unknown>) =>
  request.then(
    () => "fetched",
    ({ code }) => code,
  );

test("a loopback page is refused by default, without a connection", async () => {
  const inside = await site({ "/": "secret" });
  const { fetchPage, fetchAsset } = web({ LEGIBLE_ALLOW_HOSTS: "", LEGIBLE_OFFLINE: "" });
  for (const url of [inside.url, inside.url.replace("127.0.0.1", "localhost")]) {
    expect(await causeOf(fetchPage(url))).toBe("private-address");
    expect(await causeOf(fetchAsset(url, url))).toBe("private-address");
  }
  expect(inside.connections()).toBe(0);
});

test("a redirect to a private address is refused too", async () => {
  const inside = await site({ "/": "secret" }, "127.0.0.2");
  const outside = await site({
    "/": status(302, { location: inside.url }),
    "/file": status(302, { location: "file:///etc/hosts" }),
  });
  expect(await causeOf(web().fetchPage(outside.url))).toBe("private-address");
  expect(await causeOf(web().fetchPage(`${outside.url}/file`))).toBe("bad-address");
  expect(inside.connections()).toBe(0);
});

test("the address that a name resolves to is checked when connecting", async () => {
  const inside = await site({ "/": "secret" });
  const client = createClient({
    userAgent: "test",
    guard: { checkHost: () => null, mayConnect: () => false },
  });
  open.push(client);
  const request = client.get(inside.url.replace("127.0.0.1", "localhost"), {
    signal: AbortSignal.timeout(5000),
    maxBytes: 100,
  });
  expect(await causeOf(request)).toBe("private-address");
  expect(inside.connections()).toBe(0);
});

test("a configured service gains no entry for pages", async () => {
  const service = await site({ "/": "hello" });
  const { services, fetchPage } = web({ LEGIBLE_ALLOW_HOSTS: "", LEGIBLE_SEARXNG_URL: service.url });
  expect(await (await services.fetch(service.url)).text()).toBe("hello");
  expect(await causeOf(fetchPage(service.url))).toBe("private-address");
});

test("robots.txt is read once, and governs pages but not their files", async () => {
  const rules = "User-agent: *\nDisallow: /\n\nUser-agent: Legible\nDisallow: /members\n";
  const host = await site({
    "/robots.txt": rules,
    "/hop": status(301, { location: "/members/a" }),
    "*": "text",
  });
  const { fetchPage, fetchAsset } = web();
  const causes = await Promise.all(
    ["/open", "/members/a", "/hop"].map((path) => causeOf(fetchPage(host.url + path))),
  );
  expect(causes).toEqual(["fetched", "disallowed", "disallowed"]);
  expect(await causeOf(fetchAsset(`${host.url}/members/style.css`, host.url))).toBe("fetched");
  expect([host.count("/robots.txt"), host.count("/members/a")]).toEqual([1, 0]);
});

test("each failure has its name", async () => {
  const swelling = gzipSync(Buffer.alloc(50 * 2 ** 20));
  const host = await site({
    "/forbidden": status(403),
    "/error": status(500),
    "/loop": status(302, { location: "/loop" }),
    "/swells": (response) => response.writeHead(200, { "content-encoding": "gzip" }).end(swelling),
    "/cut": (response) => response.destroy(),
  });
  const { fetchPage } = web();
  const paths = ["/missing", "/forbidden", "/error", "/loop", "/swells", "/cut"];
  expect(await Promise.all(paths.map((path) => causeOf(fetchPage(host.url + path))))).toEqual([
    "not-found",
    "forbidden",
    "server-error",
    "redirect-loop",
    "too-large",
    "unreachable",
  ]);
});

test("a host that asks for a rest gets it", async () => {
  const host = await site({ "/a": status(429, { "retry-after": "60" }), "/b": "text" });
  const { fetchPage } = web();
  expect(await causeOf(fetchPage(`${host.url}/a`))).toBe("rate-limited");
  expect(await causeOf(fetchPage(`${host.url}/b`))).toBe("rate-limited");
  expect(host.count("/b")).toBe(0);
});

test("a short rest is waited out, for a page's files too", async () => {
  let refusals = 1;
  const host = await site({
    "*": (response) => response.writeHead(refusals-- > 0 ? 429 : 200, { "retry-after": "1" }).end(),
  });
  const { fetchAsset } = web();
  const picture = fetchAsset(`${host.url}/a.png`, host.url);
  await expect.poll(() => host.count("/a.png")).toBe(1);
  expect([(await picture).status, host.count("/a.png")]).toEqual([200, 2]);
});

test("robots.txt that is put off allows nothing", async () => {
  const host = await site({ "/robots.txt": status(429, { "retry-after": "60" }), "/": "text" });
  expect([await causeOf(web().fetchPage(host.url)), host.count("/")]).toEqual(["rate-limited", 0]);
});

test("Wikimedia's refusals of a page have their own names", async () => {
  const host = await site({ "/wiki/A": status(403), "/wiki/B": status(429) });
  const { fetchPage } = web({ LEGIBLE_WIKIPEDIA_URL: host.url });
  expect(await causeOf(fetchPage(`${host.url}/wiki/A`))).toBe("wikimedia-refused");
  expect(await causeOf(fetchPage(`${host.url}/wiki/B`))).toBe("wikimedia-wait");
});

test("requests name Legible and its operator, and are conditional when they can be", async () => {
  const host = await site({
    "/": (response, { headers }) => response.writeHead(headers["if-none-match"] === '"1"' ? 304 : 200).end(),
  });
  expect(
    (await web({ LEGIBLE_CONTACT: "it@school.example" }).fetchPage(host.url, { etag: '"1"' })).status,
  ).toBe(304);
  expect(host.requests.at(-1)?.headers["user-agent"]).toMatch(/^Legible\/[\d.]+ \(it@school\.example\)$/);
});

test("HTTPS_PROXY carries requests, and the guard still holds", async () => {
  const proxy = await site({});
  const tunnels: (string | undefined)[] = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  const { fetchPage } = web({ HTTPS_PROXY: proxy.url, LEGIBLE_ALLOW_HOSTS: "127.0.0.9" });
  expect(await causeOf(fetchPage("https://127.0.0.9:4443/"))).toBe("unreachable");
  expect(await causeOf(fetchPage("https://127.0.0.8:4443/"))).toBe("private-address");
  expect(tunnels).toEqual(["127.0.0.9:4443"]);
});
