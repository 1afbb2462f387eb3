// Puts a sense into words, in English or in a learner's language. Which sense it is has been decided before.
import { once } from "@/lib/once";
import { inflectionStems } from "@/lib/text/morphology";
import { builtInTranslations } from "./built-in";
import { derivedGloss } from "./derivations";
import { type DictionaryProblem, openDictionaries } from "./dictionaries";
import { englishGloss, type Knows } from "./english";
import { FUNCTION_WORDS } from "./function-words";
import { BUILT_IN_LANGUAGES, languageOfTag } from "./languages";
import { englishTermsFor } from "./queries/english-terms";
import { shortTranslation, type Translation } from "./translations";
import { type Sense, shareAs } from "./wordnet";
import { isNew, meaningsWithoutSense, type NewMeaning, textsIn } from "./written";

/** A word that WordNet lacks has no sense. `language` may be a tag such as pt-BR. */
export type WordingRequest<Meant = Sense> = {
  lemma: string;
  sense: Meant | undefined;
  language: string;
  knows: Knows;
};

/** `language` is that of the text: "en" where there is no translation. */
export type Worded = { text: string; language: string };

export type Wordings = {
  languages(): string[];
  /** Files in the dictionary folder that could not be used. */
  problems(): DictionaryProblem[];
  gloss(request: WordingRequest<Sense | NewMeaning>): Worded | null;
  /** All the translations of the sense, best first. */
  translations(request: WordingRequest<Sense | NewMeaning>): string[];
  /** English terms for a query in another language, best first. `language` is the learner's. */
  englishTermsFor(query: string, language: string): string[];
};

const MOST_BUILT_IN = 4;

function inEnglish({ lemma, sense, knows }: WordingRequest): string | null {
  if (sense) return englishGloss(sense, knows) ?? FUNCTION_WORDS.get(lemma) ?? null;
  return (
    FUNCTION_WORDS.get(lemma) ?? textsIn(meaningsWithoutSense(lemma), "en")[0] ?? derivedGloss(lemma, knows)
  );
}

function asWritten(meaning: NewMeaning, language: string): Worded | null {
  const [text] = textsIn([meaning], language);
  return text ? { text, language } : null;
}

/** Opens nothing until it is used. The folder, which need not exist, holds FreeDict files. */
export function openWordings(dictionaryFolder: string): Wordings {
  const dictionaries = once(() => openDictionaries(dictionaryFolder));

  function fromFreeDict({ lemma, sense }: WordingRequest, language: string): Translation[] {
    const translate = dictionaries().translators.get(language);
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

  function translated(request: WordingRequest, language: string): string | undefined {
    const [builtIn] = builtInTranslations(request.lemma, request.sense, language);
    // Chinese also writes "DNA", but that explains nothing.
    if (builtIn) return builtIn === request.lemma.toUpperCase() ? undefined : builtIn;
    const [translation] = fromFreeDict(request, language);
    return translation && shortTranslation(translation, request.lemma);
  }

  return {
    languages: () => [...new Set(["en", ...BUILT_IN_LANGUAGES, ...dictionaries().translators.keys()])],
    problems: () => dictionaries().problems,
    gloss({ sense, ...rest }) {
      const language = languageOfTag(rest.language);
      if (sense && isNew(sense)) return asWritten(sense, language) ?? asWritten(sense, "en");
      const request = { ...rest, sense };
      const translation = language !== "en" && translated(request, language);
      if (translation) return { text: translation, language };
      const text = inEnglish(request);
      return text ? { text, language: "en" } : null;
    },
    translations({ sense, ...rest }) {
      const language = languageOfTag(rest.language);
      if (language === "en") return [];
      if (sense && isNew(sense)) return textsIn([sense], language);
      const request = { ...rest, sense };
      const builtIn = [...new Set(builtInTranslations(request.lemma, request.sense, language))];
      const added = fromFreeDict(request, language).map(({ text }) => text);
      return [...new Set([...builtIn.slice(0, MOST_BUILT_IN), ...added])];
    },
    englishTermsFor,
  };
}
