import { evidenceIn } from "./context";
import { FUNCTION_WORDS } from "./function-words";
import { memo } from "./memo";
import { neighboursOf, type Place, partOfSpeechOdds } from "./part-of-speech";
import { isName, isOffensive, priorOf, type Sense, sensesOf } from "./wordnet";

export type Occurrence = Place & { lemma: string };

const PRIOR_WEIGHT = 0.7;
const EVIDENCE_WEIGHT = 4;
/** A sense that starts this far behind is not worth reading from disk. */
const HOPELESS = 4;

const ENDINGS: [RegExp, Sense["partOfSpeech"][]][] = [
  [/(ed|ing)$/, ["verb"]],
  [/s$/, ["noun", "verb"]],
  [/(er|est)$/, ["adjective", "adverb"]],
];

function sensesOfAnySpelling(word: string): Sense[] {
  const spellings = [word, word.replaceAll("-", " "), word.replaceAll(" ", "-"), word.replace(/[- ]/g, "")];
  const unaccented = word.normalize("NFD").replace(/\p{M}/gu, "");
  return sensesOf([...spellings, unaccented].find((spelling) => sensesOf(spelling).length > 0) ?? word);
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
    // A plural's own senses ("letters": learning) are mostly rarer than their rank suggests.
    const demoted = written.endsWith("s") ? own.map((sense) => ({ ...sense, rank: sense.rank + 3 })) : own;
    senses = [...preferring(senses, (sense) => allowed?.includes(sense.partOfSpeech) ?? true), ...demoted];
  }
  const polite = preferring(senses, (sense) => !isOffensive(sense.synset));
  return preferring(polite, (sense) => !isName(sense));
});

const writtenForm = ({ sentence, start, end }: Place): string => sentence.slice(start, end).toLowerCase();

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
  const scored = senses.map((sense) => ({
    sense,
    score: odds[sense.partOfSpeech] + PRIOR_WEIGHT * Math.log(priorOf(sense)),
  }));
  const lead = Math.max(...scored.map(({ score }) => score));
  const contenders = scored.filter(({ score }) => score > lead - HOPELESS);
  if (contenders.length > 1) {
    const evidenceFor = evidenceIn(occurrence);
    for (const entry of contenders) entry.score += EVIDENCE_WEIGHT * evidenceFor(entry.sense.synset);
  }
  return scored.sort((a, b) => b.score - a.score).map(({ sense }) => sense);
}
