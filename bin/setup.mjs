// Brings a checkout from a fresh clone to ready. It runs before any dependency exists, so it imports only Node.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, OUTPUTS, root, step, succeeds } from "./build.mjs";
import { findChromium } from "./find-chromium.mjs";
import { requirePlatform } from "./platform.mjs";
import { trimPackages } from "./trim.mjs";

async function getBrowser() {
  if (process.env.LEGIBLE_BROWSER || (await findChromium())) return;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    console.error("Legible: no browser found. Installing Debian's chromium-headless-shell…");
    const packages = ["chromium-headless-shell", "fonts-liberation"];
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    succeeds("apt-get", ["update", "-qq"]);
    succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
    if (await findChromium()) return;
  }
  console.error("Legible: no browser found. Downloading Playwright's Chromium into your cache folder…");
  succeeds(process.execPath, ["node_modules/playwright-core/cli.js", "install", "chromium", "--no-shell"]);
}

const packages = join(root, "node_modules");
const STAMP = join(packages, ".legible-stamp");
const hasTools = () => existsSync(join(packages, "vitest"));

/** @param {{ tools?: boolean }} needs whether a developer's tools are wanted. Once they are there, they stay. */
export function installPackages({ tools = false } = {}) {
  requirePlatform();
  if (tools && !hasTools()) rmSync(STAMP, { force: true });
  const isWhole = tools || hasTools();
  // After a whole install, only what the lock file has changed is fetched.
  const command = isWhole && existsSync(STAMP) ? "install --no-save" : "ci";
  step("installing packages", root, "node_modules", ["package-lock.json"], () => {
    for (const built of Object.values(OUTPUTS)) rmSync(join(root, built, ".legible-stamp"), { force: true });
    // Without scripts, npm also leaves out `prepare`, which would come back here.
    const options = `--${isWhole ? "include" : "omit"}=dev --ignore-scripts --no-audit --no-fund --loglevel=error`;
    if (!succeeds(`npm ${command} ${options}`, [], { shell: true })) return false;
    if (!isWhole) trimPackages(packages);
    return true;
  });
}

/** @param {{ site: boolean, tools?: boolean }} needs `site`: the command serves pages, which takes the longest build */
export async function setUp({ site, tools }) {
  installPackages({ tools });
  // Once for each install, so that a closed network does not slow every start.
  const tried = join(packages, ".legible-browser");
  if (!existsSync(tried)) {
    await getBrowser();
    writeFileSync(tried, "");
  }
  build(root, { site, basePath: "" });
}
