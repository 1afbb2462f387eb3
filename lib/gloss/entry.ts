// A word's full entry: all its senses, the likeliest first.
import { pronunciationOf } from "./pronunciation";
import type { Worded } from "./wording";
import { isName, isOffensive, type PartOfSpeech, type Sense, sensesOf, synsetOf } from "./wordnet";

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

/** Adds the lemma's senses that its ending ruled out. */
export function withOtherSenses(lemma: string, fitting: Sense[]): Sense[] {
  const others = sensesOf(lemma).filter((sense) => !isName(sense) && !isOffensive(sense.synset));
  return (fitting.length > 0 ? [...fitting, ...others] : []).filter(
    (sense, at, all) => all.findIndex(({ synset }) => synset === sense.synset) === at,
  );
}

export function describeSenses(
  lemma: string,
  senses: Sense[],
  wordingOf: (sense: Sense) => Worded | null,
): Pick<Entry, "headword" | "pronunciation" | "parts"> {
  const headword = senses[0]?.word ?? lemma;
  const parts = [...new Set(senses.map((sense) => sense.partOfSpeech))].map((partOfSpeech) => ({
    partOfSpeech,
    senses: senses
      .filter((sense) => sense.partOfSpeech === partOfSpeech)
      .map((sense) => {
        const { key, word, synset } = sense;
        const { definition, words, examples } = synsetOf(synset);
        return {
          key,
          gloss: wordingOf(sense),
          definition,
          synonyms: words.filter((other) => other.toLowerCase() !== word),
          // A synset's examples are shared between its words.
          examples: examples.filter((example) => example.toLowerCase().includes(word.replace(/[ey]$/, ""))),
        };
      }),
  }));
  return { headword, pronunciation: pronunciationOf(headword, senses[0]?.partOfSpeech), parts };
}
