import type { Occurrence } from "@/lib/text/occurrence";
import type { Token } from "@/lib/vocabulary/tokens";
import type { DictionaryProblem } from "./dictionaries";
import type { Knows } from "./english";
import { pronunciationOf } from "./pronunciation";
import { rankSenses } from "./senses";
import { findTerms } from "./terms";
import { openWordings, type Worded } from "./wording";
import { isName, isOffensive, type PartOfSpeech, type Sense, sensesOf, synsetOf } from "./wordnet";

/** `start` and `end` place the word in `sentence`. For a word on its own, the sentence is the word. */
export type GlossRequest = Occurrence & { language: string; knows: Knows };

/** `sense` is the likeliest sense's key, and `language` that of the gloss as given. */
export type Gloss = { lemma: string; sense: string | null; gloss: string | null; language: string };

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
  glosses(requests: GlossRequest[]): Promise<Gloss[]>;
  entry(request: GlossRequest): Entry | null;
  findTerms(text: string, tokens: readonly Token[]): Token[];
  englishTermsFor(query: string, language: string): string[];
};

/** Longer than any word or term in the dictionaries. */
const LONGEST_LEMMA = 80;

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
  const wording = openWordings(dictionaryFolder);

  function glossOf(request: GlossRequest, senses: Sense[]): Worded | null {
    // A sense that can only be explained by the word itself gives way to the next.
    for (const sense of [...senses, undefined]) {
      const worded = wording.gloss({ ...request, sense });
      if (worded) return worded;
    }
    return null;
  }

  function glossFor(request: GlossRequest): Gloss {
    const { lemma } = request;
    const senses = lemma.length > LONGEST_LEMMA ? [] : rankSenses(request);
    const worded = lemma.length > LONGEST_LEMMA ? null : glossOf(request, senses);
    return {
      lemma,
      sense: senses[0]?.key ?? null,
      gloss: worded?.text ?? null,
      language: worded?.language ?? "en",
    };
  }

  return {
    languages: wording.languages,
    problems: wording.problems,
    gloss: (request) => glossFor(request).gloss,
    glosses: async (requests) => requests.map(glossFor),
    entry(request): Entry | null {
      const { lemma } = request;
      if (lemma.length > LONGEST_LEMMA) return null;
      const senses = rankSenses(request);
      const gloss = glossOf(request, senses)?.text ?? null;
      const translations = wording.translations({ ...request, sense: senses[0] });
      if (!gloss && senses.length + translations.length === 0) return null;
      const headword = senses[0]?.word ?? lemma;
      const pronunciation = pronunciationOf(headword, senses[0]?.partOfSpeech);
      return { lemma, headword, gloss, pronunciation, parts: partsOf(lemma, senses), translations };
    },
    findTerms,
    englishTermsFor: wording.englishTermsFor,
  };
}
