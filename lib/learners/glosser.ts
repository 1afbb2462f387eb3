// Meanings for one learner: in their language, and in words that they know.

import type { Entry } from "@/lib/gloss/entry";
import type { Gloss, Glossary, WordToGloss } from "@/lib/gloss/glossary";
import { languageOfTag } from "@/lib/gloss/languages";
import { probabilityKnown } from "@/lib/vocabulary/model";
import type { Learner } from "./learners";

/** The text that words are in. `subject` is its title or opening. A private one is read for this learner alone. */
export type GlossedText = { subject?: string; isPrivate?: boolean };

type Word = WordToGloss & { inList?: boolean };

export type Glosser = {
  language: string;
  /** These two have the model read each sentence, unless it already has. */
  glosses(words: Word[], text?: GlossedText): Promise<Gloss[]>;
  entryInText(word: Word, text?: GlossedText): Promise<Entry | null>;
  /** These two never run the model. They are for a word on its own, or one whose sense is settled. */
  gloss(word: Word): string | null;
  entry(word: Word): Entry | null;
  readAhead(stretch: string, text: GlossedText): void;
};

export function glosserFor(glossary: Glossary, { id, model, preferences, locale }: Learner): Glosser {
  const wanted = languageOfTag(preferences.glossLanguage ?? preferences.firstLanguage ?? locale ?? "en");
  const language = wanted !== "en" && glossary.languages().includes(wanted) ? wanted : "en";
  const knows = (lemma: string): number => probabilityKnown(model, lemma);
  const request = (word: Word) => ({ ...word, language, knows });
  const around = ({ subject, isPrivate }: GlossedText = {}) => ({
    subject,
    owner: isPrivate ? id : undefined,
  });
  return {
    language,
    glosses: (words, text) => glossary.glosses(words.map(request), around(text)),
    entryInText: (word, text) => glossary.entryInText(request(word), around(text)),
    gloss: (word) => glossary.gloss(request(word)),
    entry: (word) => glossary.entry(request(word)),
    readAhead: (stretch, text) => glossary.readAhead(stretch, around(text)),
  };
}
