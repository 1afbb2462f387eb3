// Explains a word by the word that it is made from: "coarseness" is "being rough" because "coarse" is "rough".
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { wordsIn } from "./function-words";
import { type Phrase, shorten } from "./shorten";
import { linksOf, type PartOfSpeech, type Sense, sensesIn, shareAs, synsetOf } from "./wordnet";
import { writtenGloss } from "./written";

/** Turns the base word, or its gloss, into a gloss of the derived word. Null if the result would not be English. */
type Frame = (base: string) => string | null;

function gerundOf(verb: string): string {
  if (/^[^aeiou]+[aeiou][bdgmnpt]$/.test(verb)) return `${verb}${verb.at(-1)}ing`;
  return `${verb.replace(/ie$/, "y").replace(/(?<=.[^e])e$/, "")}ing`;
}

const thirdPersonOf = (verb: string): string =>
  verb === "have" ? "has" : `${verb.replace(/(?<=[^aeiou])y$/, "ie").replace(/(?<=[sxzo]|[cs]h)$/, "e")}s`;

/** Inflects both verbs of "make or get smaller". */
function inflected(base: string, inflect: (verb: string) => string): string | null {
  if (shareAs(wordsIn(base)[0] ?? "", "verb") < 0.1) return null;
  return base.replace(/^\w+|(?<=^\w+ or )\w+/g, (verb) => (lemmaOf(verb) === verb ? inflect(verb) : verb));
}

const doing: Frame = (base) => inflected(base, gerundOf);

const doer: Frame = (base) => {
  const action = /^be /.test(base) ? null : inflected(base, thirdPersonOf);
  return action && `one that ${action}`;
};

const being: Frame = (base) => {
  if (/^(of|to do|for) /.test(base)) return null;
  if (/^with /.test(base)) return base.replace("with", "having");
  return /^(not )?\w+ing /.test(base) ? base : base.replace(/^(not )?/, "$1being ");
};

const inThatWay: Frame = (base) => {
  if (!base.includes(" ")) return `in ${/^[aeio]/.test(base) ? "an" : "a"} ${base} way`;
  return /^(with|by|on|in|at) /.test(base) ? base : `in a way that is ${base.replace(/^of /, "to do with ")}`;
};

/** The derived word's part of speech and ending, and its base's part of speech. */
const FRAMES: [PartOfSpeech, RegExp, PartOfSpeech, Frame][] = [
  ["adverb", /ly$/, "adjective", inThatWay],
  ["noun", /(ness|ity|[ae]nc[ey])$/, "adjective", being],
  ["noun", /(ion|ment|ing|al|[ae]nce)$/, "verb", doing],
  ["noun", /[eo]r$/, "verb", doer],
  ["adjective", /[ai]ble$/, "verb", (base) => `possible to ${base}`],
  ["adjective", /(ive|ory|ing)$/, "verb", doing],
  ["adjective", /(al|ic|ar|ary|ous|an)$/, "noun", (base) => `to do with ${base.replace(/^person /, "a $&")}`],
];

const SHARED_LETTERS = 4;

export function fromBaseWord({ word, synset, partOfSpeech }: Sense): Phrase[] {
  const frames = FRAMES.filter(([part, ending]) => part === partOfSpeech && ending.test(word));
  if (frames.length === 0 || word.includes(" ")) return [];
  const bases = [...new Set([...linksOf(synset, "base"), ...linksOf(synset, "family")])]
    .flatMap(sensesIn)
    .filter((base) => base.word.length <= word.length + 1)
    .filter((base) => word.startsWith(base.word.replace(/[ey]$/, "").slice(0, SHARED_LETTERS)));
  return frames.flatMap(([, , basePart, frame]) => {
    const base = bases.find((sense) => sense.partOfSpeech === basePart);
    if (!base) return [];
    const meanings = writtenGloss(base)?.split("; ") ?? [];
    return [
      { text: frame(base.word), merit: 0.85 },
      ...meanings.map((meaning) => ({ text: frame(meaning), merit: 1 })),
      ...shorten(synsetOf(base.synset).definition, basePart).map(({ text, merit }) => ({
        text: frame(text),
        merit: 0.65 * merit,
      })),
    ].flatMap(({ text, merit }) => (text ? [{ text, merit }] : []));
  });
}
