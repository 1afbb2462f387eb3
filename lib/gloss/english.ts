// The short English gloss of a sense: the one written for learners, or else the best that this learner can read
// of its synonyms, its base word and its definition.
import { once } from "@/lib/once";
import { difficultyOf } from "@/lib/vocabulary/item";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { BASE_MERIT, fromBaseWord } from "./family";
import { isContentWord, wordsIn } from "./function-words";
import { memo } from "./memo";
import { isVague, LONGEST_GLOSS, type Shortening, shorten } from "./shorten";
import { isOffensive, linksOf, type Sense, sensesIn, sensesOf, shareOf, synsetOf } from "./wordnet";
import { lentMeanings, ownMeanings, textsIn } from "./written";

/** The probability that the learner knows a lemma. */
export type Knows = (lemma: string) => number;

/** `alone`: one word, with no others to help the learner guess it. */
type Candidate = Shortening & { lemmas: string[]; alone: boolean };

/** What a gloss loses for each word that the learner does not know, by how many words it has to lean on. */
const LOSS_IF_UNKNOWN = [0, 0.85, 0.55, 0.42];
/** So high that a written gloss gives way only when the learner knows almost none of it. */
const WRITTEN_MERIT = 4;
const LENT_MERIT = 1.6;
const NAME_MERIT = 0.97;
/** From the nearest broader kind to the furthest. */
const KIND_MERITS = [0.3, 0.27, 0.24, 0.21] as const;
/** Animals, food and plants: there "kind of bird" says a lot. */
const CONCRETE_CATEGORIES = new Set([5, 13, 20]);

/** A synset's words. One that usually means something else would mislead: "plant" is a poor gloss for "factory". */
function namesOf(synset: string | undefined, merit: number, frame = ""): Shortening[] {
  return (synset ? synsetOf(synset).words : [])
    .filter((word) => /^[a-z][a-z-]+( [a-z-]+)?$/.test(word) && !isVague(word))
    .filter((word) => !sensesOf(word).some((sense) => sense.rank === 1 && isOffensive(sense.synset)))
    .flatMap((word) => {
      const usual = shareOf(word, (sense) => sense.synset === synset);
      // Knowing "short", "order" and "work" is not knowing "in short order" or "works".
      const plain = /[ -]/.test(word) || lemmaOf(word) !== word ? 0.6 : 1;
      // A compound that nobody was seen to use is a rarer name, not an explanation: "sea wolf" for "orca".
      if (
        !frame &&
        word.includes(" ") &&
        synset?.startsWith("n") &&
        !sensesOf(word).some(({ count }) => count > 0)
      )
        return [];
      // Where no use was counted, WordNet's order is no evidence: its first "seahorse" is a walrus.
      const isUsual = usual === 1 || (usual > 0.5 && sensesOf(word).some(({ count }) => count > 1));
      return isUsual ? { text: frame + word, merit: merit * plain } : [];
    });
}

function kindsOf({ synset, category }: Sense): Shortening[] {
  if (!CONCRETE_CATEGORIES.has(category)) return [];
  let above: string | undefined = synset;
  return KIND_MERITS.flatMap((merit) => {
    above = above && linksOf(above, "broader")[0];
    const isConcrete = above && sensesIn(above)[0]?.category === category;
    return isConcrete ? namesOf(above, merit, "kind of ") : [];
  });
}

/** Where glosses come from, each with the most merit that one of them can have. Most words never need the later ones. */
const SOURCES: [most: number, phrasesOf: (sense: Sense) => Shortening[]][] = [
  [
    WRITTEN_MERIT,
    (sense) => textsIn(ownMeanings(sense), "en").map((text) => ({ text, merit: WRITTEN_MERIT })),
  ],
  [
    LENT_MERIT,
    (sense) =>
      textsIn(lentMeanings(sense), "en").map((text, at) => ({ text, merit: LENT_MERIT * 0.9 ** at })),
  ],
  [1, ({ synset, partOfSpeech }) => shorten(synsetOf(synset).definition, partOfSpeech)],
  [NAME_MERIT, ({ synset }) => namesOf(synset, NAME_MERIT)],
  [BASE_MERIT, fromBaseWord],
  [KIND_MERITS[0], kindsOf],
];

const lettersOf = (text: string): string => text.replace(/[^a-z]/g, "");

function usable(phrases: Shortening[], sense: Sense): Candidate[] {
  if (phrases.length === 0) return [];
  const own = lemmaOf(sense.word);
  const isItself = (word: string): boolean => word === sense.word || lemmaOf(word) === own;
  const parts = own.split(" ");
  const isRarer = ({ text, merit }: Shortening): boolean =>
    merit < WRITTEN_MERIT && !text.includes(" ") && difficultyOf(lemmaOf(text)) > difficultyOf(own);
  return (
    phrases
      .filter((phrase) => !isRarer(phrase))
      .filter(({ text }) => text.length <= LONGEST_GLOSS)
      // A written gloss may hold a word that only looks like its own: "left" for "leave".
      .filter(({ text, merit }) => merit === WRITTEN_MERIT || !wordsIn(text).some(isItself))
      .filter(({ text }) => !text.includes(sense.word) || !sense.word.includes(" "))
      .filter(({ text }) => lettersOf(lemmaOf(text)) !== lettersOf(own))
      .map(({ text, merit }) => {
        const words = wordsIn(text).filter(isContentWord);
        // A learner who asks about "acquiescence" is rarely helped by "acquiesce".
        const alone = /^[a-z-]+$/.test(text);
        const sameFamily =
          alone && text.length > 4 && sense.word.startsWith(text.slice(0, Math.max(5, text.length - 2)));
        return {
          text,
          merit: sameFamily ? merit * 0.45 : merit,
          lemmas: words.map((word) => lemmaOf(word)),
          alone: alone || /^(kind of |(to do with|being|in an?) (an? |the )?[a-z-]+( way)?$)/.test(text),
        };
      })
      // "kind of energy" says nothing new about "activation energy".
      .filter(
        ({ lemmas, merit }) =>
          merit === WRITTEN_MERIT ||
          lemmas.length === 0 ||
          lemmas.some((lemma) => lemma !== "kind" && !parts.includes(lemma)),
      )
      .sort((a, b) => b.merit - a.merit)
  );
}

const sourcesOf = memo(6000, (_, sense: Sense) =>
  SOURCES.map(([most, phrasesOf]) => ({ most, candidates: once(() => usable(phrasesOf(sense), sense)) })),
);

export function englishGloss(sense: Sense, knows: Knows): string | null {
  let best: string | null = null;
  let bestScore = 0;
  for (const { most, candidates } of sourcesOf(sense.key, sense)) {
    if (most <= bestScore) break;
    for (const { text, merit, lemmas, alone } of candidates()) {
      if (merit <= bestScore) break;
      // One unknown word, or "kind of" or "to do with" one, explains nothing.
      if (alone && merit < WRITTEN_MERIT && lemmas.some((lemma) => knows(lemma) < 0.5)) continue;
      const loss = LOSS_IF_UNKNOWN[lemmas.length] ?? 0.38;
      const score = lemmas.reduce((worth, lemma) => worth * (1 - loss * (1 - knows(lemma))), merit);
      if (score > bestScore) [best, bestScore] = [text, score];
    }
  }
  return best;
}
