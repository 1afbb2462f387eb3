import { withTerms } from "@/lib/gloss/markup";
import type { Glosser } from "@/lib/learners/glosser";
import type { ListedWord } from "@/lib/learners/words";
import type { Occurrence } from "@/lib/text/occurrence";
import { bareWord } from "@/lib/text/occurrence";
import { tokenize } from "@/lib/vocabulary/tokens";
import type { ExportedWord } from "@/lib/word-lists/write";

export type GlossedWord = ListedWord & ExportedWord;

const WORDS_PER_TURN = 500;

/** Finds a kept word in its kept sentence. */
export function findInSentence({ lemma, sentence }: Pick<ListedWord, "lemma" | "sentence">): Occurrence {
  const tokens = tokenize(sentence);
  const token = (lemma.includes(" ") ? withTerms(sentence, tokens) : tokens).find(
    (found) => found.lemma === lemma,
  );
  return token ? { ...token, sentence } : bareWord(lemma);
}

export async function withGlosses(words: ListedWord[], glosser: Glosser): Promise<GlossedWord[]> {
  const glossed = [];
  for (const word of words) {
    glossed.push({ ...word, gloss: glosser.gloss(findInSentence(word)) });
    // A long list must not hold up other learners.
    if (glossed.length % WORDS_PER_TURN === 0) await new Promise(setImmediate);
  }
  return glossed;
}
