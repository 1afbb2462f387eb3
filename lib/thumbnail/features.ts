import { tagWords, type WordClass } from "@/lib/text/word-classes";

/** In the order that the forest takes them. The first thirteen are Table 1 of Maeda and Yamamoto. */
export const PROMPT_FEATURES = [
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
  // With the thirteen alone, the chosen prompt is no better than the title.
  "page_prompt_sim",
  "page_sim_over_title",
] as const;

const QUESTION_WORD = /\b(what|which|who|whom|whose|when|where|why|how)\b/i;
const COUNTED: WordClass[] = ["adjective", "noun", "name", "verb"];
const MIDDLING_CONCRETENESS = 3;

/** The cosines between the prompt, the title and the page, and the LexRank of the window that the prompt sums up. */
export type Context = { toTitle: number; toPage: number; titleToPage: number; lexRank: number };

export function featuresOf(prompt: string, { toTitle, toPage, titleToPage, lexRank }: Context): number[] {
  const words = tagWords(prompt);
  const counts = COUNTED.map((wanted) => words.filter(({ wordClass }) => wordClass === wanted).length);
  const rated = words.flatMap(({ concreteness }) => concreteness ?? []);
  return [
    Number(QUESTION_WORD.test(prompt)),
    words.length,
    toTitle,
    lexRank,
    ...counts,
    ...counts.map((count) => count / Math.max(words.length, 1)),
    rated.length > 0 ? rated.reduce((sum, value) => sum + value, 0) / rated.length : MIDDLING_CONCRETENESS,
    toPage,
    toPage - titleToPage,
  ];
}
