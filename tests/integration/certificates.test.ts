// A network that inspects TLS shows every site with a certificate from its own authority. OpenSSL makes one.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runCommand, scratchFolder } from "../support/app";
import { article } from "../support/site";

test("an unknown authority is named with its setting, and that setting mends it", async () => {
  const folder = scratchFolder();
  const make = (name: string, more = "") =>
    execFileSync(
      "openssl",
      `req -x509 -newkey rsa:2048 -nodes -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${more}`
        .trim()
        .split(" "),
      { cwd: folder, stdio: "ignore" },
    );
  make("school");
  make("site", "-CA school.pem -CAkey school.key -addext subjectAltName=IP:127.0.0.1");
  const [key, cert] = ["site.key", "site.pem"].map((name) => readFileSync(join(folder, name)));
  const server = createServer({ key, cert }, ({ url }, response) =>
    response.end(
      url.startsWith("/w/api.php") ? JSON.stringify({ query: { search: [{ title: "Leaf" }] } }) : article(),
    ),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const env = {
    LEGIBLE_PROVIDERS: "wikipedia",
    LEGIBLE_WIKIPEDIA_URL: `https://127.0.0.1:${(server.address() as AddressInfo).port}`,
  };
  const search = async (more = {}) =>
    JSON.parse((await runCommand(["search", "leaf", "--json"], { ...env, ...more })).stdout);

  expect((await search()).providers[0].error).toContain("NODE_EXTRA_CA_CERTS");
  expect((await search({ NODE_EXTRA_CA_CERTS: join(folder, "school.pem") })).results).toMatchObject([
    { title: "Leaf", problem: null },
  ]);
});
