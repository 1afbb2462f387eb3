// Counts a text's nouns and noun phrases.
import { LRUCache } from "lru-cache";
import { type ScannedWord, scanSentences } from "@/lib/text/sentences";
import { isStopWord } from "@/lib/text/stop-words";
import { classesOf } from "@/lib/text/word-classes";
import { wordSet } from "@/lib/text/word-set";
import { splitTerms, termOf } from "@/lib/vocabulary/search-terms";

const LONGEST_PHRASE = 3;
/** These are about the page or the telling, and are in no term. */
const TALK =
  wordSet(`example figure fig table chapter section page article link reference note summary introduction objective
  formula click http www isbn doi et al etc ii iii percent million billion thousand hundred first second third
  four five six seven eight nine ten different various certain similar important common main major specific particular typical
  following previous next last given called known using used due like better best new making said says mr mrs ms dr lot`);
const BEFORE_NOUN = wordSet("a an the of in for its their his her our your by with from this each");

/** A modifier may stand before a noun. */
type Word = { lemmas: string[]; isNoun: boolean; isModifier: boolean; mayBeVerb: boolean };

/** `uses` are the places of its last word, and `forms` has votes for each way in which it is written. */
export type Tally = { lemmas: string[]; uses: number[]; forms: Map<string, number> };

/** WordNet lacks irregular forms and many of a subject's own words, most of which are nouns. */
function likelyClasses(word: string, lemma: string): string[] {
  const known = [word, lemma].map(classesOf).find(({ length }) => length > 0);
  return known ?? (/(ly|ed|ic|al|ous|ive|ing)$/.test(word) ? ["adjective"] : ["noun"]);
}

function readWord(written: string): Word {
  const word = written.toLowerCase();
  const lemmas = splitTerms(word).map(termOf);
  const isUsable =
    /^\p{L}[\p{L}-]+\p{L}$/u.test(word) &&
    !isStopWord(word) &&
    !TALK.has(word) &&
    !TALK.has(lemmas[0] as string);
  // A word with a hyphen is of the class of its last part.
  const lastPart = word.slice(word.lastIndexOf("-") + 1);
  const classes = likelyClasses(lastPart, lemmas.at(-1) ?? "");
  const [commonest] = classes;
  const mayBeNoun = classes.includes("noun") || classes.includes("name");
  const isPlural = lastPart.endsWith("s") && lemmas.at(-1) !== lastPart;
  const isPlainModifier = !isPlural && commonest !== "other" && (mayBeNoun || classes.includes("adjective"));
  return {
    lemmas,
    isNoun: isUsable && mayBeNoun && commonest !== "adjective" && commonest !== "other",
    isModifier: isUsable && (written !== word || isPlainModifier),
    mayBeVerb: commonest === "verb",
  };
}

/** Reading words is most of the work, and pages share most of theirs. */
const wordsRead = new LRUCache<string, Word>({ max: 10_000, memoMethod: readWord });

/** Every noun, and every run of words that ends in one, by its lemmas. */
function tallyPhrases(prose: string): { tallies: Tally[]; onPage: Set<string> } {
  const known = new Map<string, Word>();
  const read = ({ text }: ScannedWord): Word =>
    known.get(text) ?? (known.set(text, wordsRead.memo(text)).get(text) as Word);
  const tallies = new Map<string, Tally>();
  let place = 0;
  for (const { words, finished } of scanSentences(prose)) {
    for (const [end, last] of words.entries()) {
      place++;
      if (!read(last).isNoun) continue;
      for (let start = end; start >= 0 && end - start < LONGEST_PHRASE; start--) {
        const [first, next] = [words[start] as ScannedWord, words[start + 1]];
        if (start < end && !(next?.adjoins && read(first).isModifier)) break;
        const followsMarker = BEFORE_NOUN.has(words[start - 1]?.text.toLowerCase() ?? "");
        if (read(last).mayBeVerb && (!followsMarker || (start < end && last.text.endsWith("s")))) continue;
        if (start < end && read(first).mayBeVerb && !followsMarker) continue;
        const phrase = words.slice(start, end + 1);
        const lemmas = phrase.flatMap((word) => read(word).lemmas);
        const key = lemmas.join(" ");
        const tally: Tally = tallies.get(key) ?? { lemmas, uses: [], forms: new Map() };
        const form = phrase.map(({ text }) => text).join(" ");
        // A capital that opens a sentence or stands in a heading says little of how the term is written.
        tally.forms.set(form, (tally.forms.get(form) ?? 0) + (first.opens || !finished ? 0.01 : 1));
        tally.uses.push(place);
        tallies.set(key, tally);
      }
    }
  }
  return {
    tallies: [...tallies.values()],
    onPage: new Set([...known.values()].flatMap(({ lemmas }) => lemmas)),
  };
}

/** Gives each use to the longest phrase that has it twice, so that "plate" does not live off "tectonic plate". */
function withOwnUses(tallies: Tally[]): Tally[] {
  const taken = new Set<number>();
  const lengthOf = ({ forms }: Tally): number => (forms.keys().next().value as string).split(" ").length;
  return tallies
    .map((tally) => ({ tally, length: lengthOf(tally) }))
    .filter(({ tally, length }) => length === 1 || tally.uses.length > 1)
    .sort((a, b) => b.length - a.length)
    .flatMap(({ tally, length }) => {
      const uses = tally.uses.filter((place) => !taken.has(place));
      if (uses.length < (length > 1 ? 2 : 1)) return [];
      for (const place of uses) for (let back = 0; back < length; back++) taken.add(place - back);
      return { ...tally, uses };
    });
}

/** `onPage` has the lemma of every word that was looked at. */
export function nounPhrasesIn(text: string): { tallies: Tally[]; onPage: Set<string> } {
  const { tallies, onPage } = tallyPhrases(text);
  return { tallies: withOwnUses(tallies), onPage };
}
