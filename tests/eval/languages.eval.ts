// How many of the glosses on the test web's pages are in the learner's own language.
import { BUILT_IN_LANGUAGES } from "@/lib/gloss/languages";
import { markUp } from "@/lib/gloss/markup";
import { subjectOf, wordInText } from "@/lib/text/occurrence";
import { probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import { readDataset } from "@/models/training/datasets";
import { openTestGlossary } from "../support/glossary";
import type { Figure } from "./main";

const SETS = ["onestop", "openstax", "simple-wikipedia", "wikipedia"];
export const EVERY_NTH_PAGE = 19;
const WORDS_A_PAGE = 16;
const SIZES = [2000, 4000, 8000];
const TARGETS = { 0.95: "ja zh es", 0.9: "pt fr de it id th", 0.75: "ar ko vi" };

const targetOf = (language: string) =>
  Object.entries(TARGETS).flatMap(([target, languages]) =>
    languages.includes(language) ? Number(target) : [],
  )[0];

/** Each page is read by one of the learners. Its new words are sampled evenly, each standing for those around it. */
export function samplePages(first = 0) {
  const pages = SETS.flatMap((set) => readDataset(`articles/${set}.jsonl.gz`).trimEnd().split("\n"));
  const learners = SIZES.map((size) => ({ size, model: typicalModel(size) }));
  return pages
    .filter((_, at) => at % EVERY_NTH_PAGE === first)
    .map((line, at) => {
      const { title, html } = JSON.parse(line);
      const { size, model } = learners[at % learners.length];
      const knows = (lemma: string) => probabilityKnown(model, lemma);
      const { text, words } = markUp(html, 1);
      const unknown = words.filter(({ lemma }) => knows(lemma) < 0.5);
      const weight = Math.ceil(unknown.length / WORDS_A_PAGE);
      const requests = unknown
        .filter((_, place) => place % weight === weight >> 1)
        .map((word) => ({ ...wordInText(text, words, word), knows }));
      return { subject: subjectOf(title, text), size, weight, requests };
    });
}

export default async function evaluate(): Promise<Figure[]> {
  const glossary = openTestGlossary();
  const languages = ["en", ...BUILT_IN_LANGUAGES];
  const words: { language: string; size: number; weight: number; given: string | null }[] = [];
  for (const { subject, size, weight, requests } of samplePages()) {
    for (const language of languages) {
      const glosses = await glossary.glosses(
        requests.map((request) => ({ ...request, language })),
        { subject },
      );
      for (const gloss of glosses)
        words.push({ language, size, weight, given: gloss.gloss && gloss.language });
    }
  }
  type Test = (word: (typeof words)[number]) => unknown;
  const total = (test: Test) => words.filter(test).reduce((sum, { weight }) => sum + weight, 0);
  const share = (part: Test, whole: Test) => total((word) => whole(word) && part(word)) / total(whole);
  const isOwn: Test = ({ given, language }) => given === language;

  return [
    {
      name: "new words that have an English gloss",
      value: share(isOwn, ({ language }) => language === "en"),
      note: `of ${words.length / languages.length}`,
    },
    ...BUILT_IN_LANGUAGES.map((language) => {
      const isGlossed: Test = (word) => word.language === language && word.given;
      const bySize = SIZES.map((size) =>
        share(isOwn, (word) => isGlossed(word) && word.size === size).toFixed(2),
      );
      const ofAll = share(isOwn, (word) => word.language === language).toFixed(2);
      return {
        name: `glosses in ${language}`,
        value: share(isOwn, isGlossed),
        atLeast: targetOf(language),
        note: `${bySize.join(", ")} at ${SIZES.join(", ")} words; ${ofAll} of all new words`,
      };
    }),
  ];
}
