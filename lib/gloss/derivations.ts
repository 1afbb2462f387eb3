// Glosses for words that no dictionary lists but whose parts explain them: "unclickable", "pre-industrial".
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { englishGloss, type Knows } from "./english";
import { FUNCTION_WORDS } from "./function-words";
import { LONGEST_GLOSS } from "./shorten";
import { isName, isOffensive, type PartOfSpeech, type Sense, sensesOf } from "./wordnet";

/** The pattern captures the base, which must have the part of speech; `_` in the frame stands for it. */
const RULES: [RegExp, PartOfSpeech, string][] = [
  [/^un(.+)able$/, "verb", "not possible to _"],
  [/^(?:un|non)-?(.+)/, "adjective", "not _"],
  [/^non-?(.+)/, "noun", "not _"],
  [/^un-?(.+)/, "verb", "opposite of _"],
  [/^re-?(.+)/, "verb", "_ again"],
  [/^mis-?(.+)/, "verb", "_ wrongly"],
  [/^over-?(.+)/, "verb", "_ too much"],
  [/^over-?(.+)/, "adjective", "too _"],
  [/^under-?(.+)/, "verb", "_ too little"],
  [/^co-?(.+)/, "verb", "_ together"],
  [/^pre-?(.+)/, "verb", "_ before"],
  [/^pre-?(.+)/, "noun", "before _"],
  [/^pre-?(.+)/, "adjective", "before being _"],
  [/^post-?(.+)/, "noun", "after _"],
  [/^post-?(.+)/, "adjective", "after being _"],
  [/^anti-?(.+)/, "noun", "against _"],
  [/^(?:semi|quasi)-?(.+)/, "adjective", "partly _"],
  [/^(?:ultra|hyper|super)-?(.+)/, "adjective", "very _"],
  [/^(?:micro|mini|nano)-?(.+)/, "noun", "very small _"],
  [/^(?:mega|super)-?(.+)/, "noun", "very large _"],
  [/^multi-?(.+)/, "noun", "with more than one _"],
  [/^sub-?(.+)/, "noun", "smaller _"],

  [/^bio-?(.+)/, "noun", "_ of living things"],
  [/^pala?eo-?(.+)/, "noun", "_ of long ago"],
  [/^photo-?(.+)/, "noun", "_ using light"],
  [/^hydro-?(.+)/, "noun", "_ using water"],
  [/^thermo-?(.+)/, "noun", "_ using heat"],
  [/^(.+)ly$/, "adjective", "in a way that is _"],
  [/^(.+)(?:ness|ity)$/, "adjective", "being _"],
  [/^(.+?)-?(?:less|free)$/, "noun", "without _"],
  [/^(.+?)-?(?:like|ish|esque)$/, "noun", "like _"],
  [/^(.+)ish$/, "adjective", "a little _"],
  [/^(.+)able$/, "verb", "possible to _"],
  [/^(.+)ability$/, "verb", "being possible to _"],
  [/^(.+)i[sz]e$/, "adjective", "make _"],
  [/^(.+)i[sz]ation$/, "adjective", "making _"],
  [/^(.+)ers?$/, "verb", "one that can _"],
  [/^(.+)(?:al|ic)$/, "noun", "to do with _"],
];

function usualSense(word: string, partOfSpeech?: PartOfSpeech): Sense | undefined {
  if (word.length < 3 || FUNCTION_WORDS.has(word)) return undefined;
  const fits = (sense: Sense): boolean => (partOfSpeech ?? sense.partOfSpeech) === sense.partOfSpeech;
  return sensesOf(word).find((sense) => fits(sense) && !isName(sense) && !isOffensive(sense.synset));
}

/** A suffix may have taken an "e", doubled a letter or turned "y" into "i". */
const spellingsOf = (base: string): string[] => [
  base,
  `${base}e`,
  base.replace(/i$/, "y"),
  base.replace(/(.)\1$/, "$1"),
  lemmaOf(base),
];

function explained(sense: Sense, frame: string, knows: Knows): string {
  const gloss = knows(lemmaOf(sense.word)) < 0.5 && englishGloss(sense, knows);
  // "very" and "to do with shapes" do not make a phrase.
  const framed = gloss && !/^(of|to do with) /.test(gloss) && frame.replace("_", gloss.replace(/;.*/, ""));
  return framed && framed.length <= LONGEST_GLOSS ? framed : frame.replace("_", sense.word);
}

export function derivedGloss(word: string, knows: Knows): string | null {
  for (const [pattern, partOfSpeech, frame] of RULES) {
    const base = pattern.exec(word)?.[1] ?? "";
    if (base.length < 4) continue;
    for (const spelling of word.endsWith(base) ? [base, lemmaOf(base)] : spellingsOf(base)) {
      const sense = usualSense(spelling, partOfSpeech);
      if (sense) return explained(sense, frame, knows);
    }
  }
  // A compound, such as "salt-tolerant" or "worldline", is shown as its two parts.
  for (let at = word.length - 4; at >= 4; at--) {
    const [first, second] = [word.slice(0, at).replace(/-$/, ""), word.slice(at)].map((part) =>
      usualSense(part),
    );
    if (!first || !second) continue;
    // Without a hyphen, rare parts are more likely an accident of spelling: "inter" and "annual".
    if (word[at - 1] !== "-" && Math.min(knows(first.word), knows(second.word)) < 0.5) continue;
    return knows(first.word) < knows(second.word)
      ? explained(first, `_ + ${second.word}`, knows)
      : explained(second, `${first.word} + _`, knows);
  }
  return null;
}
