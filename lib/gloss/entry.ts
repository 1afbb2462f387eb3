// A word's full entry: all its senses, the likeliest first.
import { wordsIn } from "./function-words";
import { newMeaningsAmong } from "./new-meanings";
import { pronunciationOf } from "./pronunciation";
import type { Worded } from "./wording";
import { isName, isOffensive, type PartOfSpeech, type Sense, sensesOf, synsetOf } from "./wordnet";
import { isNew, type NewMeaning, textsIn } from "./written";

type EntrySense = {
  key: string;
  gloss: Worded | null;
  definition: string;
  synonyms: string[];
  examples: string[];
};

export type Entry = {
  lemma: string;
  /** The form to show: "baking soda" for the lemma "bake soda". */
  headword: string;
  gloss: Worded | null;
  /** The key of the sense that is meant, or in doubt of two or none. */
  meant: string[];
  /** IPA without slashes. */
  pronunciation: string | null;
  /** The part of speech and the sense that fit the sentence come first. Empty for a word outside WordNet. */
  parts: { partOfSpeech: PartOfSpeech; senses: EntrySense[] }[];
  /** Of the sense that is meant, in the language asked for. None in doubt. */
  translations: string[];
};

const PARTS_OF_SPEECH: Record<string, PartOfSpeech> = { n: "noun", v: "verb", a: "adjective", r: "adverb" };

const partOf = (sense: Sense | NewMeaning): PartOfSpeech =>
  isNew(sense) ? (PARTS_OF_SPEECH[sense.letter] as PartOfSpeech) : sense.partOfSpeech;

const idOf = (sense: Sense | NewMeaning): string => (isNew(sense) ? sense.key : sense.synset);

/** Adds the lemma's senses that its ending ruled out, and the new meanings that did not compete. */
export function withOtherSenses(lemma: string, fitting: (Sense | NewMeaning)[]): (Sense | NewMeaning)[] {
  const others = sensesOf(lemma).filter((sense) => !isName(sense) && !isOffensive(sense.synset));
  return (fitting.length > 0 ? [...fitting, ...newMeaningsAmong(fitting), ...others] : []).filter(
    (sense, at, all) => all.findIndex((other) => idOf(other) === idOf(sense)) === at,
  );
}

const isRude = (word: string): boolean =>
  sensesOf(word)
    .slice(0, 1)
    .some(({ synset }) => isOffensive(synset));

function detailsOf(sense: Sense | NewMeaning): Omit<EntrySense, "key" | "gloss"> {
  if (isNew(sense)) return { definition: textsIn([sense], "en").join(), synonyms: [], examples: [] };
  const { definition, words, examples } = synsetOf(sense.synset);
  return {
    definition,
    synonyms: words.filter((other) => other.toLowerCase() !== sense.word),
    // A synset's examples are shared between its words.
    examples: examples.filter(
      (example) =>
        example.toLowerCase().includes(sense.word.replace(/[ey]$/, "")) && !wordsIn(example).some(isRude),
    ),
  };
}

export function describeSenses(
  lemma: string,
  senses: (Sense | NewMeaning)[],
  wordingOf: (sense: Sense | NewMeaning) => Worded | null,
): Pick<Entry, "headword" | "pronunciation" | "parts"> {
  const headword = senses[0]?.word ?? lemma;
  const parts = [...new Set(senses.map(partOf))].map((partOfSpeech) => ({
    partOfSpeech,
    senses: senses
      .filter((sense) => partOf(sense) === partOfSpeech)
      .map((sense) => ({ key: sense.key, gloss: wordingOf(sense), ...detailsOf(sense) })),
  }));
  return { headword, pronunciation: pronunciationOf(headword, parts[0]?.partOfSpeech), parts };
}
