// The senses that a word may have, judging by its letters alone.
import { readFileSync } from "node:fs";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import { inflectionStems } from "@/lib/text/morphology";
import { isBare, type Occurrence } from "@/lib/text/occurrence";
import { linesStartingWith } from "@/lib/text/sorted-lines";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { plainSpelling } from "@/lib/vocabulary/spelling";
import { FUNCTION_WORDS } from "./function-words";
import { memo } from "./memo";
import { isName, isOffensive, type Sense, sensesOf, synsetOf, wordsStartingWith } from "./wordnet";
import { meaningsOf } from "./written";

/** Longer than any word or term in the dictionaries. */
export const LONGEST_LEMMA = 80;

const ENDINGS: [RegExp, Sense["partOfSpeech"][]][] = [
  [/(ed|ing)$/, ["verb"]],
  [/s$/, ["noun", "verb"]],
  [/(er|est)$/, ["adjective", "adverb"]],
];

/** WordNet has only the look-alikes of most function words, but "a can" and "her will" are common. */
const ALSO_NOUN =
  /\b(an?|the|my|your|his|her|its|our|their|of|free|good|own|tin) (can|will|might|must|till|while)s?$/;

const irregularForms = once(() => readFileSync(shippedPath("models", "senses", "irregular.tsv")));

/** The words of which this one may be a form: "ground" of the verb "grind", "leaves" of the noun "leaf". */
export function basesOf(written: string): { stem: string; of: string }[] {
  const irregular = linesStartingWith(irregularForms(), `${written}\t`).map((line) => {
    const [, stem = "", of = ""] = line.split("\t");
    return { stem, of };
  });
  return [...irregular, ...inflectionStems(written)];
}

/** Each word of a phrase's lemma is folded: "bake soda" stands for "baking soda". */
function unfolded(lemma: string): string {
  const stem = /^\S{2,}(?=\S )/.exec(lemma)?.[0];
  const phrases = stem ? wordsStartingWith(stem).filter((word) => word.includes(" ")) : [];
  return phrases.find((phrase) => lemmaOf(phrase) === lemma) ?? lemma;
}

function sensesOfAnySpelling(word: string): Sense[] {
  // "over time" has a meaning of its own, and is no spelling of "overtime".
  const joined = word.includes(" ") && meaningsOf(word).length > 0 ? [] : [word.replace(/[- ]/g, "")];
  const spellings = [word, word.replaceAll("-", " "), word.replaceAll(" ", "-"), ...joined];
  return sensesOf(spellings.find((spelling) => sensesOf(spelling).length > 0) ?? unfolded(word));
}

/** The items that pass, or all of them if none does. */
function preferring<Item>(items: Item[], passes: (item: Item) => boolean): Item[] {
  const passed = items.filter(passes);
  return passed.length > 0 ? passed : items;
}

/** "embedded" is the verb "embed" or an adjective of its own. */
function sensesOfForm(lemma: string, written: string): Sense[] {
  const listed = sensesOfAnySpelling(lemma);
  // One half of "called it off" has no senses of its own.
  if (lemma.includes(" ")) return /[ -]/.test(written) ? [...listed, ...sensesOf(written)] : listed;
  const allowed = ENDINGS.find(([ending]) => ending.test(written) && !ending.test(lemma))?.[1];
  return [
    ...preferring(listed, (sense) => allowed?.includes(sense.partOfSpeech) ?? true),
    ...sensesOfAnySpelling(written),
    ...basesOf(written).flatMap(({ stem, of }) =>
      sensesOf(stem).filter((sense) => sense.partOfSpeech === of),
    ),
  ];
}

const politeSenses = memo(20_000, (key): Sense[] => {
  const [lemma = "", written = ""] = key.split("\n");
  const senses = sensesOfForm(lemma, written).filter(
    (sense, at, all) => all.findIndex(({ synset }) => synset === sense.synset) === at,
  );
  return preferring(senses, (sense) => !isOffensive(sense.synset));
});

/** The word as it stands, in lower case and without its "'s". */
export const writtenForm = ({ lemma, sentence, start, end }: Occurrence): string =>
  plainSpelling(sentence.slice(start, Math.min(end, start + LONGEST_LEMMA)))
    .replace(/\s+/g, " ")
    .replace(/'s$/, "") || lemma;

export const hasCapital = ({ sentence, start }: Occurrence): boolean =>
  /\p{Lu}/u.test(sentence.charAt(start));

/** Up to this length, a name of WordNet's is a symbol or an acronym, which only its capitals tell from another. */
const LONGEST_SYMBOL = 4;

export function candidatesOf(word: Occurrence): Sense[] {
  const { lemma, sentence, start, end } = word;
  if (lemma.length > LONGEST_LEMMA) return [];
  if (FUNCTION_WORDS.has(lemma) && !ALSO_NOUN.test(sentence.slice(Math.max(0, end - 20), end).toLowerCase()))
    return [];
  const senses = politeSenses(`${lemma}\n${writtenForm(word)}`);
  const written = sentence.slice(start, end);
  if (written.length <= LONGEST_SYMBOL && !isBare(word)) {
    // Among small letters, "VAT" is no vat. Nor is "CE" cerium, or "cis" the CIS.
    const speltSo = senses.filter(({ synset }) => synsetOf(synset).words.includes(written));
    const isAcronym = /^[A-Z]{2,}$/.test(written) && /[a-z]/.test(sentence);
    if (senses.every(isName) || (isAcronym && speltSo.length > 0)) return speltSo;
  }
  // "Earth" may be the planet, but "Crane" at the start of a sentence is not taken for the poet.
  return preferring(senses, (sense) => !isName(sense) || (hasCapital(word) && sense.count > 0));
}
