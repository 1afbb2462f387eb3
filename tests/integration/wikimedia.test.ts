// The default path, ten Wikipedia pages, against a stand-in that enforces Wikimedia's limits.
import { expect, onTestFinished, test } from "vitest";
import { searchRequest } from "@/lib/features/search/request";
import { en } from "@/messages/en";
import { openTestLegible } from "../support/legible";
import { startWikimedia } from "../support/wikimedia";

async function open(env = {}, options = {}) {
  const wikimedia = await startWikimedia(options);
  const legible = await openTestLegible({ ...wikimedia.settings, ...env });
  onTestFinished(async () => {
    await legible.close();
    wikimedia.close();
  });
  const learner = await legible.learners.load("guest");
  const search = (q: string, until = "ranked") =>
    legible.search.complete(learner, searchRequest({ q, until }));
  return { wikimedia, legible, learner, search };
}

test("a search gets no 429, and scores within 0.03 of those with every picture fetched", async () => {
  const { wikimedia, search } = await open();
  const { results } = await search("gravity");
  const asked = { ...wikimedia.asked };
  expect(wikimedia.refused).toEqual({ search: 0, site: 0, media: 0, formulas: 0 });
  expect(asked).toMatchObject({ search: 2, formulas: 0 });
  expect(results).toHaveLength(10);

  // This Legible does not know the hosts as Wikimedia's, so it fetches formulas and icons too.
  const free = await open(
    { LEGIBLE_WIKIPEDIA_URL: "", LEGIBLE_SIMPLE_WIKIPEDIA_URL: "", LEGIBLE_RATE_LIMIT: "0" },
    { limited: false },
  );
  const moves = await Promise.all(
    results.map(async ({ hit, analysis }) => {
      const url = hit.url
        .replace(wikimedia.simple.url, free.wikimedia.simple.url)
        .replace(wikimedia.english.url, free.wikimedia.english.url);
      const whole = await free.legible.analyser.shared(url, "ranked", { learnerId: "" });
      expect(analysis.look.seen.layout.measurements.brokenPictures.value).toBe(0);
      return Math.abs(analysis.judge.visibility.score - whole.judge.visibility.score);
    }),
  );
  console.log(
    "Requests",
    asked,
    "and with no limits",
    free.wikimedia.asked,
    "Largest move",
    Math.max(...moves),
  );
  expect(free.wikimedia.asked.formulas).toBeGreaterThan(0);
  expect(Math.max(...moves)).toBeLessThanOrEqual(0.03);
}, 180_000);

test("pictures that Wikimedia refuses cost no score, and one card names the setting", async () => {
  const { wikimedia, legible, learner, search } = await open();
  wikimedia.answers.media = 403;
  const { cards } = await legible.search.viewer(learner, en)(await search("leaf"));
  expect(cards.filter(({ look }) => look !== null)).toHaveLength(10);
  expect(cards.flatMap(({ problem }) => problem ?? [])).toEqual([expect.stringContaining("LEGIBLE_CONTACT")]);
}, 180_000);

test("every card with figures gets one, also when the allowance was used up while it was ranked", async () => {
  const { wikimedia, legible, search } = await open();
  for (let at = 0; at < 20; at++)
    await legible.web.fetchAsset(`${wikimedia.media.url}/20px-${at}`, wikimedia.english.url);
  const { results } = await search("magma", "thumbnails");
  const illustrated = results.filter(({ analysis }) =>
    analysis.extract.content.page.figures.some(({ caption }) => caption),
  );
  expect(new Set(illustrated.map(({ analysis }) => analysis.picture.thumbnail.source))).toEqual(
    new Set(["figure"]),
  );
  expect(wikimedia.refused.media).toBe(0);
}, 180_000);
