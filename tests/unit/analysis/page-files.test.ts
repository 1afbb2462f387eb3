// What a render fetches, and what becomes of a page whose files are put off.
import { readFileSync } from "node:fs";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { shippedPath } from "@/lib/paths";
import { openTestLegible } from "../../support/legible";
import { article, PROSE, type Route, startSite, status } from "../../support/site";

const file =
  (type: string, body: string | Buffer): Route =>
  (response) =>
    response.writeHead(200, { "content-type": type }).end(body);
const plant = file("image/svg+xml", readFileSync(shippedPath("samples/figures/plant.svg")));

const site = await startSite({ "*": plant });
const legible = await openTestLegible();
afterAll(async () => {
  site.close();
  await legible.close();
});
afterEach(() => void vi.useRealTimers());

const analyse = (path: string) => legible.analyser.shared(site.url + path, "ranked", { learnerId: "" });
const later = (ms: number) =>
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });
const broken = ({ look }) => look.seen.layout.measurements.brokenPictures.value;
const figure = (src: string, size = 'width="400" height="300"') =>
  `<figure style="margin:0;height:500px"><img src="${src}" ${size} alt="A leaf"><figcaption>Photosynthesis in a leaf</figcaption></figure>`;

test("pictures are fetched for the judged screens and for layout, and the others are not broken", async () => {
  const sized = Array.from({ length: 210 }, (_, at) =>
    at === 5 ? figure("/unsized", "") : figure(`/sized/${at}`),
  );
  site.routes["/long"] = article(PROSE + sized.join(PROSE.slice(0, 90)) + figure("/far-below", ""));
  const analysis = await analyse("/long");
  const fetched = site.requests.map(({ path }) => path).filter((path) => /sized|below/.test(path));
  expect(fetched.sort()).toEqual(["/sized/0", "/sized/1", "/sized/2", "/unsized"]);
  expect([broken(analysis), analysis.look.retryAt]).toEqual([0, undefined]);
});

test("a picture that is not fetched keeps its shape", async () => {
  const figures = [0, 1, 2, 3, 4, 5].map(
    (at) => `<img src="/shape/${at}" width="400" height="300" alt="A leaf">${PROSE}`,
  );
  const style = "<style>img{display:block;width:600px;height:auto}</style>";
  site.routes["/shapes"] = article(PROSE + figures.join(""), "Photosynthesis", style);
  const { components } = (await analyse("/shapes")).look.seen.layout;
  expect(site.count("/shape/5")).toBe(0);
  expect(components.findLast(({ kind }) => kind === "figure")).toMatchObject({ width: 600, height: 450 });
});

test("a second screen far down the page has its pictures", async () => {
  const pictures = [0, 1, 2, 3, 4].map((at) => figure(`/low/${at}`) + PROSE).join("");
  site.routes["/low"] = article(PROSE + pictures).replace(
    "<body>",
    '<body><div style="height:2200px"></div>',
  );
  await analyse("/low");
  expect([site.count("/low/0"), site.count("/low/3")]).toEqual([1, 0]);
});

test("a picture that is put off is not broken, and is asked for later; one that is gone is broken", async () => {
  const pictures = await startSite({ "*": status(429) });
  site.routes["/put-off"] = article(PROSE + figure(`${pictures.url}/a`) + PROSE);
  site.routes["/gone.svg"] = status(404);
  site.routes["/gone"] = article(PROSE + figure("/gone.svg") + PROSE);
  site.routes["/whole"] = article(PROSE + figure("/whole.svg") + PROSE);
  const [putOff, gone, whole] = await Promise.all(["/put-off", "/gone", "/whole"].map(analyse));
  expect([putOff, gone, whole].map(broken)).toEqual([0, 1, 0]);
  expect(putOff.judge.visibility.score).toBeGreaterThan(whole.judge.visibility.score - 0.03);
  expect([putOff.look.delay.cause, putOff.picture.thumbnail.source, pictures.count("/a")]).toEqual([
    "rate-limited",
    "illustration",
    1,
  ]);
  pictures.close();
});

test("a look without its pictures is made again once they come, and never made worse", async () => {
  site.routes["/flaky.svg"] = status(500);
  site.routes["/flaky"] = article(PROSE + figure("/flaky.svg") + PROSE);
  const first = await analyse("/flaky");
  later(61_000);
  expect((await analyse("/flaky")).judge).toBe(first.judge);
  site.routes["/flaky.svg"] = plant;
  later(241_000);
  const { look, picture, extract } = await analyse("/flaky");
  expect([look.delay, look.retryAt, picture.thumbnail.source, extract.source]).toEqual([
    undefined,
    undefined,
    "figure",
    null,
  ]);
  expect(site.count("/flaky")).toBe(1);
});

test("a page is not judged without a style sheet that has an error, and is at the next search", async () => {
  site.routes["/main.css"] = status(500);
  const head = '<style>body{margin:0;font-family:sans-serif}</style><link rel="stylesheet" href="/main.css">';
  site.routes["/styled"] = article(PROSE, "Photosynthesis", head);
  expect(await analyse("/styled")).toMatchObject({
    look: { problem: "styles-missing" },
    judge: { visibility: null },
  });
  site.routes["/main.css"] = file("text/css", "article{max-width:36em;margin:auto}");
  expect(await analyse("/styled")).toMatchObject({ look: { problem: null }, judge: { visibility: {} } });
});

test("a page whose script is put off is not said to have no text", async () => {
  const scripts = await startSite({ "*": status(429, { "retry-after": "60" }) });
  site.routes["/written"] =
    `<!doctype html><div id="root"></div><script src="${scripts.url}/app.js"></script>`;
  expect((await analyse("/written")).extract.problem).toBe("rate-limited");
  scripts.close();
});

test("a page that was put off is news to nobody else", async () => {
  const busy = await startSite({ "/": status(429, { "retry-after": "60" }) });
  const wanted = [{ url: `${busy.url}/`, until: "ranked" as const }];
  expect((await legible.analyser.shared(wanted[0].url, "ranked", { learnerId: "" })).extract.problem).toBe(
    "rate-limited",
  );
  later(10);
  expect(await legible.analyser.peek(wanted)).toEqual([{ analysis: undefined, settled: false }]);
  busy.close();
});
