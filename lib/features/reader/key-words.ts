// The words that matter most to a text, of those that a learner is unlikely to know.
import type { Gloss } from "@/lib/gloss/glossary";
import { bareWord, type Occurrence, occurrenceIn } from "@/lib/text/occurrence";
import type { LearnerModel } from "@/lib/vocabulary/model";
import { mostUsefulUnknown } from "@/lib/vocabulary/readability";
import type { ReaderText } from "./article";

/** Ten are shown. The others take the place of those that the learner turns out to know. */
const MOST_KEY_WORDS = 20;

export type KeyWord = Occurrence & { count: number; gloss: string; sense: string | null };

/** Only words that have a meaning to show. It runs no model. */
export function keyLemmasOf({ markup, glosser }: ReaderText, model: LearnerModel): string[] {
  const lemmas: string[] = [];
  for (const lemma of mostUsefulUnknown(markup.counts, model))
    if (glosser.gloss(bareWord(lemma)) && lemmas.push(lemma) === MOST_KEY_WORDS) break;
  return lemmas;
}

/** Each in its first sentence, with the sense that it has there. */
export async function keyWordsOf(reading: ReaderText, model: LearnerModel): Promise<KeyWord[]> {
  const { markup, chosen, glosser } = reading;
  const { text, words, counts } = markup;
  const found = keyLemmasOf(reading, model).map((lemma) => {
    const alone = words.find((word) => word.lemma === lemma);
    // A word that only occurs inside a term is shown with that term.
    const word = alone ?? words.find((term) => term.lemma.split(" ").includes(lemma));
    const shown = word ? occurrenceIn(text, { ...word, lemma }) : bareWord(lemma);
    return { shown, asked: { ...(alone ? shown : bareWord(lemma)), sense: chosen.get(lemma), inList: true } };
  });
  const glosses = await glosser.glosses(
    found.map(({ asked }) => asked),
    reading.text,
  );
  return found.flatMap(({ shown }, at) => {
    const { gloss, sense, inDoubt } = glosses[at] as Gloss;
    if (!gloss) return [];
    const count = counts.get(shown.lemma) as number;
    return { ...shown, count, gloss: inDoubt ? `? ${gloss}` : gloss, sense: inDoubt ? null : sense };
  });
}
