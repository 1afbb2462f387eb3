// Opens pages and a learner's own texts in the reader.

import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import type { Markup } from "@/lib/gloss/markup";
import { checked } from "@/lib/input";
import type { GlossedText, Glosser } from "@/lib/learners/glosser";
import { glosserFor } from "@/lib/learners/glosser";
import type { Learner } from "@/lib/learners/learners";
import { type ReaderOptions, readerOptionsSchema } from "@/lib/learners/preferences";
import { modelFor } from "@/lib/learners/preview";
import { createSenseStore } from "@/lib/learners/senses";
import { documentIdOf, type Target } from "@/lib/learners/target";
import type { Omission } from "@/lib/page/omissions";
import { Refusal } from "@/lib/refusal";
import { subjectOf } from "@/lib/text/occurrence";
import { shownProbability } from "@/lib/vocabulary/model";
import { type Article, articleFor, type ReaderText } from "./article";
import { createContentOf } from "./content";
import { type ContentsOf, createContentsOf } from "./contents";
import { type KeyWord, keyLemmasOf, keyWordsOf } from "./key-words";
import { createMarkupOf } from "./markups";
import { createMeanings, type Meanings } from "./meanings";
import { createPictures, type Pictures } from "./pictures";
import { textRequest } from "./requests";
import { createShelf, type Shelf } from "./shelf";
import { createTranslator, type SentenceTranslator, type Translating } from "./translator";

export type { Entry, Gloss, WordToGloss } from "@/lib/gloss/glossary";
export type { GlossedText } from "@/lib/learners/glosser";
export type { Omission } from "@/lib/page/omissions";
export type { Occurrence } from "@/lib/text/occurrence";
export type { WordAtPoint } from "./meanings";
export type { Translated } from "./translator";
export type { KeyWord, ReaderOptions, Translating };

/** `place` is how far the learner got: the part less one, plus the share of that part. */
export type Opened = Article & {
  title: string;
  part: number;
  place: number;
  glossLanguage: string;
  keyLemmas: string[];
  options: ReaderOptions;
  translating: Translating;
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
  ): Promise<(Opened & { omissions: Omission[]; hasContents: boolean }) | { problem: Problem }>;
  /** The words to learn before reading. */
  keyWords(learner: Learner, given: unknown): Promise<KeyWord[]>;
  setOptions(learner: Learner, given: Partial<ReaderOptions>): Promise<void>;
  /** A part of a text, for a feature that works from its words. */
  reading(
    target: Target,
    part: number,
    learner: Learner,
  ): Promise<(ReaderText & { title: string }) | Problem>;
  /** Meanings in the learner's language, and in words that they know. */
  glosser(learner: Learner): Glosser;
  glossLanguages(): string[];
  probabilities(learner: Learner, lemmas: string[]): number[];
  translator: SentenceTranslator;
  contents: ContentsOf;
  meanings: Meanings;
  shelf: Shelf;
};

export function createReader(parts: Parts): Reader {
  const { db, learners, analyser, glossary } = parts;
  const senses = createSenseStore(db, learners);
  const translator = createTranslator(parts);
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
      const found = await markupOf(target, askedPart ?? lastPart, learner, vocabulary);
      if (typeof found === "string") return { problem: found };
      const part = Math.min(askedPart ?? lastPart, found.parts);
      const reading = await readerText(target, found, learner);
      const model = modelFor(learner, vocabulary);
      return {
        ...(await articleFor(reading, model)),
        keyLemmas: keyLemmasOf(reading, model),
        options: readerOptionsSchema.parse(learner.preferences),
        translating: translator.offerFor(learner),
        title: found.title,
        omissions: found.omissions,
        hasContents: found.hasContents,
        part,
        place: visit && part === lastPart ? visit.place : part - 1,
        glossLanguage: reading.glosser.language,
        text: reading.text,
        chosen: [...reading.chosen],
      };
    },
    async keyWords(learner, given) {
      const { target, part } = checked(textRequest, given);
      const found = await markupOf(target, part, learner);
      if (typeof found === "string") throw new Refusal(found, (t) => t.problems[found]);
      return keyWordsOf(await readerText(target, found, learner), learner.model);
    },
    setOptions({ id }, given) {
      const named = Object.entries(checked(readerOptionsSchema, given)).filter(([name]) => name in given);
      return learners.setPreferences(id, () => Object.fromEntries(named));
    },
    translator,
    async reading(target, part, learner) {
      const found = await markupOf(target, part, learner);
      return typeof found === "string"
        ? found
        : { ...(await readerText(target, found, learner)), title: found.title };
    },
    glosser: (learner) => glosserFor(glossary, learner),
    glossLanguages: glossary.languages,
    probabilities: ({ model }, lemmas) => lemmas.map((lemma) => shownProbability(model, lemma)),
    ...createPictures(parts, contentOf),
    contents: createContentsOf(parts, contentOf),
    meanings: createMeanings(parts, senses),
    shelf: createShelf(db, learners, analyser),
  };
}
