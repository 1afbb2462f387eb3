// How unlikely it is that a learner typed one word for another: a weighted Damerau distance, in powers of ten.
import { offeredSpellings, type Spelling } from "./words";

const VOWELS = "aeiouy";
/** Sounds that many languages do not tell apart, and letters that English uses for one sound. */
const ALIKE = "lr bv bp sc ck sz td mn fv gj kq cq st ct xs xc vw kg uw".split(" ");
const KEYBOARD = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const COST = {
  doubled: 1,
  swapped: 1.5,
  vowel: 1.6,
  alike: 1.8,
  nextKey: 2.4,
  other: 3,
  missing: { vowel: 1.6, consonant: 1.9 },
  extra: { vowel: 1.9, consonant: 2.5 },
  firstLetter: 0.8,
};

function substitution(a: string, b: string): number {
  if (a === b) return 0;
  if (VOWELS.includes(a) && VOWELS.includes(b)) return COST.vowel;
  if (ALIKE.includes(a + b) || ALIKE.includes(b + a)) return COST.alike;
  return KEYBOARD.some((row) => row.includes(a + b) || row.includes(b + a)) ? COST.nextKey : COST.other;
}

/** The cost of leaving out, or of adding, the letter at `at`. */
function gap(word: string, at: number, costs: typeof COST.missing): number {
  const letter = word.charAt(at);
  if (letter === word[at - 1]) return COST.doubled;
  return (
    (VOWELS.includes(letter) || letter === "h" ? costs.vowel : costs.consonant) +
    (at === 0 ? COST.firstLetter : 0)
  );
}

/** Every offered word within `most` of what was typed. Words that begin alike share their rows of the table. */
export function spellingsNear(typed: string, most: number): (Spelling & { cost: number })[] {
  const extras = Array.from(typed, (_, at) => gap(typed, at, COST.extra));
  const substitutions = new Map(
    [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => [
      letter,
      Array.from(typed, (own) => substitution(own, letter)),
    ]),
  );
  const first = [0];
  for (const extra of extras) first.push((first.at(-1) as number) + extra);
  const rows = [first];

  function rowFor(word: string, at: number): number[] {
    const [above, twoAbove] = [rows[at] as number[], rows[at - 1]];
    const missing = gap(word, at, COST.missing);
    const costs = substitutions.get(word.charAt(at)) as number[];
    const row = [(above[0] as number) + missing];
    for (let place = 0; place < typed.length; place++) {
      const replaced = costs[place] as number;
      let cost = Math.min(
        (above[place] as number) + replaced + (replaced > 0 && at === 0 ? COST.firstLetter : 0),
        (above[place + 1] as number) + missing,
        (row[place] as number) + (extras[place] as number),
      );
      if (twoAbove && place > 0) {
        if (word[at] === typed[place - 1] && word[at - 1] === typed[place])
          cost = Math.min(cost, (twoAbove[place - 1] as number) + COST.swapped);
      }
      if (twoAbove && typed[place] === "f" && word.startsWith("ph", at - 1))
        cost = Math.min(cost, (twoAbove[place] as number) + COST.vowel);
      row.push(cost);
    }
    return row;
  }

  const near: (Spelling & { cost: number })[] = [];
  let [last, hopeless] = ["", "?"];
  for (const spelling of offeredSpellings()) {
    const { word } = spelling;
    if (word.startsWith(hopeless) || Math.abs(word.length - typed.length) > 3) continue;
    let at = 0;
    while (at < rows.length - 1 && word[at] === last[at]) at++;
    rows.length = at + 1;
    last = word;
    for (; at < word.length; at++) {
      rows.push(rowFor(word, at));
      // A swap can still bring it back within reach at the next letter.
      if (Math.min(...(rows[at + 1] as number[]), ...(rows[at] as number[])) > most) break;
    }
    const cost = rows[word.length]?.[typed.length] ?? Infinity;
    if (at < word.length) hopeless = word.slice(0, at + 1);
    else if (cost <= most) near.push({ ...spelling, cost });
  }
  return near;
}
