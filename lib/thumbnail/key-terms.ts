// The few nouns and noun phrases that say what a page is about.
import type { PageText } from "@/lib/page/types";
import { wordSet } from "@/lib/text/word-set";
import { difficultyAt, kindOf, lexicon } from "@/lib/vocabulary/lexicon";
import { splitTerms, termOf } from "@/lib/vocabulary/search-terms";
import { iconOf } from "./illustration/icons";
import { fitsTwoLines } from "./illustration/lettering";
import { nounPhrasesIn } from "./noun-phrases";
import type { KeyTerm } from "./types";

export const CHARACTERS_FOR_TERMS = 12_000;
const MOST_TERMS = 20;
/** A page opens with its own summary. A use at the very start counts three times, and after this many words twice. */
const OPENING_WORDS = 60;
/** Uses this close together are one mention: an example that a page dwells on is not its subject. */
const BURST = { words: 60, share: 0.35 };
const BONUS = { phrase: 1.6, heading: 1.3, saidOnce: 0.6 };

/** These are on pages of every subject. They may end a phrase, as in "immune system", but are no term alone. */
const VAGUE =
  wordSet(`process system type form part number amount level rate time year day way use result effect change group
  area case point term word name fact kind function structure method model value factor problem study theory people person
  thing state order unit member role property concept idea feature component condition period century world life work line
  side end place set source object material individual difference characteristic relationship increase decrease information
  question answer reason purpose research researcher scientist activity event size total definition variety range approach`);

/** From 0.35 for a word of every day to 1 for a subject's own. The very rarest, which few learners know, fall back. */
function rarity(lemma: string): number {
  const row = lexicon().rows.get(lemma);
  if (row === undefined) return 0.7;
  return kindOf(lemma) === "name" ? 0.6 : Math.min(1, Math.max(0.35, 0.8 + 0.2 * difficultyAt(row)));
}

function mentions(uses: number[]): number {
  return uses.reduce((sum, place, at) => {
    const isRepeat = place - (uses[at - 1] ?? -Infinity) < BURST.words;
    return sum + (isRepeat ? BURST.share : 1) * (1 + (2 * OPENING_WORDS) / (OPENING_WORDS + place));
  }, 0);
}

/** "Tiger" in the middle of a sentence is somebody's name. */
const isBorrowedName = (text: string): boolean =>
  /^\p{Lu}\p{Ll}+$/u.test(text) && kindOf(text.toLowerCase()) === "word";

export type PageForTerms = Pick<PageText, "title" | "prose" | "headings">;

/** The best first. Each can be lettered on a card. */
export function keyTermsOf({ title, prose, headings }: PageForTerms): KeyTerm[] {
  const { tallies, onPage } = nounPhrasesIn(
    `${title.slice(0, 200)}\n${prose.slice(0, CHARACTERS_FOR_TERMS)}`,
  );
  const inHeadings = ` ${splitTerms(headings.join("\n").slice(0, 2000)).map(termOf).join(" ")} `;
  const terms = tallies
    .filter(({ lemmas }) => !lemmas.every((lemma) => VAGUE.has(lemma)))
    .map(({ lemmas, uses, forms }) => {
      const weight =
        mentions(uses) ** 0.75 *
        Math.max(...lemmas.map(rarity)) *
        (uses.length === 1 ? BONUS.saidOnce : 1) *
        (lemmas.length > 1 ? BONUS.phrase : 1) *
        (inHeadings.includes(` ${lemmas.join(" ")} `) ? BONUS.heading : 1);
      return { lemmas, uses, forms, weight };
    })
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 2 * MOST_TERMS);
  return terms
    .map(({ lemmas, uses, forms, weight }) => {
      const [text] = [...forms].reduce((best, form) => (form[1] > best[1] ? form : best));
      // A thing that is named in passing is no picture of the page.
      const icon = uses.length > 1 ? iconOf(lemmas, onPage, isBorrowedName(text)) : undefined;
      return { text, lemmas, weight, icon };
    })
    .filter(({ text }) => fitsTwoLines(text))
    .slice(0, MOST_TERMS);
}
