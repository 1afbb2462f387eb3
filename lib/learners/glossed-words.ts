import type { Glosser } from "@/lib/reader/glosses";
import { alone } from "@/lib/reader/glosses";
import { withTerms } from "@/lib/reader/markup";
import type { Occurrence } from "@/lib/reader/place";
import type { ExportedWord } from "@/lib/vocabulary/lists/write";
import { tokenize } from "@/lib/vocabulary/tokens";
import type { ListedWord } from "./words";

const WORDS_PER_TURN = 500;

/** Finds a kept word in its kept sentence. */
export function occurrenceOf({ lemma, sentence }: Pick<ListedWord, "lemma" | "sentence">): Occurrence {
  const tokens = tokenize(sentence);
  const token = (lemma.includes(" ") ? withTerms(sentence, tokens) : tokens).find(
    (found) => found.lemma === lemma,
  );
  return token ? { ...token, sentence } : alone(lemma);
}

export async function withGlosses(
  words: ListedWord[],
  glosser: Glosser,
): Promise<(ListedWord & ExportedWord)[]> {
  const glossed = [];
  for (const word of words) {
    glossed.push({ ...word, gloss: glosser.gloss(occurrenceOf(word)) });
    // A long list must not hold up other readers.
    if (glossed.length % WORDS_PER_TURN === 0) await new Promise(setImmediate);
  }
  return glossed;
}
