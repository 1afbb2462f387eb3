// An article as one reader gets it: the words that they are unlikely to know are marked and glossed.
import { escapeAttribute, escapeText } from "entities";
import { type Learner, probabilityKnown } from "@/lib/vocabulary/learner";
import { type WordsToLearn, wordsToLearn } from "@/lib/vocabulary/readability";
import { alone, type Glosser } from "./glosses";
import type { Markup } from "./markup";
import { type Occurrence, occurrenceIn } from "./place";
import { isLikelyKnown } from "./prediction";

/** The browser asks for the glosses further down as the reader gets near them. */
const WORDS_GLOSSED_AHEAD = 250;
const MAX_SUGGESTED = 300;

export type Suggestion = Occurrence & { count: number; gloss: string | null };

/** How many words, at the fewest, lift this reader's coverage to 98%. */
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

/** Only the reader's own answers are exactly 0 or 1. */
export function shownProbability(learner: Learner, lemma: string): number {
  const probability = probabilityKnown(learner, lemma);
  return learner.answers.has(lemma)
    ? probability
    : Math.min(9999, Math.max(1, Math.round(probability * 1e4))) / 1e4;
}

function neededFor({ counts }: Markup, learner: Learner): WordsToLearn {
  const words = [...counts.values()].reduce((a, b) => a + b, 0);
  return wordsToLearn({ lemmas: Object.fromEntries(counts), words }, learner);
}

/** The most useful of those words, each in its first sentence. */
export function suggestionsFor(markup: Markup, learner: Learner, glosser: Glosser): Suggestion[] {
  const { text, words } = markup;
  const firsts = new Map(words.toReversed().map((word) => [word.lemma, word]));
  return neededFor(markup, learner)
    .words.slice(0, MAX_SUGGESTED)
    .map(({ lemma, count }) => {
      // A word that only occurs inside a term is shown with that term.
      const word = firsts.get(lemma) ?? words.find((term) => term.lemma.split(" ").includes(lemma));
      const occurrence = word ? occurrenceIn(text, { ...word, lemma }) : alone(lemma);
      return {
        ...occurrence,
        count,
        gloss: glosser.gloss(word && firsts.has(lemma) ? occurrence : alone(lemma)),
      };
    });
}

export function articleFor(markup: Markup, learner: Learner, glosser: Glosser): Article {
  const { text, words, counts } = markup;
  const lemmas = [...new Set([...counts.keys(), ...words.map(({ lemma }) => lemma)])];
  const places = new Map(lemmas.map((lemma, place) => [lemma, place]));
  const probabilities = lemmas.map((lemma) => shownProbability(learner, lemma));
  const needed = neededFor(markup, learner);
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
