// An article as one learner gets it: the words that they are unlikely to know are marked and glossed.

import { setImmediate } from "node:timers/promises";
import { escapeAttribute, escapeText } from "entities";
import type { Gloss } from "@/lib/gloss/glossary";
import type { Markup, Word } from "@/lib/gloss/markup";
import type { GlossedText, Glosser } from "@/lib/learners/glosser";
import { wordInText } from "@/lib/text/occurrence";
import { type LearnerModel, shownProbability } from "@/lib/vocabulary/model";
import { isLikelyKnown } from "@/lib/vocabulary/prediction";

/** The browser asks for the glosses further down as the learner gets near them. */
const WORDS_GLOSSED_AHEAD = 250;

export type Article = {
  /** Sanitised. Each word's `data-word` is its place in the three lists below. */
  html: string;
  lemmas: string[];
  counts: number[];
  probabilities: number[];
  parts: number;
};

/** A text as one learner reads it. `chosen` holds the senses that they chose there, by lemma. */
export type ReaderText = { markup: Markup; text: GlossedText; chosen: Map<string, string>; glosser: Glosser };

/**
 * The glosses of these words, if the model has already read their sentences. If not, the text does not wait:
 * the model starts now, and is done by the time the browser asks.
 */
async function readyGlosses({ markup, text, chosen, glosser }: ReaderText, words: Word[]): Promise<Gloss[]> {
  const asked = words.map((word) => ({
    ...wordInText(markup.text, markup.words, word),
    sense: chosen.get(word.lemma),
  }));
  return Promise.race([glosser.glosses(asked, text), setImmediate([])]);
}

export async function articleFor(reading: ReaderText, model: LearnerModel): Promise<Article> {
  const { markup } = reading;
  const { text, words, counts } = markup;
  const lemmas = [...new Set([...counts.keys(), ...words.map(({ lemma }) => lemma)])];
  const places = new Map(lemmas.map((lemma, place) => [lemma, place]));
  const probabilities = lemmas.map((lemma) => shownProbability(model, lemma));
  const isNew = ({ lemma }: Word): boolean =>
    !isLikelyKnown(probabilities[places.get(lemma) as number] as number);
  const opening = words.slice(0, WORDS_GLOSSED_AHEAD).filter(isNew);
  const glosses = new Map((await readyGlosses(reading, opening)).map((gloss, at) => [opening[at], gloss]));
  const written = words.map((word) => {
    const found = glosses.get(word);
    let marks = isNew(word) ? ` data-new${word.inLink ? "" : ' role="button"'}` : "";
    if (word.isRest) marks += " data-rest";
    if (found)
      marks += ` data-gloss="${escapeAttribute(found.gloss ?? "")}"${found.inDoubt ? " data-doubt" : ""}`;
    return `${word.before}<span data-word="${places.get(word.lemma)}"${marks}>${escapeText(text.slice(word.start, word.end))}</span>`;
  });
  return {
    html: written.join("") + markup.after,
    lemmas,
    counts: lemmas.map((lemma) => counts.get(lemma) ?? 0),
    probabilities,
    parts: markup.parts,
  };
}
