// Finds the listed phrases in a sentence, and tells them from the same words met by chance.
import type { ScannedWord } from "@/lib/text/sentences";
import { isStopWord } from "@/lib/text/stop-words";
import { classesOf, isBeforeVerb } from "@/lib/text/word-classes";
import { wordSet } from "@/lib/text/word-set";
import { continuesAs, type Phrase, phrasesStarting } from "./phrase-list";

/** `parts` holds the first and last word's index of each stretch: two stretches for "called the game off". */
export type FoundPhrase = { lemma: string; parts: [number, number][] };

const DETERMINERS =
  wordSet(`a an the my your his her its our their this that these those each every some any no
  another all both many several most much more either`);
/** These cannot be the subject of the word that follows them, as "this" and "many" can. */
const ARTICLES = wordSet("a an the my your his its our their no every");
const OBJECTS =
  wordSet(`it them him her me us you this that these those one everything something anything nothing
  everyone everybody someone somebody myself yourself himself herself itself ourselves themselves all both`);
const PREPOSITIONS =
  wordSet(`about across after against along around as at before behind between by down during for
  from in into of off on onto over through to under up upon with without`);
/** A noun may follow these too, but seldom with a phrase's particle after it. */
const LEADING_IN =
  wordSet(`to and or but not do does did this these that which also often always never just then still
  even sometimes please let's`);
const BE = wordSet("am is are was were be been being get gets got");
const HAVE = /^(have|has|had|having)$|'(ve|d)$/;
/** These say when or how, so they are nobody's object. */
const ADVERBIAL =
  /^(today|tomorrow|yesterday|tonight|last|next|early|earlier|late|later|soon|right|first|.{3,}ly)$/;
/** With these, "out of" names a place or a material. */
const GOING_OUT_OF = wordSet(
  "come go get take bring walk step move fall pull pour flow look work make cut carve",
);
/** The "in" after these is their own: "a shift in demand", "a point in time". */
const TAKING_IN =
  /^(change|shift|increase|decrease|rise|fall|drop|decline|difference|point|moment|back|(back|for)ward|var(y|ie))s?$/;
/** Without a subject or an auxiliary before them these are nouns: "deciding factors in", "take one part with". */
const SELDOM_VERBS = /^(factor|part)s?$/;
const LONGEST_OBJECT = 4;

/** `mayBelong` is false for a word of a name. */
export function findPhrases(
  scanned: readonly ScannedWord[],
  mayBelong: (at: number) => boolean,
): FoundPhrase[] {
  const found: FoundPhrase[] = [];
  // No phrase runs across punctuation, so each run of adjoining words is read by itself.
  let words: string[] = [];
  for (let at = 0; at <= scanned.length; at++) {
    const word = scanned[at];
    if (!word?.adjoins) {
      const offset = at - words.length;
      for (const { lemma, parts } of phrasesIn(words)) {
        const moved = parts.map(([from, to]): [number, number] => [from + offset, to + offset]);
        if (moved.flat().every(mayBelong)) found.push({ lemma, parts: moved });
      }
      words = [];
    }
    if (word) words.push(word.text.toLowerCase().replace("’", "'"));
  }
  return found;
}

function phrasesIn(words: string[]): FoundPhrase[] {
  const found: FoundPhrase[] = [];
  for (let at = 0; at < words.length - 1; at++) {
    const phrases = phrasesStarting(words[at] as string);
    const phrase = phrases && (wholeAt(phrases, words, at) ?? splitAt(phrases, words, at));
    if (!phrase) continue;
    found.push(phrase);
    at = phrase.parts.at(-1)?.[1] as number;
  }
  return found;
}

function wholeAt(phrases: readonly Phrase[], words: string[], at: number): FoundPhrase | undefined {
  const phrase = phrases.find((one) => continuesAs(one, words, at + 1) && standsWhole(one, words, at));
  return phrase && { lemma: phrase.lemma, parts: [[at, at + phrase.rest.length]] };
}

function standsWhole({ use, first, rest }: Phrase, words: string[], at: number): boolean {
  const last = at + rest.length;
  if (use === "fixed") return !isComparison(words, at, last) && !belongsToLeft(words, at);
  if (use === "closing") return !goesOn(words, last) && !belongsToLeft(words, at);
  if (!isVerbAt(words, at, first)) return false;
  if (use === "verb" || rest.length > 1) return true;
  if (startsAmount(words, last)) return false;
  if (words[last] === "out" && words[last + 1] === "of") return !GOING_OUT_OF.has(first);
  if (!hasOwnNoun(words, last)) return true;
  // A passive verb has no object: "was put on the table".
  return use === "split" && !isPassive(words, at) && !/^\d{4}s?$/.test(words[last + 1] as string);
}

function splitAt(phrases: readonly Phrase[], words: string[], at: number): FoundPhrase | undefined {
  if (!phrases.some(({ use }) => use === "split")) return undefined;
  for (let next = at + 2; next <= at + 1 + LONGEST_OBJECT && next < words.length; next++) {
    const phrase = phrases.find((one) => one.use === "split" && continuesAs(one, words, next));
    if (!phrase) continue;
    const last = next + phrase.rest.length - 1;
    const isParticle =
      phrase.rest.length > 1 ||
      !(hasOwnNoun(words, last) || startsAmount(words, last) || startsIdiom(words, last));
    if (!isParticle || !isObject(words.slice(at + 1, next)) || !isVerbAt(words, at, phrase.first))
      return undefined;
    return {
      lemma: phrase.lemma,
      parts: [
        [at, at],
        [next, last],
      ],
    };
  }
  return undefined;
}

/** "A drop in price" and "the test results in the table" have nouns where a phrase has its verb. */
function isVerbAt(words: string[], at: number, verb: string): boolean {
  const [word, before] = [words[at] as string, words[at - 1]];
  // One is "born with" a thing, and a force "does work on" it.
  if (word === "born" || (word === "work" && /^(do|does|did|doing)$/.test(before ?? ""))) return false;
  if (before === undefined || isBeforeVerb(before) || LEADING_IN.has(before)) return true;
  if (ARTICLES.has(before) || SELDOM_VERBS.test(word)) return false;
  if (
    word.endsWith("ing") &&
    classesOf(word)[0] === "noun" &&
    classesOf(before)[0] === "adjective" &&
    !isStopWord(before)
  )
    return false;
  if ((word !== verb && !word.endsWith("s")) || BE.has(before) || HAVE.test(before)) return true;
  const [commonest] = classesOf(word);
  if (PREPOSITIONS.has(before) || DETERMINERS.has(before)) return false;
  if (commonest === "verb") return classesOf(before)[0] !== "adjective" || !classesOf(word).includes("noun");
  // A verb agrees with its subject: "cells feed on", "heat results in", but "a price drop in".
  const isSubject = classesOf(before)[0] !== "adjective" && classesOf(before)[0] !== "verb";
  return (
    before.endsWith("ly") ||
    OBJECTS.has(before) ||
    (isSubject && /[^s]s$/.test(word) !== /[^s]s$|people/.test(before))
  );
}

function isPassive(words: string[], at: number): boolean {
  const word = words[at] as string;
  const before = words.slice(Math.max(0, at - 2), at);
  if (/(ing|s)$/.test(word) || before.some((one) => HAVE.test(one))) return false;
  return before.some((one) => BE.has(one)) || /(aken|iven|itten|rawn|rown|oken)$/.test(word);
}

function startsNoun(word: string | undefined): boolean {
  if (word === undefined || ADVERBIAL.test(word)) return false;
  if (DETERMINERS.has(word) || OBJECTS.has(word) || /^\d/.test(word)) return true;
  if (isStopWord(word)) return /^(two|three|what|which|whom|other|such)$/.test(word);
  const classes = classesOf(word);
  return classes.length === 0 || (classes[0] !== "verb" && classes[0] !== "other" && !word.endsWith("ing"));
}

/** Whether the word is a preposition with a noun of its own: "up the hill", "out of the box". */
function hasOwnNoun(words: string[], at: number): boolean {
  const [word, next] = [words[at] as string, words[at + 1]];
  return word === "out" ? next === "of" : PREPOSITIONS.has(word) && startsNoun(next);
}

const NUMBER =
  /^(\d|(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|half|about|several)$|(twen|thir|for|fif|six|seven|eigh|nine)ty\b|[a-z]+teen$)/;

/** "It takes up to ten days", "it takes over 40". */
function startsAmount(words: string[], at: number): boolean {
  const [word, next = "", third = ""] = words.slice(at, at + 3);
  if (word === "over") return NUMBER.test(next);
  return word === "up" && next === "to" && (NUMBER.test(third) || /^an?$/.test(third));
}

/** "Twice as long as", "as far as 10 miles". */
const isComparison = (words: string[], at: number, last: number): boolean =>
  words[at] === "as" &&
  /^(long|far)$/.test(words[at + 1] as string) &&
  (/^(twice|times|half|about|not|be|is|are)$/.test(words[at - 1] ?? "") ||
    NUMBER.test(words[last + 1] ?? ""));

/** The first word goes with what stands before it: "a change in time", "not just about", "the same as for". */
function belongsToLeft(words: string[], at: number): boolean {
  const [word, next, before = ""] = [words[at], words[at + 1], words[at - 1]];
  if (word === "in")
    return /^(time|demand|power|place|force|charge|depth)$/.test(next ?? "") && TAKING_IN.test(before);
  if (word === "just") return /(^not|n't)$/.test(before);
  return word === "as" && next === "for" && !/^(|and|but)$/.test(before);
}

/** In "kept it in place" and "took it out loud" the last word of the verb belongs to another phrase. */
const startsIdiom = (words: string[], at: number): boolean =>
  phrasesStarting(words[at] as string)?.some((one) => continuesAs(one, words, at + 1)) ?? false;

/** "In general relativity" and "at all times" go on to a noun. */
function goesOn(words: string[], last: number): boolean {
  const next = words[last + 1];
  if (next === undefined) return false;
  if (next === "of" || next === "as") return true;
  if (words[last] === "all" && DETERMINERS.has(next)) return true;
  if (isStopWord(next) || /(ed|ly)$/.test(next)) return false;
  const classes = classesOf(next);
  return classes.length === 0 || classes.includes("noun") || classes[0] === "adjective";
}

/** A pronoun, or a short noun phrase with no clause in it. */
function isObject(words: string[]): boolean {
  const last = words.at(-1) as string;
  if (words.every((word) => OBJECTS.has(word) || word === "right" || word === "back"))
    return OBJECTS.has(words[0] as string);
  const body = words.slice(words.findIndex((word) => !DETERMINERS.has(word)));
  const classes = classesOf(last);
  return (
    body.every((word) => !isStopWord(word) && !ADVERBIAL.test(word)) &&
    (classes.length === 0 || classes.includes("noun") || classes.includes("name")) &&
    // In "let the water run out" the particle is the second verb's.
    (body.length === 1 || (classes[0] !== "verb" && !/(ed|ing)$/.test(last)))
  );
}
