// Brings a checkout from a fresh clone to ready. It runs before any dependency exists, so it imports only Node.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { findChromium } from "./find-chromium.mjs";

export const root = fileURLToPath(new URL("..", import.meta.url));

Object.assign(process.env, {
  NEXT_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
  ORT_DISABLE_TELEMETRY: "1",
});

/**
 * Output goes to standard error, which leaves standard output to `--json`.
 * @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options]
 */
function succeeds(command, args, options) {
  return spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** @param {string} script @param {string[]} args @param {Record<string, string>} [env] */
function runNode(script, args, env) {
  return succeeds(process.execPath, [join(root, script), ...args], { env: { ...process.env, ...env } });
}

/** @param {string[]} paths files and folders, from the project's root */
function fingerprint(paths) {
  const hash = createHash("sha1");
  /** @param {string} path */
  const add = (path) => {
    if (!statSync(join(root, path)).isDirectory()) hash.update(path).update(readFileSync(join(root, path)));
    else for (const name of readdirSync(join(root, path))) if (name !== "generated") add(join(path, name));
  };
  paths.forEach(add);
  return hash.digest("hex");
}

/**
 * Runs a step unless the stamp beside its output says that it has seen these inputs.
 * @param {string} title @param {string} output @param {string[]} inputs @param {() => boolean} work
 */
function step(title, output, inputs, work) {
  const stamp = join(root, output, ".legible-stamp");
  const wanted = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.error(`Legible: ${title}…`);
  if (!work()) {
    console.error(`Legible: ${title} failed. The cause is above; mend it and run the command again.`);
    process.exit(1);
  }
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}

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
  runNode("node_modules/playwright-core/cli.js", ["install", "chromium", "--no-shell"]);
}

/** @param {{ site: boolean }} needs whether the command serves pages, which takes the longest build */
export async function setUp({ site }) {
  const lock = "package-lock.json";
  step("installing packages", "node_modules", [lock], () =>
    succeeds("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", [], {
      shell: true,
    }),
  );
  step("building the engine", "dist", [lock, "bin", "lib", "messages", "prisma"], () =>
    runNode("bin/build-engine.mjs", []),
  );
  // Once for each install, so that a closed network does not slow every start.
  const tried = join(root, "node_modules/.legible-browser");
  if (!existsSync(tried)) {
    await getBrowser();
    writeFileSync(tried, "");
  }
  if (site) {
    step("building the site", ".next", [lock, "app", "lib", "messages", "next.config.mjs"], () =>
      runNode("node_modules/next/dist/bin/next", ["build"], { NODE_ENV: "production" }),
    );
  }
}
