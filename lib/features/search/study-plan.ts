// How to work through a search: the words to learn first, and an order in which each page prepares the next.
import type { Glosser } from "@/lib/learners/glosser";
import { bareWord, type Occurrence, occurrenceIn } from "@/lib/text/occurrence";
import { readabilityOf, wordsToLearn } from "@/lib/vocabulary/readability";
import { tokenize } from "@/lib/vocabulary/tokens";
import type { Result, Results } from "./results";

const SHARED_WORDS = 12;
/** About as many new words as one reading teaches. */
const WORDS_PER_PAGE = 10;
const SEARCHED_CHARACTERS = 20_000;

export type StudyPlan = {
  words: (Occurrence & { gloss: string | null; url: string; pages: number })[];
  pages: number;
  /** `coverage` is with the shared words and those that the earlier pages teach. */
  steps: { url: string; title: string; coverageNow: number; coverage: number; teaches: string[] }[];
};

type Page = Pick<Result, "hit"> & {
  content: NonNullable<NonNullable<Result["analysis"]>["extract"]["content"]>;
  readability: NonNullable<Result["readability"]>;
};

async function sharedWords(pages: Page[], glosser: Glosser): Promise<StudyPlan["words"]> {
  const holders = new Map<string, Page[]>();
  for (const page of pages) {
    for (const lemma of page.readability.unknownWords)
      holders.set(lemma, [...(holders.get(lemma) ?? []), page]);
  }
  const uses = ([lemma, on]: [string, Page[]]): number =>
    on.reduce((sum, { content }) => sum + (content.profile.lemmas[lemma] ?? 0), 0);
  const texts = new Map<Page, { text: string; tokens: ReturnType<typeof tokenize> }>();
  const words = [...holders]
    .filter(([, on]) => on.length >= Math.min(2, pages.length))
    .sort((a, b) => b[1].length - a[1].length || uses(b) - uses(a))
    .slice(0, SHARED_WORDS)
    .map(([lemma, on]) => {
      const page = on[0] as Page;
      const text = page.content.page.prose.slice(0, SEARCHED_CHARACTERS);
      if (!texts.has(page)) texts.set(page, { text, tokens: tokenize(text) });
      const found = (texts.get(page)?.tokens ?? [])
        .filter((token) => token.lemma === lemma)
        .map((token) => occurrenceIn(text, token));
      const occurrence = found.find(({ sentence }) => /[.!?]$/.test(sentence)) ?? found[0] ?? bareWord(lemma);
      return { ...occurrence, url: page.hit.url, pages: on.length };
    });
  const glosses = await glosser.glosses(words.map((word) => ({ ...word, inList: true })));
  return words.map((word, at) => ({ ...word, gloss: glosses[at]?.gloss ?? null }));
}

export async function studyPlanOf(
  { results, model, queryTerms }: Results,
  glosser: Glosser,
): Promise<StudyPlan> {
  const read = results.flatMap(({ hit, analysis, readability, closeness }) => {
    const content = analysis?.extract.content;
    return content && readability && closeness !== "other" ? [{ hit, content, readability }] : [];
  });
  const words = await sharedWords(
    read.toSorted((a, b) => b.readability.ease - a.readability.ease),
    glosser,
  );
  const learnt = new Set([...queryTerms, ...words.map(({ lemma }) => lemma)]);
  const steps: StudyPlan["steps"] = [];
  for (let left = read; left.length > 0; ) {
    const scored = left.map((page) => ({ page, ...readabilityOf(page.content.profile, model, learnt) }));
    const { page } = scored.reduce((best, next) => (next.ease > best.ease ? next : best));
    const { coverageBefore: coverage, words: needed } = wordsToLearn(page.content.profile, model, learnt);
    const teaches = needed.slice(0, WORDS_PER_PAGE).map(({ lemma }) => lemma);
    for (const lemma of teaches) learnt.add(lemma);
    steps.push({
      url: page.hit.url,
      title: page.hit.title,
      coverageNow: page.readability.coverage,
      coverage,
      teaches,
    });
    left = left.filter((other) => other !== page);
  }
  return { words, pages: read.length, steps };
}
