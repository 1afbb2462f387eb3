import { afterAll, describe, expect, test } from "vitest";
import { startApp } from "../../support/app";
import { article, json, PROSE, startSampleWeb, startSite, status } from "../../support/site";

const web = await startSampleWeb();
const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url });
afterAll(async () => {
  web.close();
  await app.stop();
});

const names = ({ results }) => results.map(({ url }) => url.split("/").at(-1));
const page = (html, until = "text") => {
  const path = `/page-${Object.keys(web.routes).length}`;
  web.routes[path] = html;
  return app.get("/api/page", { url: web.url + path, until });
};

test("health", async () =>
  expect(await app.get("/api/health")).toEqual({ ok: true, version: expect.any(String), browser: true }));

test("every card has readability, visibility, reasons and a picture that loads", async () => {
  const found = await app.get("/api/search", { q: "photosynthesis" });
  expect(found.providers).toEqual([{ name: "searxng", ok: true }]);
  expect(found.results.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  for (const { problem, readability, visibility, thumbnail } of found.results) {
    expect([problem, readability.coverage > 0.5, visibility.reasons.length > 0]).toEqual([null, true, true]);
    const picture = await fetch(thumbnail.url);
    expect([picture.status, picture.headers.get("content-type")]).toEqual([200, "image/webp"]);
  }
  expect(names(found)[0]).toBe("photosynthesis-for-beginners.html");
  expect(names(found).slice(0, 2)).not.toContain("photosynthesis-kit-shop.html");
});

test("the order depends on the learner and on the sort, with no new fetch", async () => {
  const search = (params) => app.get("/api/search", { q: "photosynthesis", ...params });
  await search({});
  const fetched = web.requests.length;
  expect(names(await search({ vocabulary: 2000 }))).not.toEqual(names(await search({ vocabulary: 20000 })));
  for (const [sort, figure] of [
    ["provider", (r) => -r.providerRank],
    ["readability", (r) => r.readability.coverage],
    ["visibility", (r) => r.visibility.score],
  ]) {
    const figures = (await search({ sort })).results.map(figure);
    expect(figures).toEqual(figures.toSorted((a, b) => b - a));
  }
  expect(web.requests.length).toBe(fetched);
});

test("`until` says how far to wait, and `page` goes on where the last ended", async () => {
  const listed = await app.get("/api/search", { q: "gravity", until: "results", count: 3, page: 2 });
  expect(listed.results).toMatchObject([{ providerRank: 4, readability: null }]);
  const [read] = (await app.get("/api/search", { q: "inflation", until: "text" })).results;
  expect([read.readability.words > 100, read.explanatory > 0.5, read.visibility]).toEqual([true, true, null]);
});

test("with no models, a card keeps its picture and says why it has no prompt", async () => {
  const { thumbnail } = await page(article(), "thumbnails");
  expect(thumbnail).toMatchObject({
    source: "illustration",
    prompt: null,
    problem: { code: "models-missing" },
  });
});

test("bad pages name their causes and follow the good ones", async () => {
  const faults = {
    timeout: () => {},
    "not-found": status(404),
    "bot-check": article("<p>Confirm that you are human</p>", "Just a moment..."),
    "cookie-wall": "<p>We use cookies. <button>Accept all</button>",
    "not-english": article(
      "<p>Les plantes vertes fabriquent leur propre nourriture avec la lumière du soleil, de l'eau et de l'air. Elles rejettent de l'oxygène.</p>",
      "Les plantes",
    ),
    "no-text": "",
    frozen: article(`${PROSE}<script>for (;;);</script>`),
  };
  const site = await startSite({
    ...Object.fromEntries(Object.entries(faults).map(([code, route]) => [`/${code}`, route])),
    "/good": article(),
  });
  const results = [...Object.keys(faults), "good"].map((name) => ({
    url: `${site.url}/${name}`,
    title: "Photosynthesis",
  }));
  const search = web.routes["/search"];
  web.routes["/search"] = json({ results });
  const found = await app.get("/api/search", { q: "photosynthesis faults" });
  web.routes["/search"] = search;
  site.close();

  expect(names(found).slice(0, 2).sort()).toEqual(["frozen", "good"]);
  for (const { url, problem } of found.results) expect(problem?.code ?? "good").toBe(url.split("/").at(-1));
  for (const result of found.results.slice(2))
    expect(result).toMatchObject({ readability: null, visibility: null, thumbnail: null });
});

describe("one page", () => {
  test("gives its text, words, components and pictures", async () => {
    const found = await app.get("/api/page", { url: `${web.url}/volcanoes-for-beginners.html` });
    expect([found.language, found.lemmas.volcano > 3, found.thumbnail.source]).toEqual([
      "en",
      true,
      "figure",
    ]);
    expect(found.components.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(["heading", "text", "figure"]),
    );
    for (const url of [found.screenshot, found.heatMap]) expect((await fetch(url)).status).toBe(200);
  });

  test("without a figure, its illustration is drawn when it is asked for", async () => {
    const { thumbnail } = await page(article(), "ranked");
    expect(thumbnail.source).toBe("illustration");
    const picture = await fetch(thumbnail.url);
    expect([picture.status, picture.headers.get("content-type")]).toEqual([200, "image/webp"]);
  });

  test("text that a script writes is read", async () => {
    const script = `<div id=app></div><script>setTimeout(() => { app.innerHTML = ${JSON.stringify(PROSE)} }, 300)</script>`;
    expect(await page(article(script), "ranked")).toMatchObject({
      problem: null,
      lemmas: { chloroplast: 2 },
      visibility: { score: expect.any(Number) },
    });
  });

  test("a page that only forwards to another is read there", async () => {
    web.routes["/moved-here"] = article();
    expect(
      await page('<meta http-equiv="refresh" content="0; URL=\'/moved-here\'"><p>Redirecting…'),
    ).toMatchObject({ problem: null, lemmas: { chloroplast: 2 } });
  });

  test("missing styles are reported, and not scored as ugly", async () => {
    const found = await page(article(PROSE, "Leaves", '<link rel=stylesheet href="/gone.css">'), "ranked");
    expect(found).toMatchObject({
      problem: { code: "styles-missing" },
      visibility: null,
      readability: { words: expect.any(Number) },
    });
  });

  test("a lazy picture is the card's", async () => {
    const figure =
      '<figure><img src="data:image/svg+xml,%3Csvg/%3E" data-src="/figures/lazy-fox.svg" alt="A green leaf makes sugar"></figure>';
    web.routes["/figures/lazy-fox.svg"] = (response) =>
      response.end(
        '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><circle cx="200" cy="150" r="120" fill="green"/></svg>',
      );
    expect((await page(article(figure + PROSE), "ranked")).thumbnail.source).toBe("figure");
  });
});

test("a text is scored, and only its words count", async () => {
  const scored = await (
    await app.post("/api/text", { text: "In 1987 -- 45% paid $3.50 at www.example.org.", vocabulary: 3000 })
  ).json();
  expect(scored).toMatchObject({ words: 3, lemmas: { in: 1, pay: 1, at: 1 }, unknownWords: [] });
});

test.each([
  ["/api/search?q=%20", 400, "empty-query"],
  [`/api/search?q=${"a".repeat(301)}`, 400, "long-query"],
  ["/api/search?q=a&count=31", 400, "bad-request"],
  ["/api/search?q=a&vocabulary=many", 400, "bad-request"],
  ["/api/search?q=a&page=31", 400, "too-deep"],
  ["/api/page?url=file:///etc/hosts", 400, "bad-address"],
  ["/api/nothing", 404, "not-found"],
])("%s is refused", async (path, code, name) => {
  const response = await fetch(app.url + path);
  expect([response.status, await response.json()]).toEqual([
    code,
    { error: { code: name, message: expect.any(String) } },
  ]);
});

test("an over-long text is refused with its limit", async () => {
  const response = await app.post("/api/text", { text: "word ".repeat(100_001) });
  expect([response.status, (await response.json()).error.message]).toEqual([
    413,
    expect.stringContaining("500,000"),
  ]);
});

test("the OpenSearch description leads to the results page", async () => {
  expect(await (await fetch(`${app.url}/opensearch.xml`)).text()).toContain(
    `template="${app.url}/search?q={searchTerms}"`,
  );
});

test("with no browser, pages are ranked by their text and the page says how to mend it", async () => {
  const blind = await startApp({ LEGIBLE_BROWSER: "/no/such/browser" });
  const { results } = await blind.get("/api/search", { q: "volcanoes" });
  const [health, html] = [
    await blind.get("/api/health"),
    await (await fetch(`${blind.url}/search?q=volcanoes`)).text(),
  ];
  await blind.stop();
  expect(results[0]).toMatchObject({
    problem: { code: "no-browser" },
    readability: { words: expect.any(Number) },
    thumbnail: { source: "figure" },
  });
  expect([health.browser, /playwright-core@\S+ install/.test(html)]).toEqual([false, true]);
});
