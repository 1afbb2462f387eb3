// Meanings for one learner: in their language, and in words that they know.

import type { Entry, Gloss, Glossary } from "@/lib/gloss/glossary";
import type { Occurrence } from "@/lib/text/occurrence";
import { probabilityKnown } from "@/lib/vocabulary/model";
import type { Learner } from "./learners";

export type Glosser = {
  language: string;
  /** A batch at once. `subject` is the title or the opening of the text that the words are in. */
  glosses(words: Occurrence[], text?: { subject?: string }): Promise<Gloss[]>;
  gloss(word: Occurrence): string | null;
  entry(word: Occurrence): Entry | null;
};

export function glosserFor(glossary: Glossary, { model, preferences, locale }: Learner): Glosser {
  const wanted = preferences.glossLanguage ?? preferences.firstLanguage ?? locale ?? "en";
  const language = wanted !== "en" && glossary.languages().includes(wanted) ? wanted : "en";
  const knows = (lemma: string): number => probabilityKnown(model, lemma);
  return {
    language,
    glosses: (words) => glossary.glosses(words.map((word) => ({ ...word, language, knows }))),
    gloss: (word) => glossary.gloss({ ...word, language, knows }),
    entry: (word) => glossary.entry({ ...word, language, knows }),
  };
}
