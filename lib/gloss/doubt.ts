// Turns the chances of a word's senses into a gloss that claims no more than is known.
import type { RankedMeaning } from "./new-meanings";
import type { Worded } from "./wording";
import { linksOf } from "./wordnet";
import { isNew } from "./written";

type Sense = RankedMeaning["sense"];

/** A wording stands alone when it is this many times as likely as the next. */
const CLEAR_LEAD = 3;
/** This lead is enough where the two cannot be shown together. */
const FAIR_LEAD = 2;
/** What is shown should be at least this likely to hold the right sense. */
const LEAST_CHANCE = 0.5;
/** Senses less likely than this are not worth wording. */
const NEGLIGIBLE = 0.02;
const LONGEST_PAIR = 64;

/** `senses` holds the likeliest sense of each wording: two in doubt. `isPoor`: unlikely, or a pair that does not fit. */
export type SenseVerdict = { worded: Worded | null; senses: Sense[]; isPoor: boolean };

/** The first of "leave; give up", and "hard outside, as of bread" without its example. */
const briefly = ({ text }: Worded): string => text.replace(/(; |, (as|such as|like) ).*/, "");

/** An adjective and its own noun or verb leave no doubt of the meaning: "a diploid cell", "a diploid". */
function isSameIdea(one: Sense, other: Sense): boolean {
  if (isNew(one) || isNew(other)) return false;
  if ((one.partOfSpeech === "adjective") === (other.partOfSpeech === "adjective")) return false;
  return (
    linksOf(one.synset, "family").includes(other.synset) ||
    linksOf(other.synset, "family").includes(one.synset)
  );
}

/** None if one has no wording, or only English beside the other's translation. */
const pairOf = (first: Worded | null, second: Worded | null): Worded | null =>
  first && second?.language === first.language
    ? { ...first, text: `${briefly(first)} / ${briefly(second)}` }
    : null;

/** WordNet splits senses more finely than glosses do, so those that are worded alike count as one. */
export function verdictOn(
  ranked: RankedMeaning[],
  wordingOf: (sense?: Sense) => Worded | null,
): SenseVerdict {
  const wordings = new Map<string, RankedMeaning & { worded: Worded | null }>();
  let left = ranked.reduce((sum, { chance }) => sum + chance, 0);
  for (const { sense, chance } of ranked) {
    if (wordings.size > 1 && chance < NEGLIGIBLE) break;
    const worded = wordingOf(sense);
    const relative = [...wordings].find(([, other]) => other.worded && isSameIdea(other.sense, sense));
    const name = relative?.[0] ?? (worded ? briefly(worded) : sense.key);
    const same = wordings.get(name) ?? { sense, worded, chance: 0 };
    wordings.set(name, { ...same, chance: same.chance + chance });
    left -= chance;
    if (wordings.size === 1 && same.chance + chance >= Math.max(LEAST_CHANCE, CLEAR_LEAD * left)) break;
  }
  const [first, second] = [...wordings.values()].sort((a, b) => b.chance - a.chance);
  if (!first) return { worded: wordingOf(), senses: [], isPoor: false };
  const alone = { worded: first.worded, senses: [first.sense], isPoor: first.chance < LEAST_CHANCE };
  if (!second || first.chance >= CLEAR_LEAD * second.chance) return alone;

  const senses = [first.sense, second.sense];
  const pair = pairOf(first.worded, second.worded);
  const fits = pair !== null && pair.text.length <= LONGEST_PAIR;
  if (!fits && first.chance >= FAIR_LEAD * second.chance) return alone;
  return { worded: pair, senses, isPoor: !fits || first.chance + second.chance < LEAST_CHANCE };
}
