// Turns the chances of a word's senses into a gloss that claims no more than is known.
import type { RankedMeaning } from "./new-meanings";
import type { Worded } from "./wording";

type Sense = RankedMeaning["sense"];

/** A wording stands alone when it is this many times as likely as the next. */
const CLEAR_LEAD = 2;
/** What is shown should be at least this likely to hold the right sense. */
const LEAST_CHANCE = 0.45;
/** Senses less likely than this are not worth wording. */
const NEGLIGIBLE = 0.02;
const LONGEST_PAIR = 64;

/** `senses` holds the likeliest sense of each wording: two in doubt. A pair `isPoor` when it is long or unlikely. */
export type SenseVerdict = { worded: Worded | null; senses: Sense[]; isPoor: boolean };

/** The first of "leave; give up", and "hard outside, as of bread" without its example. */
const briefly = ({ text }: Worded): string => text.replace(/(; |, (as|such as|like) ).*/, "");

/** WordNet splits senses more finely than glosses do, so those that are worded alike count as one. */
export function verdictOn(
  ranked: RankedMeaning[],
  wordingOf: (sense?: Sense) => Worded | null,
): SenseVerdict {
  const wordings = new Map<string, RankedMeaning & { worded: Worded | null }>();
  let left = 1;
  for (const { sense, chance } of ranked) {
    if (wordings.size > 1 && chance < NEGLIGIBLE) break;
    const worded = wordingOf(sense);
    const name = worded ? briefly(worded) : sense.key;
    const same = wordings.get(name) ?? { sense, worded, chance: 0 };
    wordings.set(name, { ...same, chance: same.chance + chance });
    left -= chance;
    if (wordings.size === 1 && 1 - left >= CLEAR_LEAD * left) break;
  }
  const [first, second] = [...wordings.values()].sort((a, b) => b.chance - a.chance);
  if (!first) return { worded: wordingOf(), senses: [], isPoor: false };
  if (!second || first.chance >= Math.max(LEAST_CHANCE, CLEAR_LEAD * second.chance))
    return { worded: first.worded, senses: [first.sense], isPoor: false };

  const senses = [first.sense, second.sense];
  if (!first.worded || !second.worded) return { worded: null, senses, isPoor: true };
  const text = `${briefly(first.worded)} / ${briefly(second.worded)}`;
  const isPoor = text.length > LONGEST_PAIR || first.chance + second.chance < LEAST_CHANCE;
  return { worded: { ...first.worded, text }, senses, isPoor };
}
