// The pictures of a search, from its pages to the bytes at their addresses.
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { cardFigures, firstFigure } from "@/lib/analysis/steps/picture";
import { currentVersions } from "@/lib/analysis/versions";
import { searchJson } from "@/lib/features/search/json";
import { searchRequest } from "@/lib/features/search/request";
import { letterLine } from "@/lib/thumbnail/illustration/lettering";
import { openTestLegible } from "../../support/legible";
import { article, json, PROSE, type Route, startSite } from "../../support/site";

const drawing =
  (body: string): Route =>
  (response) =>
    response.end(`<svg xmlns="http://www.w3.org/2000/svg" width="700" height="500">${body}</svg>`);
const leaf = drawing('<path d="M50 450Q50 50 650 50Q650 450 50 450z" fill="green"/>');
const smallPrint = Array.from({ length: 24 }, (_, at) =>
  letterLine("light and water make sugar ".repeat(4), 20 * at + 20, 12, "black"),
);
const figure = (name: string) =>
  `<figure><img src="/${name}.svg"><figcaption>Photosynthesis in a leaf, from light and water</figcaption></figure>`;
const pages = { one: ["leaf"], copy: ["same-leaf"], table: ["table"], second: ["table", "sun"] };

const site = await startSite({
  "/leaf.svg": leaf,
  "/same-leaf.svg": leaf,
  "/table.svg": drawing(smallPrint.join("")),
  "/sun.svg": drawing('<circle cx="300" cy="250" r="200" fill="orange"/>'),
});
for (const [name, figures] of Object.entries(pages))
  site.routes[`/${name}`] = article(PROSE + figures.map(figure).join(PROSE));
site.routes["/search"] = json({
  results: Object.keys(pages).map((name) => ({
    url: `${site.url}/${name}`,
    title: `Photosynthesis ${name}`,
    content: "",
  })),
});
const legible = await openTestLegible({ LEGIBLE_SEARXNG_URL: site.url, LEGIBLE_BROWSER: "/no/browser" });
afterAll(async () => {
  site.close();
  await legible.close();
});

const { search } = legible;
const found = await search.complete(
  await legible.learners.load("local"),
  searchRequest({ q: "photosynthesis" }),
);
const results = found.results.toSorted((a, b) => a.providerRank - b.providerRank);
const load = ({ analysis }: (typeof results)[0], name: string) =>
  search.picture(legible.cache.keyOf(analysis.url), name);

test("a figure is shown once in a list, and one that cannot be read gives way", () => {
  const [one, copy, ...others] = results.map(({ thumbnail }) => thumbnail.source);
  expect([[one, copy].sort(), others]).toEqual([
    ["figure", "illustration"],
    ["illustration", "figure"],
  ]);
});

test("a figure that was taken or passed over is not fetched when the models choose again", async () => {
  const { analysis } = results[3];
  const fetches = () => ["/table.svg", "/sun.svg"].map(site.count);
  const before = fetches();
  const tools = {
    web: legible.web,
    pool: legible.analyser.pool,
    versions: currentVersions(legible.settings),
  };
  const { thumbnail } = await firstFigure(cardFigures(analysis), analysis, tools as never, "late figure");
  expect(fetches()).toEqual(before);
  expect(thumbnail).toBe(analysis.picture.thumbnail);
});

test("each picture is a WebP of the card's size, and the same as an SVG", async () => {
  for (const result of results) {
    const { name, sharpName, words } = result.thumbnail;
    expect(await sharp((await load(result, name)).bytes).metadata()).toMatchObject({
      format: "webp",
      width: 400,
      height: 300,
    });
    expect(await sharp((await load(result, sharpName)).bytes).metadata()).toMatchObject({
      format: "svg",
      width: 400,
    });
    expect(words.join()).toMatch(/^(?!.*photosynthesis).+/i);
  }
});

test("the command line has the same pictures, inline", async () => {
  const [{ thumbnail }] = searchJson(found, await search.inlinePictures(found)).results;
  const { bytes } = await load(found.results[0], found.results[0].thumbnail.name);
  expect(thumbnail.url).toBe(`data:image/webp;base64,${Buffer.from(bytes).toString("base64")}`);
});

test("a name that no list gave is not found", async () => {
  const digest = results[2].thumbnail.name.slice(0, 8);
  for (const name of [
    "00000000-1-0_--.svg",
    `${digest}-1-999_--.svg`,
    `${digest}-1-0_1_2_3_--.svg`,
    `${digest}-1-0_--abc.webp`,
    `${digest}-1-0_--.html`,
  ])
    expect(await load(results[2], name)).toBeUndefined();
});
