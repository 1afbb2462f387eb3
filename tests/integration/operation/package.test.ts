// Installs Legible as its users do, and runs it as an ordinary user who cannot write to the package.
import { execFile, spawn } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { shippedPath } from "@/lib/paths";
import { type Env, runCommand, scratchFolder, startApp } from "../../support/app";
import { launchTestBrowser } from "../../support/browser";
import { eventually, freePort, ORDINARY_USER } from "../../support/processes";

const LONG = 6 * 60_000;
// What `npm run` hands down would make the inner npm act on this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache))|^NODE_ENV/i.test(name)),
);
const run = async (cwd: string, command: string, ...args: string[]) =>
  (
    await promisify(execFile)(command, args, {
      cwd,
      env: { ...env, ONNXRUNTIME_NODE_INSTALL: "skip" } as never,
    })
  ).stdout.trim();

function openFolder(mode = 0o777) {
  const folder = scratchFolder();
  chmodSync(folder, mode);
  return folder;
}

async function install(...args: string[]) {
  const prefix = openFolder(0o755);
  await run(prefix, "npm", "install", "--prefer-offline", "--prefix", prefix, ...args);
  const installed = Date.now();
  const home = openFolder();
  const command = ["bin/legible", "node_modules/.bin/legible"]
    .map((path) => join(prefix, path))
    .filter(existsSync);
  return {
    launcher: { command, options: { ...ORDINARY_USER, cwd: home } },
    settings: { HOME: home, LEGIBLE_DATA_DIR: join(home, "data") } as Env,
    written: () => run(prefix, "find", ".", "-newermt", new Date(installed).toISOString()),
  };
}
type Installed = Awaited<ReturnType<typeof install>>;

async function expectToServeAndSearch({ launcher, settings, written }: Installed) {
  const app = await startApp(settings, launcher);
  onTestFinished(app.stop);
  expect(await (await fetch(app.url)).text()).toContain("Legible");
  const [best] = (await app.get("/api/search", { q: "photosynthesis" })).results;
  expect(best.visibility?.score, app.output.stderr).toBeGreaterThan(0);
  const printed = await runCommand(["search", "photosynthesis", "--json"], settings, launcher);
  expect(JSON.parse(printed.stdout).results[0].title).toBe(best.title);
  await app.stop();
  expect(await written()).toBe("");
  return app.output.stderr;
}

let fromTarball: Installed;

test(
  "the tarball comes built, serves and searches",
  async () => {
    const folder = scratchFolder();
    const tarball = await run(shippedPath(), "npm", "pack", "--silent", "--pack-destination", folder);
    fromTarball = await install("--ignore-scripts", join(folder, tarball));
    expect(await expectToServeAndSearch(fromTarball)).not.toContain("building");
  },
  LONG,
);

test(
  "a git address is built as it is installed, serves and searches",
  async () => {
    // The working tree, and not the last commit.
    const repository = scratchFolder();
    const files = await run(shippedPath(), "git", "ls-files", "--cached", "--others", "--exclude-standard");
    for (const file of files.split("\n"))
      if (existsSync(shippedPath(file))) cpSync(shippedPath(file), join(repository, file));
    await run(repository, "git", "init");
    await run(repository, "git", "add", ".");
    await run(
      repository,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.org",
      "commit",
      "-m",
      "Test",
    );
    expect(await expectToServeAndSearch(await install(`git+file://${repository}`))).not.toContain("building");
  },
  LONG,
);

async function startNginx(port: number, legiblePort: number) {
  const folder = openFolder();
  const location = readFileSync(shippedPath("deploy/nginx.conf"), "utf8").replace(":3000", `:${legiblePort}`);
  await run(
    folder,
    "openssl",
    ...`req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out certificate`.split(" "),
  );
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid pid; events {} http { access_log off; ${temporary.join(" ")}
      server { listen 127.0.0.1:${port} ssl; ssl_certificate certificate; ssl_certificate_key key; ${location} } }`,
  );
  const path = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
    env: path as never,
  });
  onTestFinished(() => void nginx.kill());
}

test(
  "behind nginx, on https and under a sub-path, a learner searches, signs up and signs in",
  async () => {
    const [port, PORT] = [await freePort(), await freePort()];
    const site = `https://localhost:${port}/legible`;
    await startNginx(port, PORT);
    const settings = {
      ...fromTarball.settings,
      PORT: `${PORT}`,
      LEGIBLE_PUBLIC_URL: site,
      LEGIBLE_TRUSTED_PROXIES: "127.0.0.1",
    };
    const app = await startApp(settings, fromTarball.launcher);
    onTestFinished(app.stop);
    const browser = await launchTestBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ ignoreHTTPSErrors: true });
    const failures: string[] = [];
    page.on("response", (response) => response.status() >= 400 && failures.push(response.url()));

    await page.goto(site);
    await page.fill("[name=q]", "photosynthesis");
    await page.keyboard.press("Enter");
    await page.waitForURL(`${site}/search?q=photosynthesis`);
    await page.waitForFunction(() =>
      [...document.images].some(
        ({ src, naturalWidth }) => src.includes("/legible/pictures/") && naturalWidth,
      ),
    );

    const isSignedIn = async () =>
      (await page.context().cookies()).some(({ name, secure }) => name === "legible.session" && secure);
    async function enter(path: string, passwordKind: string) {
      await page.goto(site + path, { waitUntil: "networkidle" });
      const form = page.locator(`form:has([autocomplete=${passwordKind}-password])`);
      await form.locator("[name=name]").fill("Pupil");
      await form.locator("[name=password]").fill("a long enough password");
      await page.keyboard.press("Enter");
      await page.waitForURL(({ pathname }) => /^\/legible\/?$/.test(pathname));
      await page.getByRole("link", { name: "Pupil" }).waitFor();
      await eventually(async () => expect(await isSignedIn()).toBe(true));
    }
    await enter("/account?new=1", "new");
    await page.context().clearCookies();
    await enter("/account", "current");

    expect(failures).toEqual([]);
    expect(app.output.stderr).not.toContain("Next.js reported");
    expect(await fromTarball.written()).toBe("");
  },
  LONG,
);
