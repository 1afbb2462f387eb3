import { readRows } from "../lexicon/sources";

/** CEFR-SP's sentences come tokenised. This writes them as a page would. */
export function gradedSentences(...files: string[]): { text: string; level: number }[] {
  return files.flatMap((file) =>
    readRows(`readability/cefr-sp/${file}`).map(([sentence = "", a, b]) => ({
      text: sentence.replace(/ (?=n't|'(s|d|m|ll|re|ve)\b|[.,;:!?)])/g, "").replace(/\( /g, "("),
      level: (Number(a) + Number(b)) / 2,
    })),
  );
}
