// The tagged words that a beginner would ask about, as the reader would present them.
import { candidatesOf } from "@/lib/gloss/candidates";
import type { EncodeSentences } from "@/lib/gloss/clues";
import { loadSenseEncoder } from "@/lib/gloss/sense-encoder";
import type { Sense } from "@/lib/gloss/wordnet";
import { subjectOf, type WordInText, wordInText } from "@/lib/text/occurrence";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { tokenize } from "@/lib/vocabulary/tokens";
import { isHard, type TaggedDocument } from "./tagged";

/** `place` is the word in its sentence as the data set has it. */
export type TaggedWord = {
  word: WordInText;
  right: Sense[];
  place: { text: string; start: number; end: number };
};

/** Only those with several senses. */
export function hardWordsOf({ sentences }: TaggedDocument): { subject: string; words: TaggedWord[] } {
  const text = sentences.map((sentence) => sentence.text).join("\n");
  const tokens = tokenize(text);
  const words: TaggedWord[] = [];
  let offset = 0;
  for (const sentence of sentences) {
    for (const { start, end, senses } of sentence.tags) {
      const lemma = lemmaOf(sentence.text.slice(start, end));
      const word = wordInText(text, tokens, { lemma, start: offset + start, end: offset + end });
      if (isHard(lemma) && candidatesOf(word).length > 1)
        words.push({ word, right: senses, place: { text: sentence.text, start, end } });
    }
    offset += sentence.text.length + 1;
  }
  return { subject: subjectOf("", text), words };
}

/** Runs the encoder in this process. */
export async function localEncoder(): Promise<EncodeSentences> {
  const encode = await loadSenseEncoder();
  return (sentences) => Promise.all(sentences.map(encode));
}
