// Cuts a WordNet definition down to phrases that fit above a word.

import { wordSet } from "@/lib/text/word-set";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { BE, FUNCTION_WORDS, isContentWord, PREPOSITIONS, wordsIn } from "./function-words";
import { type PartOfSpeech, shareAs } from "./wordnet";

/** A possible gloss. `merit`, from 0 to 1, is how well it carries the meaning for someone who can read it. */
export type Phrase = { text: string; merit: number };

export const LONGEST_GLOSS = 40;

const REWRITES: [RegExp, string][] = [
  [/\([^()]*\)|[`"]/g, ""],
  [/\s+/g, " "],
  [/ (?=,)|^[ ,]+|[ .,]+$/g, ""],
  [
    /^(any|one|either) of (the |a )?((various|several|numerous|many|two|number of|group of|class of|large) )*/,
    "",
  ],
  [/^(an? )?(\w+ ){0,2}(terms?|names?|words?|abbreviation) (for|applied to|used (for|of)) /, ""],
  [/^(that|the) part of (the )?/, "part of "],
  [/^(an?|the|any|to(?! (an?|the|some|this|that) )) /, ""],
  [/^(act|action|process|state|quality|property|condition|trait)( or \w+)? of (?=\w+ing\b)/, ""],
  [
    /^(of,? )?(or )?(relating|pertaining|related) to( or (characteristic of|\w+ (in|by|of|with|to|from)|\w+ing))?/,
    "to do with",
  ],
  [
    /^(of|designating|denoting) or (belonging to|involving|concerning|concerned with)|^(designating|denoting)/,
    "to do with",
  ],
  [
    /^(\w+ or )*(located|situated|occurring|happening|existing)( or \w+)* (?=(in|on|at|out|with|be|a)\w* )/,
    "",
  ],
  [/\b(\w+ing or ){2,}(?=\w+ing )/, ""],
  [
    /^(branch|field|area) of [\w ]+? (that (studies|deals with)|(dealing|concerned) with) (the )?/,
    "study of ",
  ],
  [/ (that|which) (is|are) (?=\w+ed |made |found )/, " "],
  [/ (\w+ly|often) (?=used |found )/, " "],
  [
    / (that|which) (takes? place|occurs?|lives?|grows?) (?=(in|on) )| (located|situated|occurring) (?=(in|on|at) )/,
    " ",
  ],
  [/ (consisting|composed) of /, " made of "],
  [/(^| )(characterized by|marked by|having or showing|containing|having) /, "$1with "],
  [/(^| )resembling /, "$1like "],
  [/(^| )(lacking|devoid of) (in )?/, "$1without "],
  [/ for the purpose of /, " for "],
  [/ in order to /, " to "],
  [/,? etc$/, ""],
  [/\bwith or with /, "with "],
  [/ or as if \w+/, ""],
  [/ or cause to (be )?\w+/, ""],
  [/\b(to|of|with) \1\b/, "$1"],
  [/^cause to (be|become) (?!\w+ed\b)/, "make "],
  [/^(some(one|body)|person) who /, "one who "],
  [/(?<=in an? .*) (manner|fashion)$/, " way"],
  [
    /\b(usually|typically|especially|relatively|often|chiefly|generally) (?=\w+ )(?!in |of |by |for |with |as |to )/g,
    "§",
  ],
  [/^§/, ""],
];

/** What WordNet's editors say about a word, rather than what it means. */
const REMARK =
  /\b(senses?|usage|used (as|of|with|in|especially|chiefly|informally)|intensifiers?|combining form)\b/;

const CLAUSE_OPENERS = wordSet(`that which who whose where when while because so as such than and or but to if
  especially usually typically often used having rather e.g. either`);
const CANNOT_END =
  wordSet(`very more most less having being has one other certain particular relatively containing
  consisting resembling characterized marked lacking involving used made cause make become able capable due based
  especially usually typically often sometimes chiefly mainly mostly any given something's someone's using showing causing various same do take give get put go come part parts member members`);
const NEVER_DROPPED = wordSet(
  "false artificial former imaginary little few dead young male female lacking no",
);
/** Alone, these say next to nothing. */
const VAGUE =
  wordSet(`act action activity process state quality property condition thing something someone anything one
  person people part form kind type member unit group amount object substance matter entity whole way manner give take
  put get move go come have be set cause make become bring change instance event result degree lack piece relation
  attribute artifact artefact unit being individual abstraction situation use term name word quantity place mass area shape material structure device feeling body system element
  compound organism phenomenon statement physical basic general branch product agent science`);

export const isVague = (text: string): boolean =>
  wordsIn(text).every((word) => VAGUE.has(word) || !isContentWord(word));

const isParticiple = (word: string): boolean =>
  shareAs(word, "noun") < 0.5 &&
  (/\w{3}(ed|ing)$/.test(word) ||
    (!word.endsWith("s") && lemmaOf(word) !== word && shareAs(lemmaOf(word), "verb") > 0));

const isModifier = (word: string): boolean =>
  !NEVER_DROPPED.has(word) && (word.includes("-") || shareAs(word, "adjective") > 0.4 || isParticiple(word));

/** "a long or narrow cut in rock" also gives "narrow cut in rock" and "cut in rock". */
function withoutLeadingModifiers(words: string[]): string[][] {
  const forms = [words];
  for (let i = 0; i < words.length - 1; i++) {
    const word = (words[i] ?? "").replace(",", "");
    const next = words[i + 1] ?? "";
    if (word !== "or" && word !== "and" && !isModifier(word) && !word.endsWith("ly")) break;
    if (next === "or" || next === "and" || (word.endsWith("ly") && !isModifier(word))) continue;
    if (FUNCTION_WORDS.has(next) || opensPhrase(next, words[i + 2])) break;
    forms.push(words.slice(i + 1));
  }
  return forms;
}

/** "take or suck in water" also gives "suck in water"; "a hole or gap in rock" gives "a hole in rock". */
function withOneAlternative(words: string[], partOfSpeech: PartOfSpeech): string[][] {
  const or = words.indexOf("or");
  const [left = "", right = ""] = [words[or - 1], words[or + 1]];
  const alike = (["noun", "verb", "adjective"] as const).some(
    (part) => shareAs(left, part) > 0.3 && shareAs(right, part) > 0.3,
  );
  if (or < 1 || or > 4 || !alike || words[or - 2] === "or") return [words];
  const rest = words.slice(or + 2);
  const keepLeft = partOfSpeech === "noun" && (rest.length === 0 || FUNCTION_WORDS.has(rest[0] ?? ""));
  return [words, [...words.slice(0, or - 1), keepLeft ? left : right, ...rest]];
}

function opensPhrase(word: string, following = ""): boolean {
  if (PREPOSITIONS.has(word) || CLAUSE_OPENERS.has(word) || word.startsWith("§")) return true;
  if (/^(containing|consisting|resembling|characterized|found|made|involving|lacking)$/.test(word))
    return true;
  return (
    /\w{3}(ed|ing)$/.test(word) && FUNCTION_WORDS.has(following) && !/^(of|that|or|and)$/.test(following)
  );
}

/** How natural it is to stop before `words[at]`: 0 if the phrase would be left hanging. */
function easeOfCut(words: string[], at: number, partOfSpeech: PartOfSpeech): number {
  const next = words[at];
  if (next === undefined) return 1;
  const last = (words[at - 1] ?? "").replace(/[,:§]/g, "");
  if (FUNCTION_WORDS.has(last) && !/^some(thing|one)$/.test(last)) return 0;
  if (BE.has(last) || CANNOT_END.has(last)) return 0;
  // "a science dealing | with" stops short, but "a large building | with" does not.
  if (last.endsWith("ing") && at > 1 && PREPOSITIONS.has(next) && !isModifier(words[at - 2] ?? "")) return 0;
  const comma = /[,:]$/.test(words[at - 1] ?? "");
  if (!comma && !opensPhrase(next, words[at + 1])) return 0;
  const coordinated = comma || next === "or" || next === "and" || next.startsWith("§");
  // "a large | or small stone" and "a fee levied | for roads" both stop short of what they promise.
  const needsNoun =
    partOfSpeech === "noun" || words.slice(0, at).some((word) => /^(an?|the|of|having)$/.test(word));
  if (coordinated && needsNoun && isModifier(last)) return 0;
  if ((isParticiple(last) || last.endsWith("ly")) && (!coordinated || partOfSpeech === "adjective")) return 0;
  if (!coordinated && at > 1 && isModifier(last) && next !== "than") return 0.2;
  if (next === "of" && words[at - 2] === "the" && words[at - 3] !== "of") return 0.4;
  // "enter | into a contract" is not "enter".
  if (!coordinated && at === 1 && partOfSpeech !== "noun") return 0.5;
  if (
    words
      .slice(0, at)
      .slice(-3)
      .some((word) => /^(that|which|who|whose|where|when)$/.test(word))
  )
    return 0.35;
  return next === "of" || next === "than" ? 0.45 : next === "to" || next === "as" ? 0.8 : 0.95;
}

export function shorten(definition: string, partOfSpeech: PartOfSpeech): Phrase[] {
  const clauses = definition.replace(/\([^()]*\)/g, "").split(/;| - |--/, 3);
  return clauses.flatMap((clause, position) => {
    const text = REWRITES.reduce(
      (result, [pattern, replacement]) => result.replace(pattern, replacement),
      clause,
    );
    // "of an angle; less than 90 degrees": such a clause says where the word is used, not what it means.
    const aside = /^(of|used|as|in(?! a)|especially|usually|often|sometimes|e\.g\.|from|found)\b/.test(text);
    const remark = REMARK.test(text.split(" ", 2).join(" ")) && !text.startsWith("sense ");
    if (!text || ((aside || remark) && clauses.length > 1)) return [];
    const standing = position === 0 ? 1 : partOfSpeech === "noun" ? 0.35 : 0.9;
    const all = text.split(" ");
    const content = all.filter(isContentWord).length;
    const forms = partOfSpeech === "noun" ? withoutLeadingModifiers(all) : [all];
    return forms
      .flatMap((words) => withOneAlternative(words, partOfSpeech))
      .flatMap((words) => cutsOf(words, partOfSpeech, content))
      .concat(clipped(forms.at(-1) ?? []))
      .map(({ text, merit }) => ({ text, merit: merit * standing }));
  });
}

/** For a definition with no natural place to stop: as much as fits, marked as unfinished. */
function clipped(words: string[]): Phrase[] {
  const text = words.join(" ").replaceAll("§", "");
  if (text.length <= LONGEST_GLOSS) return [];
  const kept = text.slice(0, LONGEST_GLOSS).split(" ").slice(0, -1);
  const end = kept.findLastIndex(isContentWord) + 1;
  return end === 0 ? [] : [{ text: `${kept.slice(0, end).join(" ").replace(/\W+$/, "")}…`, merit: 0.4 }];
}

function cutsOf(words: string[], partOfSpeech: PartOfSpeech, contentInAll: number): Phrase[] {
  const cuts: Phrase[] = [];
  for (let at = 1; at <= words.length; at++) {
    const kept = words.slice(0, at);
    const text = kept.join(" ").replace(/§|[,:]$/g, "");
    if (text.length > LONGEST_GLOSS) break;
    const ease = easeOfCut(words, at, partOfSpeech);
    if (ease === 0) continue;
    const content = kept.filter(isContentWord).length;
    const fullness =
      content >= contentInAll ? 1 : ([0, partOfSpeech === "verb" ? 0.5 : 0.3, 0.62, 0.82][content] ?? 0.92);
    cuts.push({ text, merit: ease * fullness * (isVague(text) ? 0.25 : 1) });
  }
  return cuts;
}
