// How well a sense fits its sentence: the words that the sentence shares with the sense and with its
// relatives in WordNet (the extended Lesk method).
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { isContentWord, wordsIn } from "./function-words";
import { memo } from "./memo";
import type { Place } from "./part-of-speech";
import { linksOf, priorOf, sensesOf, synsetOf } from "./wordnet";

/** Weights of word stems. */
type Profile = ReadonlyMap<string, number>;

const CONTEXT_CHARACTERS = 160;
const RELATIVES = 10;
const RELATIVE_WEIGHT = 0.5;
const ASSOCIATION_WEIGHT = 0.25;

/** Crude, but alike for "prison" and "prisoners", and cheap enough for every word of every definition. */
const stemOf = (word: string): string =>
  word.replace(/(?<=\w{3})(?:ies|ing|e[sd]|(?<!s)s|e|y)$/, "").slice(0, 6);

const stemsIn = (text: string): string[] => wordsIn(text).filter(isContentWord).map(stemOf);

const stemsOfSynset = memo(10_000, (id): string[] => {
  const { words, definition } = synsetOf(id);
  return stemsIn(`${words.join(" ")} ${definition}`);
});

const profileOfSynset = memo(6000, (id): Profile => {
  const profile = new Map<string, number>();
  for (const relative of [...linksOf(id, "related"), ...linksOf(id, "narrower")].slice(0, RELATIVES)) {
    for (const stem of stemsOfSynset(relative)) profile.set(stem, RELATIVE_WEIGHT);
  }
  for (const stem of [...stemsOfSynset(id), ...stemsIn(synsetOf(id).examples.join(" "))])
    profile.set(stem, 1);
  return profile;
});

/** Near 1 for a rare word, which tells more about the subject than a common one. */
const rarityOf = memo(10_000, (lemma): number => {
  const uses = sensesOf(lemma).reduce((sum, sense) => sum + sense.count, 0);
  return 1 / (1 + Math.sqrt(uses / 150));
});

/** A word of the sentence, and the words that define its usual sense. */
const cluesOf = memo(10_000, (word): [string, number][] => {
  const lemma = lemmaOf(word);
  const rarity = rarityOf(lemma);
  const clues = new Map<string, number>();
  const senses = sensesOf(lemma);
  const all = senses.reduce((sum, sense) => sum + priorOf(sense), 0);
  for (const sense of senses.slice(0, 2).reverse()) {
    const weight = ASSOCIATION_WEIGHT * rarity * Math.sqrt(priorOf(sense) / all);
    if (priorOf(sense) / all > 0.2) for (const stem of stemsOfSynset(sense.synset)) clues.set(stem, weight);
  }
  clues.delete(stemOf(word));
  return [...clues.set(stemOf(lemma), rarity)];
});

/** A function that says how much the sentence speaks for a synset: 0 when they share nothing. */
export function contextFit({ sentence, start, end }: Place): (synset: string) => number {
  const own = stemsIn(sentence.slice(start, end));
  const around = `${sentence.slice(Math.max(0, start - CONTEXT_CHARACTERS), start)} ${sentence.slice(end, end + CONTEXT_CHARACTERS)}`;
  const clues = new Map<string, number>();
  for (const word of wordsIn(around).filter(isContentWord)) {
    for (const [stem, weight] of cluesOf(word)) clues.set(stem, Math.min(1, (clues.get(stem) ?? 0) + weight));
  }
  for (const stem of own) clues.delete(stem);
  return (synset) => {
    const profile = profileOfSynset(synset);
    let shared = 0;
    for (const [stem, weight] of profile) shared += weight * (clues.get(stem) ?? 0);
    // A long profile shares more by chance.
    return shared / (0.5 + profile.size / 100) ** 0.5;
  };
}
