import type { Occurrence } from "@/lib/text/occurrence";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { contextFit } from "./context";
import { FUNCTION_WORDS } from "./function-words";
import { memo } from "./memo";
import { neighboursOf, type Place, partOfSpeechOdds } from "./part-of-speech";
import {
  framesOf,
  isName,
  isOffensive,
  priorOf,
  type Sense,
  sensesOf,
  synsetOf,
  wordsStartingWith,
} from "./wordnet";
import { writtenGloss } from "./written";

const PRIOR_WEIGHT = 0.6;
const LINKS_WEIGHT = 0.25;
const FRAME_WEIGHT = 0.8;
const EVIDENCE_WEIGHT = 5;
/** Glosses were written for the senses that a learner is likely to meet. */
const WRITTEN_WEIGHT = 2.5;
/** A sense that starts this far behind is not worth reading from disk. */
const HOPELESS = 4;

const ENDINGS: [RegExp, Sense["partOfSpeech"][]][] = [
  [/(ed|ing)$/, ["verb"]],
  [/s$/, ["noun", "verb"]],
  [/(er|est)$/, ["adjective", "adverb"]],
];

const LATIN_PLURALS: [RegExp, string][] = [
  [/(?<=.{4})i$/, "us"],
  [/ae$/, "a"],
  [/(?<=.{4})a$/, "um"],
];

/** Each word of a phrase's lemma is folded: "bake soda" stands for "baking soda". */
function unfolded(lemma: string): string {
  const stem = /^\S{2,}(?=\S )/.exec(lemma)?.[0];
  const phrases = stem ? wordsStartingWith(stem).filter((word) => word.includes(" ")) : [];
  return phrases.find((phrase) => lemmaOf(phrase) === lemma) ?? lemma;
}

function sensesOfAnySpelling(word: string): Sense[] {
  const spellings = [
    word,
    word.replaceAll("-", " "),
    word.replaceAll(" ", "-"),
    word.replace(/[- ]/g, ""),
    ...LATIN_PLURALS.map(([plural, singular]) => word.replace(plural, singular)),
  ];

  return sensesOf(spellings.find((spelling) => sensesOf(spelling).length > 0) ?? unfolded(word));
}

/** The items that pass, or all of them if none does. */
function preferring<Item>(items: Item[], passes: (item: Item) => boolean): Item[] {
  const passed = items.filter(passes);
  return passed.length > 0 ? passed : items;
}

/** The senses that a written form can have: "embedded" is the verb "embed" or an adjective of its own. */
const candidatesOf = memo(10_000, (_, { lemma, written }: { lemma: string; written: string }): Sense[] => {
  let senses = sensesOfAnySpelling(lemma);
  if (written !== lemma) {
    const allowed = ENDINGS.find(([ending]) => ending.test(written) && !ending.test(lemma))?.[1];
    const own = sensesOf(written).filter((sense) => senses.every(({ synset }) => synset !== sense.synset));
    senses = [...preferring(senses, (sense) => allowed?.includes(sense.partOfSpeech) ?? true), ...own];
  }
  const polite = preferring(senses, (sense) => !isOffensive(sense.synset));
  return preferring(polite, (sense) => !isName(sense));
});

const writtenForm = ({ sentence, start, end }: Place): string => sentence.slice(start, end).toLowerCase();

/** Tagged counts are sparse. A sense with many links is usually a main one: the tool "hammer" has many kinds. */
const centralityOf = (synset: string): number => Math.log(synsetOf(synset).pointers.length);

function frameNeeded(place: Place, written: string): keyof ReturnType<typeof framesOf> | null {
  const { next } = neighboursOf(place);
  if (["determiner", "object", "demonstrative", "noun", "plural"].includes(next)) return "withObject";
  // A participle may be passive.
  return ["edge", "preposition", "other"].includes(next) && !/e[dn]$/.test(written) ? "withoutObject" : null;
}

const ALSO_NOUNS = new Set(["can", "will", "might", "must", "till", "while"]);

/** The senses of a word, the one that best fits the sentence first. A function word has none. */
export function rankSenses(occurrence: Occurrence): Sense[] {
  const { lemma } = occurrence;
  if (FUNCTION_WORDS.has(lemma)) {
    const { previous } = neighboursOf(occurrence);
    if (!ALSO_NOUNS.has(lemma) || (previous !== "determiner" && previous !== "adjective")) return [];
  }
  const written = writtenForm(occurrence) || lemma;
  const senses = candidatesOf(`${lemma}|${written}`, { lemma, written });
  if (senses.length < 2) return senses;

  const odds = partOfSpeechOdds(occurrence);
  // A plural's own senses ("letters": learning) are mostly rarer than their rank suggests.
  const demoted = (sense: Sense): Sense =>
    sense.word === written && written !== lemma && written.endsWith("s")
      ? { ...sense, rank: sense.rank + 3 }
      : sense;
  const scored = senses.map((sense) => ({
    sense,
    score:
      odds[sense.partOfSpeech] +
      PRIOR_WEIGHT * Math.log(priorOf(demoted(sense))) +
      (writtenGloss(sense) ? WRITTEN_WEIGHT : 0),
  }));
  const lead = Math.max(...scored.map(({ score }) => score));
  const contenders = scored.filter(({ score }) => score > lead - HOPELESS);
  if (contenders.length > 1) {
    const evidenceFor = contextFit(occurrence);
    const needed = frameNeeded(occurrence, written);
    for (const entry of contenders) {
      const { synset, partOfSpeech } = entry.sense;
      entry.score += EVIDENCE_WEIGHT * Math.log1p(evidenceFor(synset)) + LINKS_WEIGHT * centralityOf(synset);
      if (partOfSpeech === "verb" && needed && !framesOf(synset)[needed]) entry.score -= FRAME_WEIGHT;
    }
  }
  return scored.sort((a, b) => b.score - a.score).map(({ sense }) => sense);
}
