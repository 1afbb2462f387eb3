// Installs Legible as its users do, and runs it as an ordinary user who cannot write to the package.
import { spawn } from "node:child_process";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { shippedPath } from "@/lib/paths";
import { type Env, runCommand, scratchFolder, startApp } from "../../support/app";
import { launchTestBrowser } from "../../support/browser";
import { eventually, freePort, ORDINARY_USER } from "../../support/processes";
import { commitWorkingTree, run } from "../../support/repository";
import { underSeccomp } from "../../support/seccomp";

const LONG = 6 * 60_000;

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

const PROFILE = JSON.parse(readFileSync(shippedPath("deploy/seccomp.json"), "utf8"));
const confinedBy = (profile: object) => ({
  ...fromTarball.launcher,
  command: underSeccomp(profile, fromTarball.launcher.command),
});

test(
  "under the seccomp profile it serves and searches, and the browser has its sandbox",
  async () => {
    await expectToServeAndSearch({ ...fromTarball, launcher: confinedBy(PROFILE) });
    const { status, stdout } = await runCommand(["doctor"], fromTarball.settings, confinedBy(PROFILE));
    expect([status, stdout]).toEqual([0, expect.stringMatching(/ok +browser.*in its sandbox\nok +analysis/)]);
  },
  LONG,
);

test.each(["unshare", "chroot"])("without %s there is no sandbox, so no browser is run", async (call) => {
  const syscalls = PROFILE.syscalls.filter(({ names }) => !names.includes(call));
  const { status, stdout } = await runCommand(
    ["doctor"],
    fromTarball.settings,
    confinedBy({ ...PROFILE, syscalls }),
  );
  expect([status, stdout]).toEqual([1, expect.stringMatching(/failed +browser.*\n.*seccomp\.json/)]);
  expect(stdout).not.toContain("--no-sandbox");
});

test("a read-only data folder fails the health check and doctor, and stops a start", async () => {
  const { launcher } = fromTarball;
  const folder = join(openFolder(), "data");
  const settings = { ...fromTarball.settings, LEGIBLE_DATA_DIR: folder, LEGIBLE_BROWSER: "/no/browser" };
  const app = await startApp(settings, launcher);
  onTestFinished(app.stop);
  const health = async (mode: number) => {
    chmodSync(folder, mode);
    return app.get("/api/health");
  };
  expect(await health(0o500)).toMatchObject({ error: { code: "read-only" } });
  expect(await health(0o700)).toMatchObject({ ok: true });
  await app.stop();

  for (const locked of [join(folder, "legible.db"), folder]) {
    chmodSync(locked, 0o500);
    await expect(startApp(settings, launcher)).rejects.toThrow(`cannot write to ${locked}.`);
  }
  expect((await runCommand(["doctor"], settings, launcher)).stdout).toMatch(
    /failed +data folder.*cannot write/,
  );
  chmodSync(folder, 0o700);
});

test(
  "a git address is built as it is installed, serves and searches",
  async () => {
    const repository = await commitWorkingTree();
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
