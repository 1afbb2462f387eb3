// The browser imports this file, so it must not import anything from Node.
import type { Feature } from "./lexicon";

/** Logits per standard deviation of a feature. They are starting points, which each learner's answers move. */
export type Advantages = Partial<Record<Feature, number>>;

/** Words made from easy words, words of books and schools, and words that travel are easier for everybody. */
const ANY_LANGUAGE: Advantages = {
  baseFrequency: 0.3,
  writtenFrequency: 0.1,
  japaneseCore: 0.15,
  japaneseLoan: 0.2,
};

const ROMANCE: Advantages = { romanceCognate: 0.5, japaneseLoan: 0.1 };
const GERMANIC: Advantages = { germanCognate: 0.35, romanceCognate: 0.1, japaneseLoan: 0.1 };
/** These share the learned words of Europe, for which German and the Romance languages stand in. */
const SLAVIC: Advantages = { germanCognate: 0.2, romanceCognate: 0.1 };

const BY_LANGUAGE = new Map<string, Advantages>([
  ["ja", { japaneseLoan: 0.4, japaneseCore: 0.25, writtenFrequency: 0.25, cefr: -0.1 }],
  // Korean has borrowed much the same words as Japanese.
  ["ko", { japaneseLoan: 0.3, japaneseCore: 0.2 }],
  ["de", { ...GERMANIC, germanCognate: 0.45, inGerman: 0.1 }],
  ["es", { ...ROMANCE, inSpanish: 0.1 }],
  ["fr", { ...ROMANCE, inFrench: 0.15 }],
  ...["ca", "it", "pt", "ro"].map((code) => [code, ROMANCE] as const),
  ...["da", "nl", "no", "sv"].map((code) => [code, GERMANIC] as const),
  ...["cs", "pl", "ru", "uk"].map((code) => [code, SLAVIC] as const),
]);

/** The first languages that change predictions, as ISO 639-1 codes. Any other is accepted and changes nothing. */
export const FIRST_LANGUAGES: readonly string[] = [...BY_LANGUAGE.keys()];

/** Takes a tag such as "ja" or "pt-BR". */
export function advantagesOf(firstLanguage: string | undefined): Advantages {
  return { ...ANY_LANGUAGE, ...BY_LANGUAGE.get(firstLanguage?.toLowerCase().split(/[-_]/)[0] ?? "") };
}
