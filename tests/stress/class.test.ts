// Thirty pupils search at the same moment, each for something else, with Wikipedia as the only provider.
import { expect, onTestFinished, test } from "vitest";
import { searchRequest } from "@/lib/features/search/request";
import { openTestLegible } from "../support/legible";
import { startWikimedia } from "../support/wikimedia";
import { percentile, report } from "./support";

test.each([
  ["with a contact", "it@school.example"],
  ["with no contact", ""],
])("a class of thirty all get ten scored cards, %s", async (name, contact) => {
  const wikimedia = await startWikimedia({ latencyMs: 100 });
  const legible = await openTestLegible({ ...wikimedia.settings, LEGIBLE_CONTACT: contact });
  onTestFinished(async () => {
    await legible.close();
    wikimedia.close();
  });
  const start = Date.now();
  const pupils = await Promise.all(
    Array.from({ length: 30 }, async (_, at) => {
      const learner = await legible.learners.load(`pupil-${at}`);
      const { results } = await legible.search.complete(
        learner,
        searchRequest({ q: `gravity ${at}`, until: "ranked" }),
      );
      return { results, seconds: (Date.now() - start) / 1000 };
    }),
  );
  const seconds = pupils.map(({ seconds }) => seconds);
  report(`A class ${name}`, {
    requests: wikimedia.asked,
    median: percentile(seconds, 0.5),
    last: Math.max(...seconds),
  });
  const cards = pupils.flatMap(({ results }) => results);
  expect(cards.flatMap(({ problem }) => problem ?? [])).toEqual([]);
  expect(cards.filter(({ visibility, coverage }) => visibility !== null && coverage !== null)).toHaveLength(
    300,
  );
  expect(wikimedia.refused).toEqual({ search: 0, site: 0, media: 0, formulas: 0 });
});
