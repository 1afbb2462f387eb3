// Puts a sense into words, in English or in a learner's language. Which sense it is has been decided before.
import { once } from "@/lib/once";
import { inflectionStems } from "@/lib/text/morphology";
import { derivedGloss } from "./derivations";
import { type DictionaryProblem, openDictionaries } from "./dictionaries";
import { englishGloss, type Knows } from "./english";
import { FUNCTION_WORDS } from "./function-words";
import { englishTermsFor } from "./japanese-queries";
import { shortTranslation, type Translation } from "./translations";
import { type Sense, shareAs } from "./wordnet";

/** A word that WordNet lacks has no sense. */
export type WordingRequest = { lemma: string; sense: Sense | undefined; language: string; knows: Knows };

/** `language` is that of the text: "en" where there is no translation. */
export type Worded = { text: string; language: string };

export type Wordings = {
  languages(): string[];
  /** Files in the dictionary folder that could not be used. */
  problems(): DictionaryProblem[];
  gloss(request: WordingRequest): Worded | null;
  /** All the translations of the sense, best first. */
  translations(request: WordingRequest): string[];
  /** English terms for a query in another language, best first. None for English. `language` is the learner's. */
  englishTermsFor(query: string, language: string): string[];
};

/** Opens nothing until it is used. The folder, which need not exist, holds FreeDict files. */
export function openWordings(dictionaryFolder: string): Wordings {
  const dictionaries = once(() => openDictionaries(dictionaryFolder));

  function translationsOf({ lemma, sense, language }: WordingRequest): Translation[] {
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

  return {
    languages: () => ["en", ...dictionaries().translators.keys()],
    problems: () => dictionaries().problems,
    gloss(request) {
      const { lemma, sense, language, knows } = request;
      const [translation] = translationsOf(request);
      const translated = translation && shortTranslation(translation, lemma);
      if (translated) return { text: translated, language };
      const text =
        (sense && englishGloss(sense, knows)) ?? FUNCTION_WORDS.get(lemma) ?? derivedGloss(lemma, knows);
      return text ? { text, language: "en" } : null;
    },
    translations: (request) => [...new Set(translationsOf(request).map(({ text }) => text))],
    englishTermsFor,
  };
}
