// Kept words with their meanings, for My words, Review and the exports.
import { candidatesOf } from "@/lib/gloss/candidates";
import { type Gloss, needsModel, type WordToGloss } from "@/lib/gloss/glossary";
import { withTerms } from "@/lib/gloss/markup";
import { newMeaningsAmong } from "@/lib/gloss/new-meanings";
import type { Glosser } from "@/lib/learners/glosser";
import type { ListedWord } from "@/lib/learners/words";
import { bareWord } from "@/lib/text/occurrence";
import { tokenize } from "@/lib/vocabulary/tokens";
import type { ExportedWord } from "@/lib/word-lists/write";

/** `inSentence` is the word where it was met, with the sense that it was kept with. */
export type GlossedWord = ListedWord &
  ExportedWord & { inSentence: WordToGloss; inDoubt: boolean; hasOtherSenses: boolean };

/** A few seconds' work. In a longer list, the other words with no kept sense go by how common their senses are. */
const MOST_READ = 500;

function findInSentence({ lemma, sentence, sense }: ListedWord): WordToGloss {
  const tokens = tokenize(sentence);
  const token = (lemma.includes(" ") ? withTerms(sentence, tokens) : tokens).find(
    (found) => found.lemma === lemma,
  );
  return { ...(token ? { lemma, sentence, start: token.start, end: token.end } : bareWord(lemma)), sense };
}

/** Glosses one list, a slice at a time. */
export function listGlosser(glosser: Glosser): (words: ListedWord[]) => Promise<GlossedWord[]> {
  let read = 0;
  const withinMeans = (word: WordToGloss): WordToGloss =>
    needsModel(word) && read++ >= MOST_READ
      ? { ...bareWord(word.sentence.slice(word.start, word.end)), lemma: word.lemma }
      : word;

  return async (words) => {
    const found = words.map(findInSentence);
    const asked = found.map((word) => ({ ...withinMeans(word), inList: true }));
    const glosses = await glosser.glosses(asked, { isPrivate: true });
    return words.map((word, at) => {
      const [inSentence, { gloss, inDoubt }] = [found[at] as WordToGloss, glosses[at] as Gloss];
      const senses = candidatesOf(inSentence);
      const hasOtherSenses = senses.length + newMeaningsAmong(senses).length > 1;
      return { ...word, gloss, inSentence, inDoubt, hasOtherSenses };
    });
  };
}
