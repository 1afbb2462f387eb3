// Networks that are not loopback's equal. Names are answered here, and every connection is to a server of the test's own.
import { once } from "node:events";
import { connect } from "node:net";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test, vi } from "vitest";
import { readSettings } from "@/lib/settings";
import { memoryLimiters } from "@/lib/store/limiters";
import { asWebFailure } from "@/lib/web/failure";
import { createWeb } from "@/lib/web/web";
import { startSite } from "../../support/site";

vi.mock("node:dns/promises", () => {
  const names = { "two.test": ["127.0.0.1", "127.0.0.2"], "vpn.test": ["198.18.0.7"] };
  return { lookup: async (name: string) => names[name].map((address) => ({ address, family: 4 })) };
});

function causeOf(url: string, env: object) {
  const web = createWeb(readSettings({ ...env }), memoryLimiters, async () => null);
  return web
    .fetchAsset(url, url)
    .then(
      ({ status }) => status,
      ({ code }) => code,
    )
    .finally(web.close);
}

test("behind a proxy, a VPN's address is named, and the setting in the message mends it", async () => {
  const proxy = await startSite();
  onTestFinished(proxy.close);
  const tunnels: unknown[] = [];
  proxy.server.on(
    "connect",
    ({ url }, socket) => tunnels.push(url) && socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"),
  );
  const allowed = { LEGIBLE_ALLOW_HOSTS: "198.18.0.0/15" };
  expect(await causeOf("https://vpn.test/", { HTTPS_PROXY: proxy.url })).toBe("vpn-address");
  expect(tunnels).toEqual([]);
  await causeOf("https://vpn.test/", { HTTPS_PROXY: proxy.url, ...allowed });
  expect(tunnels).toEqual(["vpn.test:443"]);
});

// Linux drops a connection's first packet while the server's backlog is full, and the client sends it again a second later.
test.runIf(process.platform === "linux")(
  "a first address that takes a second to answer is waited for",
  async () => {
    const gate = new Int32Array(new SharedArrayBuffer(4));
    const server = new Worker(
      `const { parentPort, workerData } = require("node:worker_threads");
    const server = require("node:http").createServer((_, response) => response.end()).listen({ port: 0, host: "127.0.0.1", backlog: 1 }, () => {
      parentPort.postMessage(server.address().port);
      Atomics.wait(workerData, 0, 0);
    });`,
      { eval: true, workerData: gate },
    );
    onTestFinished(async () => void (await server.terminate()));
    const [port] = await once(server, "message");
    const fillers = [0, 1].map(() => connect(port, "127.0.0.1").on("error", () => {}));
    await Promise.all(fillers.map((socket) => once(socket, "connect")));
    const second = await startSite({}, "127.0.0.2", port);
    onTestFinished(second.close);
    setTimeout(() => Atomics.notify(gate, 0), 600);
    expect(await causeOf(`http://two.test:${port}/`, { LEGIBLE_ALLOW_HOSTS: "127.0.0.0/8" })).toBe(200);
  },
);

test("headers may be as large as a browser takes", async () => {
  const site = await startSite({
    "*": (response, _, url) =>
      response
        .writeHead(200, { "content-security-policy": "a".repeat(1024 * Number(url.pathname.slice(1))) })
        .end(),
  });
  onTestFinished(site.close);
  const causes = ["/100", "/300"].map((path) =>
    causeOf(site.url + path, { LEGIBLE_ALLOW_HOSTS: "127.0.0.1" }),
  );
  expect(await Promise.all(causes)).toEqual([200, "too-large"]);
});

test.each([
  ["SELF_SIGNED_CERT_IN_CHAIN", "untrusted-certificate"],
  ["UNABLE_TO_GET_ISSUER_CERT_LOCALLY", "untrusted-certificate"],
  ["CERT_HAS_EXPIRED", "bad-certificate"],
  ["ERR_TLS_CERT_ALTNAME_INVALID", "bad-certificate"],
])("%s is an %s", (code, problem) => {
  expect(asWebFailure(new TypeError("fetch failed", { cause: { code } })).code).toBe(problem);
});
