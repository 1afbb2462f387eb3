// The parts of a WordNet definition that are whole in themselves and fit above a word.
import { wordSet } from "@/lib/text/word-set";
import { isContentWord, wordsIn } from "./function-words";
import { type PartOfSpeech, shareAs } from "./wordnet";

/** A possible gloss. `merit` is how well it carries the meaning for someone who can read it. */
export type Shortening = { text: string; merit: number };

export const LONGEST_GLOSS = 40;

/** Each says the same in fewer or easier words. */
const REWRITES: [RegExp, string][] = [
  [/^(any|one|either) of (the |a )?((various|several|numerous|many|two|number of|group of|class of) )*/, ""],
  [/^(an?|the|any|to(?! (an?|the|some|this|that) )) /, ""],
  [/^(act|action|process|state|quality|property|condition|trait) of (?=\w+ing\b)/, ""],
  [
    /^(of,? )?(or )?(relating|pertaining|related) to( or (characteristic of|having the nature of|\w+ (in|by|of|with|to|from)|\w+ing))? (?!or )/,
    "to do with ",
  ],
  [/^to do with over /, "over "],
  [/^branch of \w+ (that (studies|deals with)|(dealing|concerned) with) (the )?/, "study of "],
  [/ (that|which) (is|are) (?=used |made |found )/, " "],
  [/ (consisting|composed) of /, " made of "],
  [/^(characterized by|marked by|having or showing) /, "with "],
  [/^resembling (?!or )/, "like "],
  [/^(some(one|body)|person) who /, "one who "],
  [/(?<=^in an? .*) (manner|fashion)$/, " way"],
];

/** What follows only gives examples. */
const EXAMPLES = /,? (especially|such as|e\.g\.) .*/;
/** In a noun's definition, what follows adds to a phrase that is already whole. */
const ADDITION = / (that|which|used (in|as|for|to)|found (in|on)|native to|having) .*/;
const FEWEST_BEFORE_ADDITION = 3;
/** Such a clause says where the word is used, not what it means. */
const REMARK =
  /^(of|used|as|in(?! an? )|especially|usually|often|sometimes|from|found)\b|\b(senses?|usage|intensifiers?)\b/;

/** Alone, these say next to nothing. */
const VAGUE =
  wordSet(`act action activity process state quality property condition thing something someone anything one
  person people part form kind type member unit group amount object substance matter entity whole way manner give take
  put get move go come have be set cause make become bring change instance event result degree lack piece relation
  attribute artifact artefact unit being individual abstraction situation use term name word quantity place mass area
  shape material structure device feeling body system element compound organism phenomenon statement physical basic
  general branch product agent science`);

export const isVague = (text: string): boolean =>
  wordsIn(text).every((word) => VAGUE.has(word) || !isContentWord(word));

function beforeAddition(text: string): string[] {
  const head = text.replace(ADDITION, "");
  const words = wordsIn(head);
  const last = words.at(-1) ?? "";
  const isWhole =
    words.filter(isContentWord).length >= FEWEST_BEFORE_ADDITION &&
    !last.endsWith("ing") &&
    !/\b(the|so|such|who|where|when|particular|certain|specific)\b|,|ing \w+s$/.test(head) &&
    Math.max(shareAs(last, "noun"), shareAs(last.replace(/s$/, ""), "noun")) > 0.6;
  return head !== text && isWhole ? [head] : [];
}

export function shorten(definition: string, partOfSpeech: PartOfSpeech): Shortening[] {
  const clauses = definition.replace(/ ?\([^()]*\)|[`"]/g, "").split(/;|: | - |--/);
  // A noun's later clauses are facts about it. Those of other words say the same again.
  return clauses.slice(0, partOfSpeech === "noun" ? 1 : 2).flatMap((clause, position) => {
    const whole = REWRITES.reduce((text, rewrite) => text.replace(...rewrite), clause.trim());
    if (REMARK.test(whole)) return [];
    const standing = position === 0 ? 1 : 0.8;
    const plain = whole.replace(EXAMPLES, "").replace(/,? etc\.?$|[ ,.]+$/, "");
    return [
      { text: whole, merit: standing },
      ...(isContentWord(wordsIn(plain).at(-1) ?? "") ? [{ text: plain, merit: 0.8 * standing }] : []),
      ...(partOfSpeech === "noun" ? beforeAddition(plain) : []).map((text) => ({ text, merit: 0.6 })),
    ].filter(({ text }) => text.length <= LONGEST_GLOSS && !isVague(text));
  });
}
