import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { stepsLeft } from "@/lib/analysis/analysis";
import { currentVersions } from "@/lib/analysis/versions";
import { openTestLegible } from "../../support/legible";
import { article, PROSE, startSite, status } from "../../support/site";

const site = await startSite();
const legible = await openTestLegible();
afterAll(async () => {
  site.close();
  await legible.close();
});
afterEach(() => void vi.useRealTimers());

const analyse = (path: string, until = "text", options = {}, on = legible) =>
  on.analyser.shared(site.url + path, until, { learnerId: "", ...options });
const later = (ms: number) =>
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });
const DAY = 86_400_000;

test("a page is fetched once, however many ask and for whichever stage", async () => {
  site.routes["/once"] = article();
  const all = await Promise.all(
    Array.from({ length: 40 }, (_, n) => analyse("/once", n % 2 ? "text" : "ranked", { learnerId: `${n}` })),
  );
  expect(all[0].judge.visibility.score).toBeGreaterThan(0);
  expect(site.count("/once")).toBe(1);
});

test("after a day the page is revalidated, and its later stages are kept if it is unchanged", async () => {
  let text = PROSE;
  site.routes["/etag"] = (response, { headers }) => {
    const etag = `"${text.length}"`;
    response
      .writeHead(headers["if-none-match"] === etag ? 304 : 200, { etag, "content-type": "text/html" })
      .end(article(text));
  };
  const first = await analyse("/etag", "ranked");
  later(DAY + 1000);
  expect((await analyse("/etag", "ranked", { noRefresh: true })).extract.retryAt).toBe(first.extract.retryAt);
  expect((await analyse("/etag", "ranked")).look).toBe(first.look);
  expect(site.count("/etag")).toBe(2);

  text += "<p>Even coal holds energy from the sun.</p>";
  later(DAY + 1000);
  const changed = await analyse("/etag", "ranked");
  expect(changed.extract.content.page.text).toContain("coal");
  expect(changed.look).not.toBe(first.look);
});

test("a failure is remembered for a minute", async () => {
  site.routes["/flaky"] = status(500);
  expect((await analyse("/flaky")).extract.problem).toBe("server-error");
  site.routes["/flaky"] = article();
  expect((await analyse("/flaky")).extract.problem).toBe("server-error");
  later(61_000);
  expect((await analyse("/flaky")).extract.problem).toBeNull();
});

test("a new version redoes its own step alone", async () => {
  const versions = currentVersions(legible.settings);
  const left = async (changed) =>
    stepsLeft(
      await analyse("/once", "ranked"),
      { until: "ranked", asOf: 0, priority: 0 },
      { ...versions, ...changed },
    );
  expect([await left({}), await left({ judge: "new" }), await left({ extract: "new" })]).toEqual([
    [],
    ["judge"],
    ["extract"],
  ]);
});

test("analyses outlive the process, and the cache may be damaged or deleted", async () => {
  site.routes["/kept"] = article();
  const first = await openTestLegible();
  await analyse("/kept", "text", {}, first);
  await first.close();
  const folder = join(first.settings.dataFolder, "cache");
  const damages = [
    () => {},
    () => readdirSync(folder).map((name) => writeFileSync(join(folder, name), "junk")),
    () => rmSync(folder, { recursive: true }),
  ];
  for (const [done, damage] of damages.entries()) {
    damage();
    const next = await openTestLegible({ LEGIBLE_DATA_DIR: first.settings.dataFolder });
    expect((await analyse("/kept", "text", {}, next)).extract.problem).toBeNull();
    await next.close();
    expect(site.count("/kept")).toBe(done + 1);
  }
});
