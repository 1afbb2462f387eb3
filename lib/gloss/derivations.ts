// Glosses for words that no dictionary lists but whose parts explain them: "unclickable", "nonsticky".
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { kindOf } from "@/lib/vocabulary/lexicon";
import type { Knows } from "./english";
import { LONGEST_GLOSS } from "./shorten";
import { type PartOfSpeech, shareAs } from "./wordnet";
import { type Meaning, meaningsOf } from "./written";

/** The pattern captures the base, which must mostly have the part of speech; `_` in the frame stands for it. */
const RULES: [RegExp, PartOfSpeech, string][] = [
  [/^un(.+)able$/, "verb", "not possible to _"],
  [/^(?:un|non)-?(.+)/, "adjective", "not _"],
  [/^non-?(.+)/, "noun", "not _"],
  [/^re-?(.+)/, "verb", "_ again"],
  [/^mis-?(.+)/, "verb", "_ wrongly"],
  [/^over-?(.+)/, "verb", "_ too much"],
  [/^pre-(.+)/, "noun", "before _"],
  [/^post-(.+)/, "noun", "after _"],
  [/^anti-(.+)/, "noun", "against _"],
  [/^(?:semi|quasi)-?(.+)/, "adjective", "partly _"],
  [/^ultra-?(.+)/, "adjective", "very _"],
  [/^(.+)ness$/, "adjective", "being _"],
  [/^(.+?)(?:less|-free)$/, "noun", "without _"],
  [/^(.+?)-?like$/, "noun", "like _"],
  [/^(.+)able$/, "verb", "possible to _"],
];

/** Shorter bases are there by accident of spelling. */
const SHORTEST_BASE = 4;

const NOUN_ENDINGS = ["", "e", "a", "ia", "ion", "on", "um", "us", "y", "is"];

/** The one written meaning of the noun that an unlisted adjective is made from: "hypoxic" from "hypoxia". */
export function meaningOfNounIn(word: string): Meaning | undefined {
  const stem = /^(.{5,}?)(ical|ial|ic|al|ar)$/.exec(word)?.[1];
  if (!stem || kindOf(word) === "name") return undefined;
  const meanings = NOUN_ENDINGS.flatMap((ending) => meaningsOf(stem + ending));
  return meanings.length === 1 && meanings[0]?.letter === "n" ? meanings[0] : undefined;
}

/** A base that the learner does not know explains nothing. */
export function derivedGloss(word: string, knows: Knows): string | null {
  if (kindOf(word) === "name") return null;
  const noun = meaningOfNounIn(word)?.texts[0];
  const about = noun && [`to do with ${noun}`, `of ${noun}`].find(({ length }) => length <= LONGEST_GLOSS);
  if (about) return about;
  for (const [pattern, partOfSpeech, frame] of RULES) {
    const stem = pattern.exec(word)?.[1] ?? "";
    if (stem.length < SHORTEST_BASE) continue;
    // A suffix may have taken an "e" or turned "y" into "i".
    const spellings = word.endsWith(stem)
      ? [stem, lemmaOf(stem)]
      : [stem, `${stem}e`, stem.replace(/i$/, "y")];
    const base = spellings.find((spelling) => shareAs(spelling, partOfSpeech) > 0.3);
    const text = base && knows(lemmaOf(base)) >= 0.5 && frame.replace("_", base);
    if (text && text.length <= LONGEST_GLOSS) return text;
  }
  return null;
}
