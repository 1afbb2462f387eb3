import { americanSpellings, inflectionStems, PREFIX } from "@/lib/text/morphology";
import { difficultyAt, kindOf, lexicon } from "./lexicon";
import { phraseOf } from "./phrase-list";
import { plainSpelling } from "./spelling";

/** The longest words in dictionaries have 45 letters. */
export const MAX_WORD_LENGTH = 48;

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['.-][\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/gu;
const CLITIC = /(?<=.)(n't|'(s|d|m|ll|re|ve))$/;
const NEGATIVES = new Map([
  ["can't", "can"],
  ["won't", "will"],
  ["shan't", "shall"],
  ["ain't", "be"],
]);

/** Endings that are safe to undo even when the word that remains is in no list. */
const SURE_ENDINGS: readonly [RegExp, string][] = [
  [/(?<=..[^aeiou])ies$/, "y"],
  [/(?<=..(ss|x|ch|sh))es$/, ""],
  [/(?<=...)(?<![siu'.-]|ic)s$/, ""],
  [/(?<=...(at|[iy][sz]))(ed|ing)$/, "e"],
  [/(?<=...if)(ied|ying)$/, "y"],
  [/(?<=....[iy])s(?=(e|ation)$)/, "z"],
];

/**
 * The one form under which a word is counted: "Mice" gives "mouse", "colours" "color", "doesn't" "do".
 * "Called off" gives "call off"; in a phrase that is not listed, each word is folded. Text with no letter or digit gives "".
 */
export function lemmaOf(word: string): string {
  const plain = plainSpelling(word);
  const listed = listedLemma(plain);
  if (listed) return listed;
  const words = plain.match(WORD) ?? [];
  return phraseOf(words.join(" "))?.lemma ?? words.map(foldWord).join(" ");
}

function listedLemma(word: string): string | undefined {
  const { lemmas, rows } = lexicon();
  const row = rows.get(word);
  return row === undefined ? undefined : lemmas[row];
}

function foldWord(word: string): string {
  if (word.length > MAX_WORD_LENGTH) return word;
  const listed = listedLemma(word);
  if (listed) return listed;
  const simpler = simplify(word);
  return simpler === word ? word : foldWord(simpler);
}

/** "Ice-cream" is two easy words, not the rare spelling "icecream". "Co-operate" and "pre-war" are one word. */
function isRareJoining(word: string, joined: string): boolean {
  const row = lexicon().rows.get(joined) as number;
  return (
    difficultyAt(row) > 1 && word.split("-").every((part) => kindOf(part) === "word") && !PREFIX.test(joined)
  );
}

/** One step towards the lemma of a word that is not in the lexicon. */
function simplify(word: string): string {
  if (CLITIC.test(word)) return NEGATIVES.get(word) ?? word.replace(CLITIC, "").replace(/['.-]$/, "");
  const hyphen = word.lastIndexOf("-");
  if (hyphen > 0) {
    const joined = word.replaceAll("-", "");
    if (kindOf(joined) === "word" && !isRareJoining(word, joined)) return joined;
    return word.slice(0, hyphen + 1) + foldWord(word.slice(hyphen + 1));
  }
  const stems = inflectionStems(word).filter(({ stem, of }) => of !== "adjective" && stem.length > 3);
  const guesses = [...stems.map(({ stem }) => stem), ...americanSpellings(word)];
  const listed = guesses.find((guess) => kindOf(guess) === "word" || kindOf(guess) === "unlisted");
  if (listed) return listed;
  const ending = SURE_ENDINGS.find(([pattern]) => pattern.test(word));
  return ending ? word.replace(...ending) : word;
}
