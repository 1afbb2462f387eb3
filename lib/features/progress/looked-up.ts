// The words that a learner looked up in a text. Nothing stored ties an answer to a text, as that would be history,
// so they are told by when they were answered, or by the sentence that was kept with them.
import type { Gloss } from "@/lib/gloss/glossary";
import type { Word } from "@/lib/gloss/markup";
import { isLearning } from "@/lib/learners/cards";
import { mostUsefulFirst } from "@/lib/learners/review";
import { type Saved, savedWords } from "@/lib/learners/words";
import type { Database } from "@/lib/store/database";
import { type Occurrence, occurrenceIn } from "@/lib/text/occurrence";
import { probabilityKnown } from "@/lib/vocabulary/model";
import { isLikelyKnown } from "@/lib/vocabulary/prediction";
import { MOST_LOOKED_UP } from "./client";
import type { Sitting } from "./sitting";

/** Of one word, to find the sentence that was kept. */
const MOST_USES_COMPARED = 50;

type Met = Occurrence & { sense: string | null; isLearning: boolean };

/** `headword` is the form to show. `language` is the gloss's. `sense` is null when it is in doubt. */
export type LookedUp = Met & Pick<Gloss, "gloss" | "language"> & { headword: string };

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");

/** Each word in the sentence where it was looked up, or else in its first, the most useful first. */
export async function lookedUpIn(db: Database, sitting: Sitting): Promise<Met[]> {
  const { markup, learner, target, openedAt } = sitting;
  const { log, model, placesOf } = learner;
  const uses = new Map<string, Word[]>();
  for (const word of markup.words) {
    if (word.isRest || model.answers.get(word.lemma)) continue;
    if (!uses.get(word.lemma)?.push(word)) uses.set(word.lemma, [word]);
  }
  const isClickedHere = (lemma: string): boolean =>
    placesOf(lemma).some((place) => {
      const row = log[place];
      return row?.source === "click" && row.known === false && row.at.getTime() >= openedAt;
    });

  const consulted = new Map(
    sitting.consulted
      .flatMap((number) => markup.words[number] ?? [])
      .filter(({ lemma }) => !isLikelyKnown(probabilityKnown(model, lemma)))
      .map((word) => [word.lemma, word]),
  );

  let letters: string | undefined;
  function keptUse({ lemma, sentence }: Saved): Occurrence | undefined {
    const kept = lettersOf(sentence);
    letters ??= lettersOf(markup.text);
    if (!kept || !letters.includes(kept)) return undefined;
    for (const word of uses.get(lemma)?.slice(0, MOST_USES_COMPARED) ?? []) {
      const use = occurrenceIn(markup.text, word);
      if (lettersOf(use.sentence) === kept) return use;
    }
    return undefined;
  }

  const unknown = (await savedWords(db, learner.id, [...uses.keys()]))
    .filter((saved) => isLearning(saved) || model.answers.has(saved.lemma) || consulted.has(saved.lemma))
    .sort(mostUsefulFirst);
  const met: Met[] = [];
  for (const saved of unknown) {
    const kept = keptUse(saved);
    const opened = consulted.get(saved.lemma);
    if (!kept && !opened && saved.url !== target && !isClickedHere(saved.lemma)) continue;
    const use = kept ?? occurrenceIn(markup.text, opened ?? (uses.get(saved.lemma)?.[0] as Word));
    const sense = sitting.chosen.get(saved.lemma) ?? (kept ? saved.sense : null);
    if (met.push({ ...use, sense, isLearning: isLearning(saved) }) === MOST_LOOKED_UP) break;
  }
  return met;
}

export async function withMeanings({ glosser, text }: Sitting, words: Met[]): Promise<LookedUp[]> {
  const glosses = await glosser.glosses(
    words.map((word) => ({ ...word, inList: true })),
    text,
  );
  return words.map((word, at) => {
    const { gloss, language, sense, inDoubt } = glosses[at] as Gloss;
    const headword = glosser.entry({ ...word, sense })?.headword ?? word.lemma;
    return { ...word, headword, gloss, language, sense: inDoubt ? null : sense };
  });
}
