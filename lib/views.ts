// What the site's pages show, for one reader. These need the lexicon and the dictionaries, which are loaded
// once, here, and not again in the bundle that Next.js builds.
import type { Messages } from "@/messages";
import type { Analysis } from "./analysis/analysis";
import { type Archive, archiveOf } from "./learners/archive";
import { occurrenceOf, withGlosses } from "./learners/glossed-words";
import { type GrowthPoint, growthOf } from "./learners/growth";
import type { Reader } from "./learners/learners";
import type { ListedWord } from "./learners/words";
import type { Legible } from "./legible";
import { libraryUrl } from "./library/files";
import { shownProbability } from "./reader/article";
import { alone, type Glosser, glosserFor } from "./reader/glosses";
import type { Occurrence } from "./reader/place";
import { type Cards, cardsOf } from "./results/cards";
import { seenBy } from "./results/pages";
import { type Report, reportOn, uploadOf } from "./results/report";
import { learnerFor, type Results, type Seen } from "./results/search";
import { type StudyPlan, studyPlanOf } from "./results/study-plan";
import type { Entry } from "./vocabulary/gloss/glossary";
import { type Learner, type VocabularySize, vocabularySize } from "./vocabulary/learner";
import { lemmaOf } from "./vocabulary/lemma";
import type { ExportedWord } from "./vocabulary/lists/write";

import { browserCommand } from "./web/browser-advice";

const MAX_TERM_WORDS = 3;
const JAPANESE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

export type Views = {
  glosser: Glosser;
  size(): VocabularySize;
  learner(vocabulary: number | undefined): Learner;
  probabilities(lemmas: string[]): number[];
  cards(results: Results, t: Messages): Cards;
  studyPlan(results: Results): StudyPlan;
  /** The dictionary's entry, when the query is a single term. */
  definition(query: string): Entry | null;
  englishTerms(query: string): string[];
  seen(url: string, analysis: Analysis | undefined, vocabulary: number | undefined): Seen;
  report(source: string | { name: string; body: Buffer }): Promise<Report>;
  words(lemmas: string[]): Promise<(ListedWord & ExportedWord)[]>;
  occurrence(word: Pick<ListedWord, "lemma" | "sentence">): Occurrence;
  growth(): GrowthPoint[];
  archive(): Promise<Archive>;
  browserCommand(): string;
};

export function viewsFor(legible: Legible, reader: Reader): Views {
  const { glossary, picturePath } = legible;
  const glosser = glosserFor(glossary, reader);
  const libraryBase = libraryUrl(legible.site, "", "").slice(0, -1);
  return {
    glosser,
    size: () => vocabularySize(reader.learner),
    learner: (vocabulary) => learnerFor(reader, vocabulary),
    probabilities: (lemmas) => lemmas.map((lemma) => shownProbability(reader.learner, lemma)),
    cards: (results, t) => cardsOf(results, { t, glosser, picturePath, libraryBase }),
    studyPlan: (results) => studyPlanOf(results, glosser),
    definition(query) {
      const isTerm = /^[\p{Script=Latin}' -]+$/u.test(query) && query.split(" ").length <= MAX_TERM_WORDS;
      const entry = isTerm ? glosser.entry({ ...alone(query), lemma: lemmaOf(query) }) : null;
      return entry?.parts.length ? entry : null;
    },
    englishTerms: (query) => (JAPANESE.test(query) ? glossary.englishTermsFor(query) : []),
    seen: (url, analysis, vocabulary) => seenBy(learnerFor(reader, vocabulary), url, analysis),
    report: (source) =>
      reportOn(
        legible.pages,
        typeof source === "string" ? source : uploadOf(source.name, source.body),
        reader.learner,
      ),
    words: async (lemmas) => withGlosses(await legible.words.details(reader, lemmas), glosser),
    browserCommand,
    occurrence: occurrenceOf,
    growth: () => growthOf(reader, legible.learners.settingsOf(reader.preferences)),
    archive: () => archiveOf(legible.db, reader),
  };
}
