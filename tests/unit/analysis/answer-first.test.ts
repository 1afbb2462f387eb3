import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { searchRequest } from "@/lib/features/search/request";
import { lastOf } from "@/lib/updates";
import { en } from "@/messages/en";
import { openTestLegible } from "../../support/legible";
import { article, json, PROSE, startSite } from "../../support/site";

const site = await startSite();
const legible = await openTestLegible({ LEGIBLE_SEARXNG_URL: site.url });
afterAll(async () => {
  site.close();
  await legible.close();
});

/** Its style sheet is asked for only when it is rendered. */
function styledPage(name: string, onRender = () => {}) {
  site.routes[`/${name}`] = article(PROSE, name, `<link rel="stylesheet" href="/${name}.css">`);
  site.routes[`/${name}.css`] = (response) => {
    onRender();
    response.writeHead(200, { "content-type": "text/css" }).end("p { margin: 1em }");
  };
}

function findable(...names: string[]) {
  site.routes["/search"] = json({
    results: names.map((name) => ({ url: `${site.url}/${name}`, title: name })),
  });
}

test("a page is read at once, and rendered only when it is let", async () => {
  styledPage("held");
  const go = new AbortController();
  const textFirst = new Promise((resolve) => go.signal.addEventListener("abort", resolve));
  const updates = legible.analyser.follow([{ url: `${site.url}/held`, until: "ranked" }], {
    learnerId: "",
    textFirst,
  });
  while (!(await updates.next()).value[0].analysis);
  const rest = lastOf(updates);
  await expect.poll(legible.queue.size).toBe(0);
  await sleep(100);
  expect([legible.queue.size(), site.count("/held.css")]).toEqual([0, 0]);

  go.abort();
  expect((await rest)[0].analysis.judge.visibility.score).toBeGreaterThan(0);
  expect([site.count("/held"), site.count("/held.css")]).toEqual([1, 1]);
});

test("a site that keeps the answer waiting does not keep the others from being rendered", async () => {
  const rendered = new Promise((resolve) => styledPage("quick", resolve));
  site.routes["/slow"] = async (response) => {
    await rendered;
    response.writeHead(200, { "content-type": "text/html" }).end(article());
  };
  findable("quick", "slow");
  const learner = await legible.learners.load("guest");
  const { results } = await lastOf(legible.search.follow(learner, searchRequest({ q: "photosynthesis" })));
  expect(results.map(({ problem, visibility }) => [problem, visibility > 0])).toEqual([
    [null, true],
    [null, true],
  ]);
});

test("a passage's remembered marks follow the learner's answers and language", async () => {
  styledPage("marked");
  findable("marked");
  const request = searchRequest({ q: "chloroplast", until: "answer" });
  async function glosses() {
    const learner = await legible.learners.load("marks");
    const view = await legible.search.viewer(learner, en)(await legible.search.complete(learner, request));
    return view.cards[0].text.words.map(({ lemma, language }) => `${lemma} ${language}`);
  }
  await legible.learners.record("marks", [{ lemma: "pigment", known: false, source: "click" }]);
  expect(await glosses()).toContain("pigment en");
  await legible.learners.setPreferences("marks", () => ({ glossLanguage: "es" }));
  expect(await glosses()).toContain("pigment es");
  await legible.learners.record("marks", [{ lemma: "pigment", known: true, source: "click" }]);
  expect((await glosses()).join()).not.toContain("pigment");
});
