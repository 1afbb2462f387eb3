// Meanings for one reader: in their language, and in words that they know.
import type { Reader } from "@/lib/learners/learners";
import type { Entry, Glossary } from "@/lib/vocabulary/gloss/glossary";
import { probabilityKnown } from "@/lib/vocabulary/learner";
import type { Occurrence } from "./place";

export type Glosser = {
  language: string;
  gloss(word: Occurrence): string | null;
  entry(word: Occurrence): Entry | null;
};

export function glosserFor(glossary: Glossary, { learner, preferences, locale }: Reader): Glosser {
  const wanted = preferences.glossLanguage ?? preferences.firstLanguage ?? locale ?? "en";
  const language = wanted !== "en" && glossary.languages().includes(wanted) ? wanted : "en";
  const knows = (lemma: string): number => probabilityKnown(learner, lemma);
  return {
    language,
    gloss: (word) => glossary.gloss({ ...word, language, knows }),
    entry: (word) => glossary.entry({ ...word, language, knows }),
  };
}

/** A word with no sentence around it. */
export const alone = (lemma: string): Occurrence => ({ lemma, sentence: lemma, start: 0, end: lemma.length });
