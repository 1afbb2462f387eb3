// What `doctor` says of networks and browsers that these tests do not have.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { examineProvider } from "@/lib/features/operations/doctor";
import { readSettings } from "@/lib/settings";
import { diagnoseBrowser } from "@/lib/web/browser-advice";
import { type Env, scratchFolder, testSettings } from "../../support/app";
import { startServices } from "../../support/services";
import { json, status } from "../../support/site";

// A VPN's resolver, for one name.
vi.mock("node:dns/promises", async (original) => {
  const dns = await original<typeof import("node:dns/promises")>();
  const lookup = async (host, options) =>
    host === "news.test" ? [{ address: "198.18.0.7", family: 4 }] : dns.lookup(host, options);
  return { ...dns, lookup };
});

let services: Awaited<ReturnType<typeof startServices>>;
beforeEach(async () => {
  services = await startServices();
});
afterEach(() => services.close());

async function examined(name: "wikipedia" | "searxng", env: Env = {}) {
  const given = await testSettings({ ...services.settings, LEGIBLE_SEARXNG_URL: services.url, ...env });
  const { status, detail, advice } = await examineProvider(readSettings(given), name);
  return `${status}: ${detail} ${advice}`;
}

test.each([403, 429])("Wikipedia's %i names the contact and the way to set it", async (code) => {
  expect(await examined("wikipedia")).toMatch(/^ok: .*a page of them was fetched/);
  services.routes["/w/api.php"] = status(code);
  expect(await examined("wikipedia")).toMatch(/^failed: .*LEGIBLE_CONTACT.* setup$/);
});

test("a provider that answers does not pass while the guard refuses its pages", async () => {
  expect(await examined("searxng", { LEGIBLE_ALLOW_HOSTS: "" })).toMatch(
    /^failed: .*Add 127\.0\.0\.1 to LEGIBLE_ALLOW_HOSTS/,
  );
  services.routes["/search"] = json({ results: [{ url: "http://news.test/water" }] });
  expect(await examined("searxng", { LEGIBLE_OFFLINE: "", HTTPS_PROXY: services.url })).toMatch(
    /^failed: .*VPN.*198\.18\.0\.0\/15 to LEGIBLE_ALLOW_HOSTS/,
  );
});

const NO_SANDBOX =
  "FATAL:zygote_host_impl_linux.cc:129] No usable sandbox! If you want to live dangerously, you can try using --no-sandbox.";

test.each([
  [NO_SANDBOX, true, /AppArmor.*apparmor_parser/s],
  ["[end of stack trace]", true, /AppArmor/],
  [NO_SANDBOX, false, /user namespaces.*seccomp\.json/],
  [
    "chrome: error while loading shared libraries: libnss3.so: cannot open",
    true,
    /libnss3\.so.*install-deps/,
  ],
])("a browser that ends with %j gets its own cure, and keeps its sandbox", (printed, hasAppArmor, cure) => {
  const said = Object.values(diagnoseBrowser(process.execPath, printed, hasAppArmor)).join(" ");
  expect(said).toMatch(cure);
  expect(said).not.toMatch(/no-sandbox|install (--with-deps )?chromium$/);
});

test.skipIf(process.platform === "win32")(
  "the AppArmor profile names one browser, whatever is in its path",
  () => {
    const browser = join(scratchFolder(), "Mia's $HOME [*] chrome");
    writeFileSync(browser, "");
    const command = diagnoseBrowser(browser, NO_SANDBOX, true).advice.split("\n")[1];
    expect(execFileSync("sh", ["-c", command.split(" | sudo")[0]], { encoding: "utf8" })).toMatch(
      /^abi <abi\/4\.0>, profile legible-browser "\/.*\/Mia's \$HOME \\\[\\\*\\\] chrome" flags=\(unconfined\) \{ userns, \}\n$/,
    );
  },
);
