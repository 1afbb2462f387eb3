// Meanings for one learner: in their language, and in words that they know.

import type { Entry, Glossary } from "@/lib/gloss/glossary";
import type { Occurrence } from "@/lib/text/occurrence";
import { probabilityKnown } from "@/lib/vocabulary/model";
import type { Learner } from "./learners";

export type Glosser = {
  language: string;
  gloss(word: Occurrence): string | null;
  entry(word: Occurrence): Entry | null;
};

export function glosserFor(glossary: Glossary, { model, preferences, locale }: Learner): Glosser {
  const wanted = preferences.glossLanguage ?? preferences.firstLanguage ?? locale ?? "en";
  const language = wanted !== "en" && glossary.languages().includes(wanted) ? wanted : "en";
  const knows = (lemma: string): number => probabilityKnown(model, lemma);
  return {
    language,
    gloss: (word) => glossary.gloss({ ...word, language, knows }),
    entry: (word) => glossary.entry({ ...word, language, knows }),
  };
}
