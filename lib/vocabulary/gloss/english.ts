// The short English gloss of a sense: of its synonyms and shortened definitions, the best that this reader can read.
import { lemmaOf } from "../lemma";
import { isContentWord, wordsIn } from "./function-words";
import { memo } from "./memo";
import { isVague, LONGEST_GLOSS, type Phrase, shorten } from "./shorten";
import { isOffensive, linksOf, type Sense, sensesOf, shareOf, synsetOf } from "./wordnet";

/** The probability that the reader knows a lemma. */
export type Knows = (lemma: string) => number;

type Candidate = Phrase & { lemmas: string[] };

/** What a gloss is still worth for each word in it that the reader does not know. */
const WORTH_IF_UNKNOWN = 0.3;

/** A synset's words. One that usually means something else would mislead: "plant" is a poor gloss for "factory". */
function namesOf(synset: string, merit: number, frame = ""): Phrase[] {
  return synsetOf(synset)
    .words.filter((word) => /^[a-z][a-z -]{2,}$/.test(word) && !isVague(word))
    .slice(0, 6)
    .map((word) => {
      const usual = shareOf(word, (sense) => sense.synset === synset);
      // The parts of "in short order" are known, but not the idiom.
      const plain = /[ -]/.test(word) ? 0.7 : 1;
      const everRude = sensesOf(word).some((sense) => sense.rank === 1 && isOffensive(sense.synset));
      return { text: frame + word, merit: everRude ? 0.01 : merit * plain * Math.min(1, 0.35 + usual) };
    });
}

function phrasesOf({ synset, partOfSpeech }: Sense): Phrase[] {
  const { definition } = synsetOf(synset);
  const phrases = [...namesOf(synset, 0.97), ...shorten(definition, partOfSpeech)];
  const add = (ids: string[], merit: number, frame?: string): void => {
    for (const id of ids.slice(0, 1)) phrases.push(...namesOf(id, merit, frame));
  };
  const broader = linksOf(synset, "broader");
  if (partOfSpeech === "noun") {
    add(broader, 0.58, "kind of ");
    add(
      broader.flatMap((id) => linksOf(id, "broader")),
      0.36,
      "kind of ",
    );
  }
  if (partOfSpeech === "verb") add(broader, 0.6);
  if (partOfSpeech === "adjective") {
    const opposite = linksOf(synset, "opposite");
    // Only the head of a cluster has an opposite; the others point to their head as "similar".
    if (opposite.length > 0) add(opposite, 0.6, "not ");
    else add(linksOf(synset, "similar"), 0.68);
  }
  if (partOfSpeech === "adverb") {
    for (const base of linksOf(synset, "base").slice(0, 1)) {
      const adjectives = [
        ...namesOf(base, 0.7),
        ...linksOf(base, "similar")
          .slice(0, 1)
          .flatMap((id) => namesOf(id, 0.5)),
      ];
      phrases.push(
        ...adjectives.map(({ text, merit }) => ({
          text: `in ${/^[aeio]/.test(text) ? "an" : "a"} ${text} way`,
          merit,
        })),
      );
    }
  }
  return [...phrases, { text: clipped(definition), merit: 0.1 }];
}

/** The last resort, for a definition with no natural place to stop. */
function clipped(definition: string): string {
  const text = definition.replace(/^\([^)]*\) */, "").replace(/^(an?|the) /, "");
  if (text.length <= LONGEST_GLOSS) return text;
  return `${text.slice(0, LONGEST_GLOSS).replace(/\W*\s\S*$/, "")}…`;
}

const lettersOf = (text: string): string => text.replace(/[^a-z]/g, "");

const candidatesOf = memo(6000, (_, sense: Sense): Candidate[] => {
  const own = lemmaOf(sense.word);
  const isItself = (word: string): boolean => word === sense.word || lemmaOf(word) === own;
  return phrasesOf(sense)
    .filter(({ text }) => text.length <= LONGEST_GLOSS && !wordsIn(text).some(isItself))
    .filter(({ text }) => !text.includes(sense.word) || !sense.word.includes(" "))
    .filter(({ text }) => lettersOf(text) !== lettersOf(sense.word))
    .map(({ text, merit }) => {
      const words = wordsIn(text).filter(isContentWord);
      // A reader who asks about "acquiescence" is rarely helped by "acquiesce".
      const sameFamily = words.some(
        (word) => word.length > 4 && sense.word.startsWith(word.slice(0, Math.max(5, word.length - 2))),
      );
      return { text, merit: sameFamily ? merit * 0.75 : merit, lemmas: words.map((word) => lemmaOf(word)) };
    })
    .sort((a, b) => b.merit - a.merit);
});

export function englishGloss(sense: Sense, knows: Knows): string | null {
  let best: string | null = null;
  let bestScore = 0;
  for (const { text, merit, lemmas } of candidatesOf(`${sense.word}|${sense.synset}`, sense)) {
    if (merit <= bestScore) break;
    const score = lemmas.reduce(
      (worth, lemma) => worth * (WORTH_IF_UNKNOWN + (1 - WORTH_IF_UNKNOWN) * knows(lemma)),
      merit,
    );
    if (score > bestScore) [best, bestScore] = [text, score];
  }
  return best;
}
