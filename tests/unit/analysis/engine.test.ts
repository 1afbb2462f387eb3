import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { asPicture, stepsLeft, thumbnailOf } from "@/lib/analysis/analysis";
import { createAnalysisCache } from "@/lib/analysis/cache";
import { currentVersions } from "@/lib/analysis/versions";
import { folderStore } from "@/lib/store/files";
import { scratchFolder } from "../../support/app";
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

async function withPaidPicture(path: string) {
  site.routes[path] = article();
  const thumbnail = { source: "generated", picture: asPicture(Buffer.from("paid for"), "png") };
  await legible.cache.set({ ...(await analyse(path)), generate: { version: "1", thumbnail, problem: null } });
  return thumbnail;
}

test.each([
  ["an error", status(500)],
  ["a cut connection", (response) => response.destroy()],
  ["an empty page", "<html></html>"],
])("%s on revalidation leaves a good analysis, and is tried again in a minute", async (name, route) => {
  const path = `/${name.replaceAll(" ", "-")}`;
  const thumbnail = await withPaidPicture(path);
  site.routes[path] = route;
  later(DAY + 1000);
  const kept = await analyse(path);
  expect([kept.extract.problem, kept.extract.title, thumbnailOf(kept)]).toEqual([
    null,
    "Photosynthesis",
    thumbnail,
  ]);
  site.routes[path] = article(PROSE, "Leaves");
  later(61_000);
  expect((await analyse(path)).extract.title).toBe("Leaves");
});

test("a page that is gone says so, and has its paid picture when it comes back", async () => {
  const thumbnail = await withPaidPicture("/gone");
  site.routes["/gone"] = status(404);
  later(DAY + 1000);
  expect((await analyse("/gone")).extract).toMatchObject({ problem: "not-found", content: null });
  site.routes["/gone"] = article();
  later(61_000);
  expect(await analyse("/gone")).toMatchObject({ extract: { problem: null }, generate: { thumbnail } });
});

test("a forwarded page is revalidated against the page that it forwards to", async () => {
  const dated =
    (html) =>
    (response, { headers }) =>
      response
        .writeHead(headers["if-modified-since"] ? 304 : 200, {
          "last-modified": new Date(0).toUTCString(),
          "content-type": "text/html",
        })
        .end(html);
  site.routes["/forwarder"] = dated('<meta http-equiv="refresh" content="0; url=/target">');
  site.routes["/target"] = dated(article());
  const first = await analyse("/forwarder", "ranked");
  later(DAY + 1000);
  expect((await analyse("/forwarder", "ranked")).look).toBe(first.look);
  site.routes["/target"] = dated(article(PROSE, "Leaves"));
  later(DAY + 1000);
  expect((await analyse("/forwarder")).extract.title).toBe("Leaves");
});

test("a file with any bit flipped counts as missing", async () => {
  const folder = scratchFolder();
  const open = () => createAnalysisCache({ files: folderStore(folder), maxBytes: 1e9, policy: "" });
  const analysis = await analyse("/once");
  const key = open().keyOf(analysis.url);
  await open().set(analysis);
  expect((await open().get(key)).extract).toEqual(analysis.extract);
  const whole = readFileSync(join(folder, key));
  for (let at = 0; at < whole.length; at += Math.ceil(whole.length / 12)) {
    writeFileSync(
      join(folder, key),
      whole.map((byte, place) => (place === at ? byte ^ 1 : byte)),
    );
    expect(await open().get(key)).toBeUndefined();
  }
});

test("another process's new steps come with the content that was read before, and new content replaces it", async () => {
  const files = folderStore(scratchFolder());
  const [writer, reader] = [1, 2].map(() => createAnalysisCache({ files, maxBytes: 1e9, policy: "" }));
  async function handedOver(analysis) {
    await writer.set(analysis);
    reader.refresh();
    const read = await reader.get(reader.keyOf(analysis.url));
    expect(read.extract).toEqual(analysis.extract);
    return read;
  }
  const ranked = await analyse("/once", "ranked");
  const { url, extract } = ranked;
  const [first, second] = [await handedOver({ url, extract }), await handedOver(ranked)];
  expect(second.extract.content).toBe(first.extract.content);
  expect(second.judge.visibility).toEqual(ranked.judge.visibility);
  const page = { ...extract.content.page, title: "Leaves" };
  await handedOver({ url, extract: { ...extract, content: { ...extract.content, page } } });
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
