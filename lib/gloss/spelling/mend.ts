// Mends a learner's spelling by the noisy channel: a common word and a likely slip, against the word as typed.
import { derivationBases } from "@/lib/text/morphology";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { kindOf } from "@/lib/vocabulary/lexicon";
import { isOffensive, sensesOf } from "../wordnet";
import { spellingsNear } from "./slips";
import { usageOf } from "./words";

/** Letters alone, with at most the marks of a sentence around them. Anything else may be code. */
const PLAIN_WORD = /^(["“(]?)([A-Za-z][a-z]{2,23})(["”),.?!]*)$/;
const MOST_MENDED = 4;
/** All on the Zipf scale. */
const FOR_TYPED = { unseen: -0.6, perLetter: -0.25, seen: -0.5, name: 1, derived: 1 };
const FOR_TERM = 2.5;

/** How likely it is that the word was meant as typed. */
function plausibility(word: string, mayBeName: boolean): number {
  const usage = usageOf(word);
  const isListed = (form: string): boolean => kindOf(form) === "word" || sensesOf(form).length > 0;
  if (usage ? usage.isRight : isListed(word)) return Infinity;
  // The longer a word, the less likely that it lies near another by chance.
  const seen = usage ? usage.zipf + FOR_TYPED.seen : FOR_TYPED.unseen;
  const isDerived = derivationBases(word).some(
    (base) => base.length > 4 && word.includes(base) && isListed(base),
  );
  return (
    seen +
    FOR_TYPED.perLetter * Math.max(0, word.length - 6) * (usage ? 0.4 : 1) +
    (mayBeName ? FOR_TYPED.name : 0) +
    (isDerived ? FOR_TYPED.derived : 0)
  );
}

/** A misspelling that many people write is one likely slip. Other words that they write are rare, and right. */
const mostCost = (word: string): number =>
  usageOf(word) ? (word.length < 9 ? 2.4 : 3.3) : Math.min(5, Math.max(3, 0.5 * word.length));

function mendWord(word: string, before: string, after: string, mayBeName: boolean): string | null {
  const toBeat = plausibility(word, mayBeName);
  if (toBeat === Infinity) return null;
  const isTerm = (words: string): boolean =>
    sensesOf(words).length > 0 || sensesOf(lemmaOf(words)).length > 0;
  const [best] = spellingsNear(word, mostCost(word))
    .filter(({ word: near }) => !sensesOf(near).some(({ rank, synset }) => rank === 1 && isOffensive(synset)))
    .map(({ word: near, zipf, cost }) => {
      const inTerm = (before && isTerm(`${before} ${near}`)) || (after && isTerm(`${near} ${after}`));
      return { near, score: Math.min(zipf, 5.5) - cost + (inTerm ? FOR_TERM : 0) };
    })
    .sort((a, b) => b.score - a.score);
  return best && best.score > toBeat ? best.near : null;
}

/** The query with its misspelt words mended, or null if it has none. `isUsed` vouches for a word. */
export function mendSpelling(query: string, isUsed: (word: string) => boolean = () => false): string | null {
  const typed = query.split(" ");
  const parts = typed.map((piece) => PLAIN_WORD.exec(piece));
  const words = parts.map((part) => part?.[2]?.toLowerCase() ?? "");
  const doubtful = words.filter((word) => word && plausibility(word, false) < Infinity);
  // With more, it is another language.
  if (doubtful.length > MOST_MENDED) return null;

  const mended = parts.map((part, at) => {
    const [, opening, written = "", closing] = part ?? [];
    const word = words[at] as string;
    if (!doubtful.includes(word) || isUsed(word)) return typed[at];
    const hasCapital = written !== word;
    // A phone's keyboard gives the first word a capital. Elsewhere one makes a name.
    if (hasCapital && at > 0) return typed[at];
    const right = mendWord(word, words[at - 1] ?? "", words[at + 1] ?? "", hasCapital);
    if (!right || (hasCapital && /^[A-Z]/.test(typed[1] ?? ""))) return typed[at];
    words[at] = right;
    return opening + (hasCapital ? right.charAt(0).toUpperCase() + right.slice(1) : right) + closing;
  });
  return mended.join(" ") === query ? null : mended.join(" ");
}
