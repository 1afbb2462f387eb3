// Opens pages and a learner's own texts in the reader.

import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import type { Markup } from "@/lib/gloss/markup";
import type { GlossedText, Glosser } from "@/lib/learners/glosser";
import { glosserFor } from "@/lib/learners/glosser";
import type { Learner } from "@/lib/learners/learners";
import { modelFor } from "@/lib/learners/preview";
import { createSenseStore } from "@/lib/learners/senses";
import { documentIdOf, type Target } from "@/lib/learners/target";
import type { Omission } from "@/lib/page/omissions";
import { Refusal } from "@/lib/refusal";
import { subjectOf } from "@/lib/text/occurrence";
import { shownProbability } from "@/lib/vocabulary/model";
import { type Article, articleFor, type ReaderText, type Suggestion, suggestionsFor } from "./article";
import { createContentOf } from "./content";
import { createMarkupOf } from "./markups";
import { createMeanings, type Meanings } from "./meanings";
import { createPictures, type Pictures } from "./pictures";
import { createShelf, type Shelf } from "./shelf";

export type { Entry, Gloss, WordToGloss } from "@/lib/gloss/glossary";
export type { GlossedText } from "@/lib/learners/glosser";
export type { Omission } from "@/lib/page/omissions";
export type { Occurrence } from "@/lib/text/occurrence";

/** `place` is how far the learner got: the part less one, plus the share of that part. */
export type Opened = Article & {
  title: string;
  part: number;
  place: number;
  glossLanguage: string;
  /** The browser sends these two back when it asks for glosses. `chosen` holds lemmas and their sense keys. */
  text: GlossedText;
  chosen: [string, string][];
};

export type Reader = Pictures & {
  /** With `vocabulary`, the text is marked for a typical learner of that size. */
  open(
    target: Target,
    part: number | undefined,
    learner: Learner,
    vocabulary?: number,
  ): Promise<(Opened & { omissions: Omission[] }) | { problem: Problem }>;
  /** The words to learn before reading. */
  suggest(target: Target, part: number, learner: Learner): Promise<Suggestion[]>;
  /** Meanings in the learner's language, and in words that they know. */
  glosser(learner: Learner): Glosser;
  glossLanguages(): string[];
  probabilities(learner: Learner, lemmas: string[]): number[];
  meanings: Meanings;
  shelf: Shelf;
};

export function createReader(parts: Parts): Reader {
  const { db, learners, analyser, glossary } = parts;
  const senses = createSenseStore(db, learners);
  const contentOf = createContentOf(parts);
  const markupOf = createMarkupOf(parts, contentOf);

  async function readerText(
    target: Target,
    markup: Markup & { title: string },
    learner: Learner,
  ): Promise<ReaderText> {
    return {
      markup,
      text: { subject: subjectOf(markup.title, markup.text), isPrivate: documentIdOf(target) !== null },
      chosen: await senses.chosenOn(learner, target),
      glosser: glosserFor(glossary, learner),
    };
  }

  return {
    async open(target, askedPart, learner, vocabulary) {
      glossary.warm();
      const visit = await db.visit.findUnique({
        where: { learnerId_target: { learnerId: learner.id, target } },
      });
      const lastPart = Math.floor(visit?.place ?? 0) + 1;
      const found = await markupOf(target, askedPart ?? lastPart, learner);
      if (typeof found === "string") return { problem: found };
      const part = Math.min(askedPart ?? lastPart, found.parts);
      const reading = await readerText(target, found, learner);
      return {
        ...(await articleFor(reading, modelFor(learner, vocabulary))),
        title: found.title,
        omissions: found.omissions,
        part,
        place: visit && part === lastPart ? visit.place : part - 1,
        glossLanguage: reading.glosser.language,
        text: reading.text,
        chosen: [...reading.chosen],
      };
    },
    async suggest(target, part, learner) {
      const found = await markupOf(target, part, learner);
      if (typeof found === "string") throw new Refusal(found, (t) => t.problems[found]);
      return suggestionsFor(await readerText(target, found, learner), learner.model);
    },
    glosser: (learner) => glosserFor(glossary, learner),
    glossLanguages: glossary.languages,
    probabilities: ({ model }, lemmas) => lemmas.map((lemma) => shownProbability(model, lemma)),
    ...createPictures(parts),
    meanings: createMeanings(parts, senses),
    shelf: createShelf(db, learners, analyser),
  };
}
