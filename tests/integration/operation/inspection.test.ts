// A network that inspects TLS signs every site with a certificate of its own.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { type Env, runCommand, scratchFolder } from "../../support/app";
import { run } from "../../support/repository";

test("doctor names NODE_EXTRA_CA_CERTS, which mends it", async () => {
  const folder = scratchFolder();
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=School -addext subjectAltName=IP:127.0.0.1";
  await run(folder, "openssl", ...`${request} -keyout key -out cert`.split(" "));
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(folder, name)));
  const server = createServer({ key, cert }, (_request, response) => response.end('{"results": []}'));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());

  async function finding(env: Env) {
    const LEGIBLE_SEARXNG_URL = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const settings = { LEGIBLE_SEARXNG_URL, LEGIBLE_BROWSER: "/no/browser", ...env };
    return JSON.parse((await runCommand(["doctor", "--json"], settings)).stdout).at(-1);
  }
  expect(await finding({})).toMatchObject({
    status: "failed",
    detail: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
  });
  expect(await finding({ NODE_EXTRA_CA_CERTS: join(folder, "cert") })).toMatchObject({ status: "ok" });
});
