import { once } from "@/lib/once";
import { inflectionStems } from "./morphology";
import { linesStartingWith } from "./sorted-lines";
import { isStopWord } from "./stop-words";
import { wordsOf, wordTableFile } from "./words";

export type WordClass = "noun" | "name" | "verb" | "adjective" | "other";

/** `concreteness` runs from 1 (an idea) to 5 (a thing to touch). Names and numbers have none. */
export type TaggedWord = { wordClass: WordClass; concreteness: number | null };

const AUXILIARY =
  /^(am|is|are|was|were|be|been|being|has|have|had|do|does|did|can|could|may|might|must|will|would)$/;
const BEFORE_NOUN = /^(a|an|the|of|in|for|its|their|his|her|our|your)$/;
const BEFORE_VERB =
  /^(i|we|you|they|he|she|it|who|can|cannot|could|may|might|must|shall|should|will|would)$|(n['’]t|['’](ll|d))$/;
const FUNCTION_WORD_CONCRETENESS = 1.5;

/** An entry is a word's concreteness, then the classes it can have, the commonest first. */
const table = once(() => wordTableFile("prompt-forest", "words.tsv.gz"));

/** Searched as text: as a map, it would take 16 MB in each process. */
const read = (form: string): string[] =>
  linesStartingWith(table(), `${form}\t`)[0]
    ?.slice(form.length + 1)
    .split(" ") ?? [];

function entryOf(word: string): { concreteness: number; classes: WordClass[] } | null {
  // "cells" can be only what "cell" can be as a noun or a verb, and "used" only what "use" can be as a verb.
  const stems = inflectionStems(word).filter(({ stem, of }) => read(stem).includes(of));
  const own = read(word);
  const [concreteness, ...classes] = own.length > 0 ? own : read(stems[0]?.stem ?? "");
  if (!concreteness) return null;
  const inflected = stems.map(({ of }) => of);
  return {
    concreteness: Number(concreteness),
    classes: (own.length > 0
      ? [...classes, ...inflected]
      : classes.filter((one) => inflected.includes(one as never))) as WordClass[],
  };
}

/** What a lower-case word can be, the commonest first. Empty for a word that WordNet lacks. */
export const classesOf = (word: string): WordClass[] => entryOf(word)?.classes ?? [];

/** Whether a lower-case word is a subject or an auxiliary, so that a word after it is a verb if it can be. */
export const isBeforeVerb = (word: string): boolean => BEFORE_VERB.test(word);

/** Each word gets its commonest class in WordNet, unless the word before it asks for another that it has. */
export function tagWords(text: string): TaggedWord[] {
  const words = wordsOf(text);
  // In a title with capitals throughout, a capital makes no name.
  const capitalsCount = words.some((word) => /^\p{Ll}/u.test(word) && !isStopWord(word));
  return words.map((written, at): TaggedWord => {
    const word = written.toLowerCase();
    const before = words[at - 1]?.toLowerCase() ?? "";
    if (isStopWord(word)) {
      return { wordClass: AUXILIARY.test(word) ? "verb" : "other", concreteness: FUNCTION_WORD_CONCRETENESS };
    }
    if (!/^\p{L}/u.test(word)) return { wordClass: "other", concreteness: null };
    const entry = entryOf(word);
    const isName = written !== word && (!entry || entry.classes[0] === "name" || (capitalsCount && at > 0));
    if (isName || !entry) return { wordClass: isName ? "name" : "noun", concreteness: null };
    const [commonest = "noun"] = entry.classes.filter((one) => one !== "name");
    const wantsNoun = commonest === "verb" && (at === 0 || BEFORE_NOUN.test(before));
    const wantsVerb =
      isBeforeVerb(before) ||
      /^(to|that|which)$/.test(before) ||
      (AUXILIARY.test(before) && /(ed|ing)$/.test(word));
    const wanted = wantsNoun ? "noun" : wantsVerb ? "verb" : commonest;
    return {
      wordClass: entry.classes.includes(wanted) ? wanted : commonest,
      concreteness: entry.concreteness,
    };
  });
}
