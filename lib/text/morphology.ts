// What a word might come from, judging by its letters alone. The caller checks each guess against real words.

export type InflectedClass = "noun" | "verb" | "adjective";
export type Stem = { stem: string; of: InflectedClass };

type Rule = readonly [pattern: RegExp, replacement: string];

function applyEach(rules: readonly Rule[], word: string): string[] {
  return rules.filter(([pattern]) => pattern.test(word)).map(([pattern, to]) => word.replace(pattern, to));
}

/** Undoes the changes that an ending such as -ed makes: "hop|ed" is "hope", "hopp|ed" is "hop". */
function beforeVowel(rest: string): string[] {
  if (rest.length < 2 || !/[aeiouy]/.test(rest)) return [];
  if (/^(qu|[^aeiou])*[aeiou][^aeiouwxy]$/.test(rest)) return [`${rest}e`];
  return [
    rest,
    `${rest}e`,
    ...applyEach(
      [
        [/([^aeiou])\1$/, "$1"],
        [/i$/, "y"],
      ],
      rest,
    ),
  ];
}

const PLURALS: readonly Rule[] = [
  [/([^s])s$/, "$1"],
  [/(s|x|z|ch|sh|o)es$/, "$1"],
  [/ies$/, "y"],
];

/** The words of which this one could be a regular plural, tense or comparison. */
export function inflectionStems(word: string): Stem[] {
  const as = (of: InflectedClass, stems: string[]): Stem[] => stems.map((stem) => ({ stem, of }));
  if (word.endsWith("s")) {
    const stems = applyEach(PLURALS, word);
    return [...as("noun", stems), ...as("verb", stems)];
  }
  if (word.endsWith("men")) return as("noun", [`${word.slice(0, -2)}an`]);
  if (/(ed|ing)$/.test(word)) return as("verb", beforeVowel(word.replace(/(ed|ing)$/, "")));
  if (/(er|est)$/.test(word)) return as("adjective", beforeVowel(word.replace(/(er|est)$/, "")));
  return [];
}

const BRITISH: readonly Rule[] = [
  [/(..)our/, "$1or"],
  [/(...[iy])s(e|er|ed|ing|able|ation|ational|ationally)$/, "$1z$2"],
  [/([tbg])re(s?$|board|piece|line|glass)/, "$1er$2"],
  [/ence(less)?$/, "ense$1"],
  [/ogue$/, "og"],
  [/[ao]e(?=..)/, "e"],
  [/ll(er|or|ous|ously|ist|ed|ing|en)$/, "l$1"],
  [/([^l])l(ment|ful|fully)?$/, "$1ll$2"],
  [/mme$/, "m"],
  [/dgement/, "dgment"],
  [/sulph/, "sulf"],
  [/^scep/, "skep"],
  [/^grey/, "gray"],
  [/mould/, "mold"],
  [/plough/, "plow"],
];

/** How Americans might spell this word, if it is British. */
export function americanSpellings(word: string): string[] {
  return applyEach(BRITISH, word);
}

export const PREFIX =
  /^(un|non|re|dis|mis|in|im|il|ir|over|under|out|pre|post|anti|sub|super|inter|multi|semi|micro|co|de|en|fore|ultra)(?=.{3})/;
const CONSONANT_SUFFIX = /(?<=.{3})(ly|ness|less|ful|ment|ship|hood|like|wise|ward|dom|ty|ry)$/;
const VOWEL_SUFFIXES = [
  /(?<=.{3})(er|or|ist|ism|ish|able|ible|al|ous|ive|ity|ize|ify|ic|ion|ance|ence|ant|ent|ee|en|age|ure|ary|ed|ing|y)$/,
  /(?<=.{3})(ation|ative|ical|ial|ually|ally|ery|atory|ian|ious)$/,
];
const STEM_CHANGES: readonly Rule[] = [
  [/([bpt])ly$/, "$1le"],
  [/bility$/, "ble"],
  [/ification$/, "ify"],
  [/([ae])n(ce|cy)$/, "$1nt"],
  [/(ist|ic|ical|ize)$/, "y"],
  [/sion$/, "de"],
  [/sion$/, "d"],
  [/ssion$/, "t"],
  [/ption$/, "be"],
];

/** The words from which this one could be made with one prefix or suffix: "unkind" and "kindness" from "kind". */
export function derivationBases(word: string): string[] {
  const bases = applyEach([[PREFIX, ""], ...STEM_CHANGES], word);
  if (CONSONANT_SUFFIX.test(word)) bases.push(word.replace(CONSONANT_SUFFIX, "").replace(/i$/, "y"));
  for (const suffix of VOWEL_SUFFIXES) {
    if (suffix.test(word)) bases.push(...beforeVowel(word.replace(suffix, "")));
  }
  return bases;
}

/** Each way to cut the word into two that could be words: "rain|water". */
export function compoundParts(word: string): [string, string][] {
  const cuts = Array.from({ length: Math.max(0, word.length - 5) }, (_, index) => index + 3);
  return cuts.map((cut) => [word.slice(0, cut), word.slice(cut)]);
}
