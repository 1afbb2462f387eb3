// The page offered after a real one, to a learner of 4,000 words who looked up its commonest new words.
import { randomUUID } from "node:crypto";
import { percent } from "@/lib/vocabulary/prediction";
import { readabilityOf } from "@/lib/vocabulary/readability";
import { openTestLegible } from "../support/legible";
import { startTestWeb, testWebQueries } from "../support/test-web";
import type { Figure } from "./figures";

const LOOKED_UP = 8;

export default async function evaluate(): Promise<Figure[]> {
  const web = await startTestWeb();
  const app = await openTestLegible({ LEGIBLE_SEARXNG_URL: web.url });
  const cases = [];
  for (const query of testWebQueries().filter((_, at) => at % 4 === 0)) {
    const learnerId = randomUUID();
    const { model } = await app.learners.load(learnerId);
    async function read(url: string) {
      const { profile } = (await app.analyser.shared(url, "text", { learnerId })).extract.content;
      return { profile, ...readabilityOf(profile, model) };
    }
    const { hits } = await app.search.lister.list({ query, page: 1, count: 4, providers: ["searxng"] });
    const [target, following] = [hits[2].url, hits[3].url];
    const text = await read(target);
    const lemmas = text.unknownWords.slice(0, LOOKED_UP);
    for (const lemma of lemmas)
      await app.words.click(await app.learners.load(learnerId), {
        lemma,
        known: false,
        sentence: "",
        url: "",
      });
    const { page } = await app.progress.onward(await app.learners.load(learnerId), {
      target,
      part: 1,
      openedAt: 0,
    });
    async function compared(url: string) {
      const other = await read(url);
      const points = percent(text.coverage) - percent(other.coverage);
      const reused = lemmas.filter((lemma) => Object.hasOwn(other.profile.lemmas, lemma)).length;
      return { isLittleHarder: Number(points >= 1 && points <= 5), reused };
    }
    cases.push({ offered: page && (await compared(page.url)), plain: await compared(following) });
  }
  await Promise.all([app.close(), web.stop()]);

  const found = cases.filter(({ offered }) => offered);
  const mean = (which: string, what: string) =>
    found.reduce((sum, one) => sum + one[which][what], 0) / found.length;
  const plainly = "  the search's next result instead";
  return [
    {
      name: "Texts that get a next page",
      value: found.length / cases.length,
      noise: 0.05,
      note: `of ${cases.length}`,
    },
    {
      name: "Next pages with 1 to 5 points less coverage",
      value: mean("offered", "isLittleHarder"),
      noise: 0.05,
    },
    { name: plainly, value: mean("plain", "isLittleHarder"), better: "neither" },
    {
      name: `Of ${LOOKED_UP} words looked up, those that the next page has`,
      value: mean("offered", "reused"),
      noise: 0.2,
    },
    { name: plainly, value: mean("plain", "reused"), better: "neither" },
  ];
}
