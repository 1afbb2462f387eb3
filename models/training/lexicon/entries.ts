// Decides which words the lexicon holds, and which of them are forms of another.

import { americanSpellings, inflectionStems, type Stem } from "@/lib/text/morphology";
import type { Kind } from "@/lib/vocabulary/lexicon";
import type { Sources } from "./sources";

export type Entry = { lemma: string; forms: string[]; kind: Kind };

/** Forms that the rules and WordNet's lists miss or get wrong. A word that maps to itself is its own lemma. */
const CORRECTIONS = new Map(
  `an:a cannot:can women:woman leaves:leaf better:good best:good bacteria:bacterium criteria:criterion
  tyre:tire kerb:curb practise:practice aluminium:aluminum pyjamas:pajamas jewellery:jewelry
  aeroplane:airplane manoeuvre:maneuver cosy:cozy moustache:mustache artefact:artifact ageing:age mum:mom
  yoghurt:yogurt doughnut:donut towards:toward afterwards:afterward amongst:among maths:math ok:okay
  oxen:ox tore:tear spat:spit slain:slay hewn:hew mown:mow shaven:shave shod:shoe shrunken:shrink blest:bless
  interwoven:interweave overshot:overshoot memoranda:memorandum cocci:coccus scholia:scholium farther:far
  theses:thesis chillies:chili noes:no beaux:beau maxima:maximum seraphim:seraph sawn:sawn
  redding:redding
  e-mail:email capita:capita gamer:gamer marshal:marshal roma:roma
  thought:thought later:later left:left data:data media:media means:means clothes:clothes goods:goods glasses:glass more:more most:most
  less:less least:least born:born its:its his:his as:as us:us yes:yes`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

const SPELT = /^[a-z]+(['-][a-z]+)*$/;
const TAGS: Record<string, string> = { NOUN: "noun", VERB: "verb", AUX: "verb", ADJ: "adjective" };

function isTaught({ cefr, serviceList }: Sources, word: string): boolean {
  return cefr.has(word) || serviceList.has(word);
}

function inDictionary(sources: Sources, word: string): boolean {
  return isTaught(sources, word) || sources.synsets.has(word) || sources.japaneseMeanings.has(word);
}

function zipfOf(sources: Sources, word: string): number {
  return sources.zipf.en.get(word) ?? 0;
}

function isWanted(sources: Sources, word: string): boolean {
  if (!SPELT.test(word) || /n't$|'(s|d|m|ll|re|ve)$/.test(word)) return false;
  // Other hyphenated words are read part by part, as "state-owned" is.
  if (word.includes("-")) return sources.cefr.has(word) || /^[a-z]+-in-law$/.test(word);
  if (inDictionary(sources, word)) return isTaught(sources, word) || zipfOf(sources, word) > 0;
  return zipfOf(sources, word) >= 2.9 || (sources.subtitleLemmas.get(word)?.channels ?? 0) >= 12;
}

function canBe(sources: Sources, { stem, of }: Stem): boolean {
  if (stem.length < 3 && !["be", "do", "go", "ad", "ox", "ax"].includes(stem)) return false;
  const tag = sources.subtitleLemmas.get(stem)?.tag ?? "";
  if (sources.synsets.get(stem)?.some((synset) => synset.of === of) || TAGS[tag] === of) return true;
  // Nearly any noun can be used as a verb, and any name or other word can take -s.
  return of === "noun" ? stem.length > 3 : of === "verb" && tag === "NOUN" && stem.length > 3;
}

/** How often the subtitles' tagger, which saw the sentences, left this form as it is. */
function ownShare({ subtitleForms, subtitleLemmas }: Sources, word: string): number | undefined {
  const count = subtitleForms.get(word)?.count ?? 0;
  return count >= 10 ? (subtitleLemmas.get(word)?.count ?? 0) / count : undefined;
}

/** WordNet lists it as a form of another word, and gives it no meaning of its own. */
export function isOnlyForm({ irregular, synsets }: Sources, word: string): boolean {
  return !synsets.has(word) && !!irregular.get(word)?.every(({ stem }) => stem !== word);
}

function standsAlone(sources: Sources, word: string, { stem, of }: Stem): boolean {
  const isCommoner = zipfOf(sources, word) > zipfOf(sources, stem);
  const share = ownShare(sources, word);
  if (!inDictionary(sources, word)) {
    const isName = sources.subtitleLemmas.get(word)?.tag === "PROPN";
    return isName && isCommoner && (share ?? 1) > 0.5;
  }
  // EJDict has entries such as "geese: plural of goose", and the tagger leaves forms that it does not know as they are.
  if (isOnlyForm(sources, word)) return false;
  if (share === undefined) return of === "adjective" || (of === "noun" && isCommoner);
  if (word.endsWith("s") && !isCommoner && !isTaught(sources, word)) return share > 0.9;
  // The tagger takes many plain participles for adjectives and nouns.
  const isParticiple = /(ed|ing)$/.test(word);
  return share > (isParticiple && !isTaught(sources, word) && !isCommoner ? 0.8 : 0.5);
}

function americanSpelling(sources: Sources, word: string, wanted: Set<string>): string | undefined {
  const meanings = sources.synsets.get(word);
  return americanSpellings(word).find((other) => {
    if (!wanted.has(other)) return false;
    if (meanings) return meanings.some(({ words }) => words.includes(other));
    const isName = sources.subtitleLemmas.get(word)?.tag === "PROPN";
    return word.length > 6 && !isName && inDictionary(sources, other);
  });
}

/** The word of which this is a form, one step away. */
function parentOf(sources: Sources, word: string, wanted: Set<string>): string | undefined {
  const corrected = CORRECTIONS.get(word);
  if (corrected) return corrected === word ? undefined : corrected;
  const irregular = sources.irregular.get(word) ?? [];
  // WordNet lists a word as its own stem to say that the rules do not apply: "bed", "number".
  const regular = irregular.some(({ stem }) => stem === word) ? [] : inflectionStems(word);
  const weight = ({ stem }: Stem): number => zipfOf(sources, stem) + (inDictionary(sources, stem) ? 10 : 0);
  // "Upped" shows that "up" is a verb too.
  const isVouchedFor = isOnlyForm(sources, word) && /(ed|ing|ier|iest)$/.test(word);
  const [best] = [...irregular, ...regular]
    .filter((guess) => guess.stem !== word && wanted.has(guess.stem))
    .filter((guess) => canBe(sources, guess) || (isVouchedFor && irregular.includes(guess)))
    .sort((a, b) => weight(b) - weight(a));
  if (best && !standsAlone(sources, word, best)) return best.stem;
  return americanSpelling(sources, word, wanted);
}

function kindOf(sources: Sources, lemma: string): Kind {
  const capitalised = lemma.replace(/^./, (letter) => letter.toUpperCase());
  const { tag, channels = 0 } = sources.subtitleLemmas.get(lemma) ?? {};
  if (lemma === "a" || lemma === "i") return "word";
  const isShort = lemma.length <= 2 && !isTaught(sources, lemma);
  const isNumeral = /^x{0,3}(ix|iv|v?i{0,3})$/.test(lemma);
  if (isShort || isNumeral || !/[aeiouy]/.test(lemma) || /^(etc|vs|mm|cm|km|kg|pm|id)$/.test(lemma))
    return "symbol";
  if (sources.cefr.has(capitalised)) return "capitalised";
  if (sources.serviceList.has(lemma)) return "word";
  if (lemma.endsWith("ed") && sources.irregular.has(lemma.replace(/e?d$/, ""))) return "word";
  const isListedName = sources.synsets.has(capitalised) || sources.japaneseMeanings.has(capitalised);
  if (!inDictionary(sources, lemma)) {
    if (tag === "PROPN" || isListedName) return "name";
    return channels >= 100 && lemma.length > 4 && TAGS[tag ?? ""] ? "word" : "unlisted";
  }
  if (isTaught(sources, lemma) && !isListedName) return "word";
  // The tagger calls many rare technical words names, so that alone is not enough.
  const isInBoth = sources.synsets.has(lemma) && sources.japaneseMeanings.has(lemma);
  const isNameLike = lemma.length <= 6 || (zipfOf(sources, lemma) >= 3 && !isInBoth);
  return tag === "PROPN" && (isListedName || isNameLike) ? "name" : "word";
}

export function findEntries(sources: Sources): Entry[] {
  const attested = new Set([...sources.zipf.en.keys(), ...sources.cefr.keys(), ...sources.synsets.keys()]);
  const wanted = new Set([...attested].filter((word) => isWanted(sources, word)));
  const parents = new Map<string, string>();
  for (const word of [...attested, ...sources.irregular.keys()]) {
    const parent = /^[a-z-]+$/.test(word) ? parentOf(sources, word, wanted) : undefined;
    if (parent && (!word.includes("-") || parent.includes("-") || CORRECTIONS.has(word)))
      parents.set(word, parent);
  }
  // "Founded" comes from "found", but not from the "found" that comes from "find".
  for (const [word, parent] of [...parents]) {
    const isIrregularVerb = sources.irregular.get(parent)?.some(({ stem }) => stem === parents.get(parent));
    if (!isIrregularVerb || /(ing|s)$/.test(parent) || CORRECTIONS.has(parent)) continue;
    const past = `${parent.replace(/e$/, "")}ed`;
    if (word === past || !wanted.has(past)) parents.delete(word);
    else parents.set(word, past);
  }

  const families = new Map(
    [...wanted].filter((word) => !parents.has(word)).map((word) => [word, [] as string[]]),
  );
  for (const form of parents.keys()) {
    const seen = new Set<string>();
    let lemma = form;
    for (; parents.has(lemma) && !seen.has(lemma); lemma = parents.get(lemma) as string) seen.add(lemma);
    families.get(lemma)?.push(form);
  }
  return [...families].map(([american, forms]) => {
    // Americans too write "dialogue" and "advertise".
    const isUsual = (form: string): boolean =>
      americanSpellings(form).includes(american) && zipfOf(sources, form) > zipfOf(sources, american) + 0.45;
    const lemma = forms.find(isUsual) ?? american;
    return {
      lemma,
      forms: [american, ...forms].filter((form) => form !== lemma),
      kind: kindOf(sources, lemma),
    };
  });
}
