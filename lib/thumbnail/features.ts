import { tagWords, type WordClass } from "./word-classes";

/** Table 1 of Maeda and Yamamoto, in the order that the forest takes them. */
export const FEATURES = [
  "interrogative_words",
  "word_length",
  "title_prompt_sim",
  "LexRank",
  "adjective_count",
  "noun_count",
  "proper_noun_count",
  "verb_count",
  "proportion_adjective",
  "proportion_noun",
  "proportion_proper_noun",
  "proportion_verb",
  "concreteness",
] as const;

const QUESTION_WORD = /\b(what|which|who|whom|whose|when|where|why|how)\b/i;
const COUNTED: WordClass[] = ["adjective", "noun", "name", "verb"];
const MIDDLING_CONCRETENESS = 3;

/** `lexRank` is that of the window which the prompt sums up. */
export function featuresOf(prompt: string, titleSimilarity: number, lexRank: number): number[] {
  const words = tagWords(prompt);
  const counts = COUNTED.map((wanted) => words.filter(({ wordClass }) => wordClass === wanted).length);
  const rated = words.flatMap(({ concreteness }) => concreteness ?? []);
  return [
    Number(QUESTION_WORD.test(prompt)),
    words.length,
    titleSimilarity,
    lexRank,
    ...counts,
    ...counts.map((count) => count / Math.max(words.length, 1)),
    rated.length > 0 ? rated.reduce((sum, value) => sum + value, 0) / rated.length : MIDDLING_CONCRETENESS,
  ];
}
