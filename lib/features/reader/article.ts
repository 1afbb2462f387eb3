// An article as one learner gets it: the words that they are unlikely to know are marked and glossed.

import { escapeAttribute, escapeText } from "entities";
import type { Markup } from "@/lib/gloss/markup";
import type { Glosser } from "@/lib/learners/glosser";
import { bareWord, type Occurrence, occurrenceIn } from "@/lib/text/occurrence";
import { type LearnerModel, shownProbability } from "@/lib/vocabulary/model";
import { isLikelyKnown } from "@/lib/vocabulary/prediction";
import { type WordsToLearn, wordsToLearn } from "@/lib/vocabulary/readability";

/** The browser asks for the glosses further down as the learner gets near them. */
const WORDS_GLOSSED_AHEAD = 250;
const MAX_SUGGESTED = 300;

export type Suggestion = Occurrence & { count: number; gloss: string | null };

/** How many words, at the fewest, lift this learner's coverage to 98%. */
export type Preparation = { words: number; before: number; after: number };

export type Article = {
  /** Sanitised. Each word's `data-word` is its place in the three lists below. */
  html: string;
  lemmas: string[];
  counts: number[];
  probabilities: number[];
  preparation: Preparation;
  parts: number;
};

function neededFor({ counts }: Markup, model: LearnerModel): WordsToLearn {
  const words = [...counts.values()].reduce((a, b) => a + b, 0);
  return wordsToLearn({ lemmas: Object.fromEntries(counts), words }, model);
}

/** The most useful of those words, each in its first sentence. */
export function suggestionsFor(markup: Markup, model: LearnerModel, glosser: Glosser): Suggestion[] {
  const { text, words } = markup;
  const firsts = new Map(words.toReversed().map((word) => [word.lemma, word]));
  return neededFor(markup, model)
    .words.slice(0, MAX_SUGGESTED)
    .map(({ lemma, count }) => {
      // A word that only occurs inside a term is shown with that term.
      const word = firsts.get(lemma) ?? words.find((term) => term.lemma.split(" ").includes(lemma));
      const occurrence = word ? occurrenceIn(text, { ...word, lemma }) : bareWord(lemma);
      return {
        ...occurrence,
        count,
        gloss: glosser.gloss(word && firsts.has(lemma) ? occurrence : bareWord(lemma)),
      };
    });
}

export function articleFor(markup: Markup, model: LearnerModel, glosser: Glosser): Article {
  const { text, words, counts } = markup;
  const lemmas = [...new Set([...counts.keys(), ...words.map(({ lemma }) => lemma)])];
  const places = new Map(lemmas.map((lemma, place) => [lemma, place]));
  const probabilities = lemmas.map((lemma) => shownProbability(model, lemma));
  const needed = neededFor(markup, model);
  const written = words.map((word, index) => {
    const place = places.get(word.lemma) as number;
    let marks = "";
    if (!isLikelyKnown(probabilities[place] as number)) {
      marks = ` data-new${word.inLink ? "" : ' role="button"'}`;
      if (index < WORDS_GLOSSED_AHEAD) {
        marks += ` data-gloss="${escapeAttribute(glosser.gloss(occurrenceIn(text, word)) ?? "")}"`;
      }
    }
    return `${word.before}<span data-word="${place}"${marks}>${escapeText(text.slice(word.start, word.end))}</span>`;
  });
  return {
    html: written.join("") + markup.after,
    lemmas,
    counts: lemmas.map((lemma) => counts.get(lemma) ?? 0),
    probabilities,
    preparation: { words: needed.words.length, before: needed.coverageBefore, after: needed.coverageAfter },
    parts: markup.parts,
  };
}
