// The short English gloss of a sense: of its synonyms and shortened definitions, the best that this reader can read.
import { lemmaOf } from "../lemma";
import { isContentWord, wordsIn } from "./function-words";
import { memo } from "./memo";
import { isVague, LONGEST_GLOSS, type Phrase, shorten } from "./shorten";
import { isOffensive, linksOf, type Sense, sensesOf, shareOf, synsetOf } from "./wordnet";

/** The probability that the reader knows a lemma. */
export type Knows = (lemma: string) => number;

type Candidate = Phrase & { lemmas: string[] };

/** What a gloss loses for each word that the reader does not know, by how many words it has to lean on. */
const LOSS_IF_UNKNOWN = [0, 0.85, 0.55, 0.42];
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
      return { text: frame + word, merit: rude ? 0 : merit * plain * Math.min(1, 0.35 + usual) };
    });
}

function phrasesOf({ synset, partOfSpeech, category }: Sense): Phrase[] {
  const { definition } = synsetOf(synset);
  const phrases = [...namesOf(synset, 0.97), ...shorten(definition, partOfSpeech)];
  const add = (ids: string[], merit: number, frame?: string): void => {
    for (const id of ids.slice(0, 1)) phrases.push(...namesOf(id, merit, frame));
  };
  const broader = linksOf(synset, "broader");
  if (partOfSpeech === "noun") {
    let above = broader;
    for (const merit of CONCRETE_CATEGORIES.has(category) ? [0.58, 0.42, 0.34] : [0.42, 0.2]) {
      add(
        above.filter((id) => !isVague(synsetOf(id).words[0] ?? "")),
        merit,
        "kind of ",
      );
      above = above.flatMap((id) => linksOf(id, "broader"));
    }
  }
  if (partOfSpeech === "verb") add(broader, 0.6);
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
  // "to do with mitosis" is no help without "mitosis", so the base word is explained too.
  for (const base of linksOf(synset, "base").slice(0, 1)) {
    const isNoun = base.startsWith("n");
    const explained = shorten(synsetOf(base).definition, isNoun ? "noun" : "adjective");
    phrases.push(
      ...explained.map(({ text, merit }) => ({
        text: isNoun ? `to do with ${text}` : text,
        merit: 0.6 * merit,
      })),
    );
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
    .filter(({ text }) => lettersOf(lemmaOf(text)) !== lettersOf(own))
    .map(({ text, merit }) => {
      const words = wordsIn(text).filter(isContentWord);
      // A reader who asks about "acquiescence" is rarely helped by "acquiesce".
      const sameFamily = words.some(
        (word) => word.length > 4 && sense.word.startsWith(word.slice(0, Math.max(5, word.length - 2))),
      );
      return {
        text,
        merit: sameFamily ? merit * (text.includes(" ") ? 0.75 : 0.45) : merit,
        lemmas: words.map((word) => lemmaOf(word)),
      };
    })
    .sort((a, b) => b.merit - a.merit);
});

export function englishGloss(sense: Sense, knows: Knows): string | null {
  let best: string | null = null;
  let bestScore = 0;
  for (const { text, merit, lemmas } of candidatesOf(`${sense.word}|${sense.synset}`, sense)) {
    if (merit <= bestScore) break;
    const loss = LOSS_IF_UNKNOWN[lemmas.length] ?? 0.38;
    const score = lemmas.reduce((worth, lemma) => worth * (1 - loss * (1 - knows(lemma))), merit);
    if (score > bestScore) [best, bestScore] = [text, score];
  }
  return best;
}
