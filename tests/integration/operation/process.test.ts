// The server's life: what it leaves behind, what it survives, and what `doctor` says of it.
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launch, runCommand, startApp, testSettings } from "../../support/app";
import { expectRanked, startEndlessWeb } from "../../support/endless-web";
import { eventually, family, freePort, survivors } from "../../support/processes";
import { startSite, status } from "../../support/site";

let web: Awaited<ReturnType<typeof startEndlessWeb>>;
beforeAll(async () => {
  web = await startEndlessWeb();
});
afterAll(() => web.close());

test.each(["stop", "kill"] as const)("after a %s, no browser or child process is left", async (end) => {
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url });
  expectRanked(await app.get("/api/search", { q: end, count: 2 }), 2);
  const processes = await eventually(() => {
    const processes = family(app.child.pid as number);
    expect(processes.map(({ command }) => command).join()).toMatch(/--type=renderer/);
    return processes;
  });
  await app[end]();
  await eventually(() => expect(survivors(processes)).toEqual([]), 10_000);
  expect(app.child.exitCode).toBe(end === "stop" ? 0 : null);
});

test("a server whose log has lost its reader still answers, and stops", async () => {
  const { child, output, ended } = launch([], await testSettings());
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stderr.destroy();
  const url = await eventually(() => output.stdout.match(/ready at (\S+)/)[1]);
  expect((await fetch(url)).status).toBe(200);
  child.kill();
  expect(await ended).toEqual([0, null]);
});

test("forty learners making the same new search cause one fetch per page", async () => {
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url });
  const ask = () => app.get("/api/search", { q: "together" });
  for (const found of await Promise.all(Array.from({ length: 40 }, ask)).finally(app.stop))
    expectRanked(found);
  expect(web.fetchesOf("together")).toBe(10);
});

test("doctor passes a working installation, and only warns of missing models", async () => {
  const { status, stdout } = await runCommand(["doctor"], { LEGIBLE_SEARXNG_URL: web.url });
  expect(stdout).toMatch(
    /ok +analysis.*scored 0\.\d+\nwarning +models.*\n +Run: legible models fetch\n.*\nok +provider searxng: 10 results/,
  );
  expect(status).toBe(0);
});

test("doctor names each broken part and its cure, and not the database's password", async () => {
  const searxng = await startSite({ "/search": status(403) });
  // A machine for which ONNX Runtime has no build.
  const noRuntime = `if (process.send) process.dlopen = () => { throw new Error("no build") }`;
  const found = await runCommand(["doctor", "--json"], {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(noRuntime)}`,
    LEGIBLE_SEARXNG_URL: searxng.url,
    LEGIBLE_BROWSER: "/no/browser",
    DATABASE_URL: `postgresql://legible:zanzibar@127.0.0.1:${await freePort()}/legible`,
  }).finally(searxng.close);
  const failed = JSON.parse(found.stdout).filter(({ status }) => status === "failed");
  expect(failed).toMatchObject([
    { name: "database", detail: expect.stringContaining("Check DATABASE_URL") },
    { name: "browser", advice: expect.stringContaining("LEGIBLE_BROWSER") },
    { name: "analysis", advice: expect.stringContaining("Install Legible again") },
    { name: "provider searxng", detail: expect.stringContaining("search.formats") },
  ]);
  expect(found.stdout + found.stderr).not.toContain("zanzibar");
  expect(found.status).toBe(1);
});
