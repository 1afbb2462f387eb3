// Opens pages and a learner's own texts in the reader.

import type { Problem } from "@/lib/analysis/analysis";
import type { Parts } from "@/lib/features/parts";
import { checked } from "@/lib/input";
import type { GlossedText, Glosser } from "@/lib/learners/glosser";
import { glosserFor } from "@/lib/learners/glosser";
import type { Learner } from "@/lib/learners/learners";
import { type ReaderOptions, readerOptionsSchema } from "@/lib/learners/preferences";
import { learnerLike, modelFor } from "@/lib/learners/preview";
import { createSenseStore } from "@/lib/learners/senses";
import { linkKeyOf, urlOf } from "@/lib/learners/target";
import { Refusal } from "@/lib/refusal";
import { subjectOf } from "@/lib/text/occurrence";
import { shownProbability } from "@/lib/vocabulary/model";
import { type Article, articleFor, type ReaderText } from "./article";
import { createContentOf } from "./content";
import { type ContentsOf, createContentsOf } from "./contents";
import { type Handout, type HandoutStyle, handoutFor } from "./handout";
import { type KeyWord, keyLemmasOf, keyWordsOf } from "./key-words";
import { createMarkupOf, type TextView, type TitledMarkup } from "./markups";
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

type TextFacts = Pick<TitledMarkup, "title" | "omissions" | "hasContents" | "level" | "parts">;
type Reading = ReaderText & TextFacts;

export type Reader = Pictures & {
  /** With no part, it is the one where the learner stopped. */
  open(view: TextView, learner: Learner): Promise<(Opened & TextFacts) | { problem: Problem }>;
  handout(
    learner: Learner,
    view: TextView & { style: HandoutStyle; language: string },
  ): Promise<Handout & TextFacts>;
  /** The words to learn before reading. */
  keyWords(learner: Learner, given: unknown): Promise<KeyWord[]>;
  setOptions(learner: Learner, given: Partial<ReaderOptions>): Promise<void>;
  /** A part of a text, for a feature that works from its words. */
  reading(view: TextView, learner: Learner): Promise<Reading>;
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

  async function readingOf(view: TextView, learner: Learner): Promise<Reading | Problem> {
    const markup = await markupOf(view, learner);
    if (typeof markup === "string") return markup;
    const { title, omissions, hasContents, level, parts } = markup;
    return {
      ...{ markup, title, omissions, hasContents, level, parts },
      text: { subject: subjectOf(title, markup.text), isPrivate: !urlOf(view.target) },
      chosen: await senses.chosenOn(learner, view.target),
      glosser: glosserFor(glossary, learner),
    };
  }

  async function reading(view: TextView, learner: Learner): Promise<Reading> {
    const found = await readingOf(view, learner);
    if (typeof found !== "string") return found;
    throw new Refusal(found, (t) =>
      linkKeyOf(view.target) && found === "not-found" ? t.teaching.linkGone : t.problems[found],
    );
  }

  return {
    async open(view, learner) {
      glossary.warm();
      const visit = await db.visit.findUnique({
        where: { learnerId_target: { learnerId: learner.id, target: view.target } },
      });
      const lastPart = Math.floor(visit?.place ?? 0) + 1;
      const found = await readingOf({ ...view, part: view.part ?? lastPart }, learner);
      if (typeof found === "string") return { problem: found };
      const { markup, glosser, chosen, ...facts } = found;
      const part = Math.min(view.part ?? lastPart, found.parts);
      const model = modelFor(learner, view.vocabulary);
      return {
        ...facts,
        ...(await articleFor(found, model)),
        keyLemmas: keyLemmasOf(found, model),
        options: readerOptionsSchema.parse(learner.preferences),
        translating: translator.offerFor(learner),
        part,
        place: visit && part === lastPart ? visit.place : part - 1,
        glossLanguage: glosser.language,
        chosen: [...chosen],
      };
    },
    async handout(learner, { style, language, ...view }) {
      const pupil = learnerLike(learner, view.vocabulary, language);
      const found = await reading(view, pupil);
      const { markup, glosser, chosen, text, ...facts } = found;
      return { ...facts, ...(await handoutFor(found, pupil.model, style)) };
    },
    keyWords: async (learner, given) =>
      keyWordsOf(await reading(checked(textRequest, given), learner), learner.model),
    setOptions({ id }, given) {
      const named = Object.entries(checked(readerOptionsSchema, given)).filter(([name]) => name in given);
      return learners.setPreferences(id, () => Object.fromEntries(named));
    },
    translator,
    reading,
    glosser: (learner) => glosserFor(glossary, learner),
    glossLanguages: glossary.languages,
    probabilities: ({ model }, lemmas) => lemmas.map((lemma) => shownProbability(model, lemma)),
    ...createPictures(parts, contentOf),
    contents: createContentsOf(parts, contentOf),
    meanings: createMeanings(parts, senses),
    shelf: createShelf(db, learners, analyser),
  };
}
