// The short English gloss of a sense: the one written for learners, or else the best that this learner can read
// of its synonyms and shortened definitions.
import { difficultyOf } from "@/lib/vocabulary/item";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { fromBaseWord } from "./family";
import { isContentWord, wordsIn } from "./function-words";
import { memo } from "./memo";
import { isVague, LONGEST_GLOSS, type Phrase, shorten } from "./shorten";
import { isOffensive, linksOf, type Sense, sensesIn, sensesOf, shareOf, synsetOf } from "./wordnet";
import { lentGloss, writtenGloss } from "./written";

/** The probability that the learner knows a lemma. */
export type Knows = (lemma: string) => number;

/** `alone`: one word, with no others to help the learner guess it. */
type Candidate = Phrase & { lemmas: string[]; alone: boolean };

/** What a gloss loses for each word that the learner does not know, by how many words it has to lean on. */
const LOSS_IF_UNKNOWN = [0, 0.85, 0.55, 0.42];
/** So high that a written gloss gives way only when the learner knows almost none of it. */
const WRITTEN_MERIT = 3;
const BORROWED_MERIT = 1;
/** Animals, things, the body, food, people, plants and substances: there "kind of bird" says a lot. */
const CONCRETE_CATEGORIES = new Set([5, 6, 8, 13, 18, 20, 27]);

/** A synset's words. One that usually means something else would mislead: "plant" is a poor gloss for "factory". */
function namesOf(synset: string, merit: number, frame = ""): Phrase[] {
  return synsetOf(synset)
    .words.filter((word) => /^[a-z][a-z-]+( [a-z-]+)?$/.test(word) && !isVague(word))
    .slice(0, 6)
    .map((word) => {
      const usual = shareOf(word, (sense) => sense.synset === synset);
      // Knowing "short", "order" and "work" is not knowing "in short order" or "works".
      const plain = /[ -]/.test(word) || lemmaOf(word) !== word ? 0.6 : 1;
      // The worst slurs are in WordNet's synsets but not in its index.
      const senses = sensesOf(word);
      const rude =
        senses.length === 0 || senses.some((sense) => sense.rank === 1 && isOffensive(sense.synset));
      return { text: frame + word, merit: rude ? 0 : merit * plain * Math.min(1, 0.15 + 1.4 * usual) };
    });
}

/** The sense's own written gloss, and those written for its synonyms. */
const writtenFor = (sense: Sense): Phrase[] =>
  [
    { text: writtenGloss(sense), merit: WRITTEN_MERIT },
    ...sensesIn(sense.synset).map((synonym) => ({ text: lentGloss(synonym), merit: BORROWED_MERIT })),
  ].flatMap(({ text, merit }) => (text ? [{ text, merit }] : []));

function phrasesOf(sense: Sense): Phrase[] {
  const { synset, partOfSpeech, category } = sense;
  const { definition } = synsetOf(synset);
  const phrases = [
    ...writtenFor(sense),
    ...fromBaseWord(sense),
    ...namesOf(synset, 0.97),
    ...shorten(definition, partOfSpeech),
  ];
  const add = (ids: string[], merit: number, frame?: string): void => {
    for (const id of ids.slice(0, 1)) phrases.push(...namesOf(id, merit, frame));
  };
  const broader = linksOf(synset, "broader");
  if (partOfSpeech === "noun") {
    let above = broader;
    for (const merit of CONCRETE_CATEGORIES.has(category) ? [0.45, 0.32, 0.25] : [0.25]) {
      add(
        above.filter((id) => !isVague(synsetOf(id).words[0] ?? "")),
        merit,
        "kind of ",
      );
      above = above.flatMap((id) => linksOf(id, "broader"));
    }
  }
  if (partOfSpeech === "verb") add(broader, 0.45);
  if (partOfSpeech === "adjective") {
    const opposite = linksOf(synset, "opposite");
    // Only the head of a cluster has an opposite; the others point to their head as "similar".
    if (opposite.length > 0)
      add(
        opposite.filter((id) => !/^(un|non|i[nmlr]|dis)/.test(synsetOf(id).words[0] ?? "")),
        0.6,
        "not ",
      );
    else add(linksOf(synset, "similar"), 0.68);
  }
  return phrases;
}

const lettersOf = (text: string): string => text.replace(/[^a-z]/g, "");

const candidatesOf = memo(6000, (_, sense: Sense): Candidate[] => {
  const own = lemmaOf(sense.word);
  const isItself = (word: string): boolean => word === sense.word || lemmaOf(word) === own;
  const parts = own.split(" ");
  const isRarer = ({ text, merit }: Phrase): boolean =>
    merit < WRITTEN_MERIT && !text.includes(" ") && difficultyOf(lemmaOf(text)) > difficultyOf(own);
  return (
    phrasesOf(sense)
      .filter((phrase) => !isRarer(phrase))
      .filter(({ text }) => text.length <= LONGEST_GLOSS && !wordsIn(text).some(isItself))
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
          alone,
        };
      })
      // "kind of energy" says nothing new about "activation energy".
      .filter(
        ({ lemmas }) =>
          lemmas.length === 0 || lemmas.some((lemma) => lemma !== "kind" && !parts.includes(lemma)),
      )
      .sort((a, b) => b.merit - a.merit)
  );
});

export function englishGloss(sense: Sense, knows: Knows): string | null {
  let best: string | null = null;
  let bestScore = 0;
  for (const { text, merit, lemmas, alone } of candidatesOf(`${sense.word}|${sense.synset}`, sense)) {
    if (merit <= bestScore) break;
    if (alone && merit < WRITTEN_MERIT && lemmas.some((lemma) => knows(lemma) < 0.5)) continue;
    const loss = LOSS_IF_UNKNOWN[lemmas.length] ?? 0.38;
    const score = lemmas.reduce((worth, lemma) => worth * (1 - loss * (1 - knows(lemma))), merit);
    if (score > bestScore) [best, bestScore] = [text, score];
  }
  return best;
}
