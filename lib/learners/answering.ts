// What a learner says about words, from clicks, the placement test and the JSON API.
import { z } from "zod";
import { slicesOf } from "@/lib/give-way";
import { checked, shortText } from "@/lib/input";
import type { Transaction } from "@/lib/store/database";
import { MAX_URL_LENGTH, webUrl } from "@/lib/url";
import type { Answer } from "@/lib/vocabulary/answers";
import { modelFromAnswers } from "@/lib/vocabulary/learning";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { probabilityKnown, vocabularySize } from "@/lib/vocabulary/model";
import { nextPlacementWord, PLACEMENT_LENGTH, placementOutcome } from "@/lib/vocabulary/placement";
import { type CardColumns, scheduled } from "./cards";
import type { Learner, Learners } from "./learners";
import { languageCode } from "./preferences";
import { MAX_SENTENCE } from "./statuses";

const MAX_WORDS = 20_000;
const MAX_WORD_CHARACTERS = 100;

export const word = shortText(MAX_WORD_CHARACTERS);
export const lemma = word.transform(lemmaOf).refine(Boolean, "must be a word");
export const sentence = shortText(MAX_SENTENCE);
/** A WordNet sense key, such as `crust%1:17:00::`. */
export const senseKey = shortText(200);
export const optionalSense = senseKey.nullish().transform((key) => key || null);
/** Anything but a web address is dropped, as it may later be shown as a link. */
export const sourceUrl = z
  .string()
  .transform((url) => (url.length <= MAX_URL_LENGTH && webUrl(url)?.href) || "");

const typedAnswers = z.array(z.object({ word, known: z.boolean() })).max(MAX_WORDS);
const click = z.object({
  lemma,
  known: z.boolean().nullable(),
  sentence,
  url: sourceUrl,
  sense: optionalSense,
});
const placement = z.object({ seed: z.string().max(100), answers: typedAnswers.max(PLACEMENT_LENGTH) });

/** `known: null` takes the answer back. */
export type Click = z.input<typeof click>;
export type PlacementStep = { word: string; of: number } | { size: number; overClaimed: boolean };
export type Prediction = {
  vocabularySize: number;
  words: { word: string; lemma: string; probability: number }[];
};

/** Each method checks what it is given, which comes straight from a request. */
export type Answering = {
  click(learner: Learner, given: unknown): Promise<void>;
  /** Returns how many answers were stored. */
  answer(learner: Learner, given: unknown): Promise<number>;
  /** The next word of the test. After the last, the answers are stored and the size is given. */
  place(learner: Learner, given: unknown): Promise<PlacementStep>;
  /** Stores nothing. */
  predict(given: unknown): Prediction;
};

/** A word that is known leaves the review. Its card is only paused, so that taking the answer back loses no progress. */
const cardAfter = (known: Answer["known"], card: string): Partial<CardColumns> =>
  known ? { dueAt: null } : scheduled(card);

async function followInReview(
  tx: Transaction,
  learnerId: string,
  answers: Omit<Answer, "source">[],
): Promise<void> {
  const latest = new Map(answers.map(({ lemma, known }) => [lemma, known]));
  for (const lemmas of slicesOf(latest.keys())) {
    const where = { learnerId, lemma: { in: lemmas }, card: { not: null } };
    for (const { lemma, card } of await tx.savedWord.findMany({ where })) {
      const data = cardAfter(latest.get(lemma) ?? null, card as string);
      await tx.savedWord.update({ where: { learnerId_lemma: { learnerId, lemma } }, data });
    }
  }
}

export function createAnswering(learners: Learners): Answering {
  return {
    async click({ id: learnerId, preferences }, given) {
      const { lemma, known, sentence, url, sense } = checked(click, given);
      const source = { sentence, url: preferences.keepHistory ? url : "", sense };
      await learners.record(
        learnerId,
        [{ lemma, known, source: "click" }],
        async (tx) => {
          const where = { learnerId_lemma: { learnerId, lemma } };
          const saved = await tx.savedWord.findUnique({ where, select: { card: true, sentence: true } });
          const data = {
            ...(saved?.card && cardAfter(known, saved.card)),
            // The first sentence in which the word was met is the one that is kept.
            ...(sentence && !saved?.sentence && source),
          };
          if (Object.keys(data).length === 0) return;
          await tx.savedWord.upsert({ where, create: { learnerId, lemma, ...data }, update: data });
        },
        source,
      );
    },
    async answer({ id }, given) {
      const schema = z.object({
        answers: z.array(z.object({ word: lemma, known: z.boolean() })).max(MAX_WORDS),
      });
      const answers = checked(schema, given).answers;
      await learners.record(
        id,
        answers.map(({ word, known }): Answer => ({ lemma: word, known, source: "asked" })),
        (tx) =>
          followInReview(
            tx,
            id,
            answers.map(({ word, known }) => ({ lemma: word, known })),
          ),
      );
      return answers.length;
    },
    async place({ id, preferences, log }, given) {
      const { seed, answers } = checked(placement, given);
      const { pickedSize, ...settings } = learners.settingsOf(preferences);
      const next = nextPlacementWord(answers, seed, settings);
      if (next !== null) return { word: next, of: PLACEMENT_LENGTH };
      const outcome = placementOutcome(answers, settings);
      // A test replaces what is older than it, and a clock may have been wrong.
      const at = new Date(log.reduce((time, row) => Math.max(time, row.at.getTime() + 1), Date.now()));
      await learners.record(
        id,
        outcome.answers.map((answer) => ({ ...answer, at })),
      );
      await learners.setPreferences(id, () => ({ pickedSize: null, placementSeen: true }));
      return {
        size: vocabularySize((await learners.load(id)).model).estimate,
        overClaimed: outcome.overClaimed,
      };
    },
    predict(given) {
      const schema = z.object({
        answers: typedAnswers.default([]),
        words: z.array(word).max(MAX_WORDS).default([]),
        firstLanguage: languageCode.nullish(),
      });
      const { answers, words, firstLanguage } = checked(schema, given);
      const model = modelFromAnswers(answers, firstLanguage ?? undefined, learners.adjustments());
      return {
        vocabularySize: vocabularySize(model).estimate,
        words: words.map((word) => {
          const lemma = lemmaOf(word);
          return { word, lemma, probability: probabilityKnown(model, lemma) };
        }),
      };
    },
  };
}
