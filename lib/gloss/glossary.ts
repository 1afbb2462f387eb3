import { once } from "@/lib/once";
import { inflectionStems } from "@/lib/text/morphology";
import type { Occurrence } from "@/lib/text/occurrence";
import type { Token } from "@/lib/vocabulary/tokens";
import { derivedGloss } from "./derivations";
import { type DictionaryProblem, openDictionaries } from "./dictionaries";
import { englishGloss, type Knows } from "./english";
import { FUNCTION_WORDS } from "./function-words";
import { englishTermsFor } from "./japanese-queries";
import { pronunciationOf } from "./pronunciation";
import { rankSenses } from "./senses";
import { findTerms } from "./terms";
import { shortTranslation, type Translation } from "./translations";
import { isName, isOffensive, type PartOfSpeech, type Sense, sensesOf, shareAs, synsetOf } from "./wordnet";

/** `start` and `end` place the word in `sentence`. For a word on its own, the sentence is the word. */
export type GlossRequest = Occurrence & { language: string; knows: Knows };

type EntrySense = { definition: string; synonyms: string[]; examples: string[] };

export type Entry = {
  lemma: string;
  /** The form to show: "baking soda" for the lemma "bake soda". */
  headword: string;
  gloss: string | null;
  /** IPA without slashes. */
  pronunciation: string | null;
  /** The part of speech and the sense that fit the sentence come first. Empty for a word outside WordNet. */
  parts: { partOfSpeech: PartOfSpeech; senses: EntrySense[] }[];
  /** In the language asked for, the fitting one first. */
  translations: string[];
};

export type Glossary = {
  languages(): string[];
  /** Files in the dictionary folder that could not be used. */
  problems(): DictionaryProblem[];
  gloss(request: GlossRequest): string | null;
  entry(request: GlossRequest): Entry | null;
  findTerms(text: string, tokens: readonly Token[]): Token[];
  englishTermsFor(japanese: string): string[];
};

/** Longer than any word or term in the dictionaries. */
const LONGEST_LEMMA = 80;

function inEnglish({ lemma, knows }: GlossRequest, senses: Sense[]): string | null {
  // A sense that can only be explained by the word itself gives way to the next.
  for (const sense of senses) {
    const gloss = englishGloss(sense, knows);
    if (gloss) return gloss;
  }
  return FUNCTION_WORDS.get(lemma) ?? derivedGloss(lemma, knows);
}

function partsOf(lemma: string, fitting: Sense[]): Entry["parts"] {
  const others = sensesOf(lemma).filter(
    (sense) =>
      !isName(sense) && !isOffensive(sense.synset) && fitting.every(({ synset }) => synset !== sense.synset),
  );
  const senses = fitting.length > 0 ? [...fitting, ...others] : [];
  return [...new Set(senses.map((sense) => sense.partOfSpeech))].map((partOfSpeech) => ({
    partOfSpeech,
    senses: senses
      .filter((sense) => sense.partOfSpeech === partOfSpeech)
      .map(({ word, synset }) => {
        const { definition, words, examples } = synsetOf(synset);
        // A synset's examples are shared between its words.
        const own = examples.filter((example) => example.toLowerCase().includes(word.replace(/[ey]$/, "")));
        return { definition, synonyms: words.filter((other) => other.toLowerCase() !== word), examples: own };
      }),
  }));
}

/** Opens nothing until it is used. The folder, which need not exist, holds FreeDict files. */
export function openGlossary(dictionaryFolder: string): Glossary {
  const dictionaries = once(() => openDictionaries(dictionaryFolder));

  function translationsOf({ lemma, language }: GlossRequest, [sense]: Sense[]): Translation[] {
    const translate = language === "en" ? undefined : dictionaries().translators.get(language);
    if (!translate) return [];
    // A participle that is not listed, such as "embedded", borrows its verb's translation.
    const verbs = /(ed|ing)$/.test(lemma)
      ? inflectionStems(lemma)
          .map(({ stem }) => stem)
          .filter((stem) => shareAs(stem, "verb") > 0.5)
      : [];
    for (const word of [sense?.word ?? lemma, lemma, ...verbs]) {
      const translations = translate(word, sense);
      if (translations.length > 0) return translations;
    }
    return [];
  }

  function glossOf(request: GlossRequest, senses: Sense[]): string | null {
    const [translation] = translationsOf(request, senses);
    return (translation && shortTranslation(translation, request.lemma)) ?? inEnglish(request, senses);
  }

  return {
    languages: () => ["en", ...dictionaries().translators.keys()],
    problems: () => dictionaries().problems,
    gloss: (request) => (request.lemma.length > LONGEST_LEMMA ? null : glossOf(request, rankSenses(request))),
    entry(request): Entry | null {
      const { lemma } = request;
      if (lemma.length > LONGEST_LEMMA) return null;
      const senses = rankSenses(request);
      const gloss = glossOf(request, senses);
      const translations = [...new Set(translationsOf(request, senses).map(({ text }) => text))];
      if (!gloss && senses.length + translations.length === 0) return null;
      const headword = senses[0]?.word ?? lemma;
      const pronunciation = pronunciationOf(headword, senses[0]?.partOfSpeech);
      return { lemma, headword, gloss, pronunciation, parts: partsOf(lemma, senses), translations };
    },
    findTerms,
    englishTermsFor,
  };
}
