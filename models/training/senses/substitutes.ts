// Most senses of school words are never tagged, so the encoder would go by a word's letters and not its sentence.
// These sentences teach it otherwise. Where a text has a word of one sense only, such as "heron", an ambiguous
// relative takes its place, such as "crane", and can then only mean the bird (Leacock, Chodorow and Miller, 1998).
import { isName, isOffensive, linksOf, type Sense, sensesIn, sensesOf, synsetOf } from "@/lib/gloss/wordnet";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { seededRandom } from "@/lib/vocabulary/random";
import { readDataset } from "../datasets";

export type Substitute = { text: string; start: number; end: number; sense: Sense };

const USES_PER_SENSE = 4;
const COMMONEST_WORDS = 20_000;
/** Sisters in a larger family have little in common. */
const MOST_SISTERS = 25;
/** Animals, things, the body, food, nature, phenomena, plants, processes, quantities, shapes, substances. */
const FAMILIES_ALIKE = new Set([5, 6, 8, 13, 17, 19, 20, 22, 23, 25, 27]);
const REACH = 80;

const isWanted = (sense: Sense): boolean =>
  (lexicon().rows.get(sense.word) ?? Infinity) < COMMONEST_WORDS &&
  sensesOf(sense.word).length > 1 &&
  !isName(sense) &&
  !isOffensive(sense.synset);

/** The senses that could stand for this one, with how far off they are. */
function relativesOf({ synset, category }: Sense): [Sense, number][] {
  const parents = linksOf(synset, "broader");
  const sisters = parents
    .flatMap((parent) => linksOf(parent, "narrower"))
    .filter((other) => other !== synset);
  const alike = FAMILIES_ALIKE.has(category) && sisters.length <= MOST_SISTERS ? sisters : [];
  return [[synset], parents, alike].flatMap((ids, distance) =>
    ids
      .flatMap(sensesIn)
      .filter(isWanted)
      .map((sense): [Sense, number] => [sense, distance]),
  );
}

/** The nouns of one to three words that have a single sense. */
function* anchorsIn(text: string): Iterable<Substitute> {
  const words = [...text.matchAll(/(?<![\w'’-])[a-z]+(?![\w'’-])/g)];
  for (let at = 0; at < words.length; at++) {
    for (const length of [3, 2, 1]) {
      const [start, last] = [words[at]?.index ?? 0, words[at + length - 1]];
      if (!last) continue;
      const end = last.index + last[0].length;
      const senses = sensesOf(text.slice(start, last.index) + lemmaOf(last[0]));
      const [sense] = senses;
      if (!sense) continue;
      if (senses.length === 1 && sense.partOfSpeech === "noun" && !isName(sense))
        yield { text, start, end, sense };
      at += length - 1;
      break;
    }
  }
}

const pluralOf = (noun: string): string =>
  `${noun.replace(/(?<=[^aeiou])y$/, "ie").replace(/(s|x|ch|sh)$/, "$1e")}s`;

function put(sense: Sense, { text, start, end, sense: anchor }: Substitute): Substitute {
  const word = text.slice(start, end) === anchor.word ? sense.word : pluralOf(sense.word);
  const before = (
    start > REACH ? text.slice(start - REACH, start).replace(/^\S* /, "") : text.slice(0, start)
  ).replace(/\b(a)n? $/i, /^[aeiou]/.test(word) ? "$1n " : "$1 ");
  const after = `${text.slice(end)} `.slice(0, REACH).replace(/ \S*$/, "");
  return { text: before + word + after, start: before.length, end: before.length + word.length, sense };
}

/** From the openings of articles, and from WordNet's own definitions of these nouns. */
export function substitutes(nouns: string[]): Substitute[] {
  const articles = readDataset("captions/captions.jsonl.gz")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const prose: string[] = articles.flatMap(({ split, sentences }) => (split === "train" ? sentences : []));
  const offers = new Map<string, { sense: Sense; anchor: Substitute; cost: number }[]>();
  function offer(anchor: Substitute, surcharge: number): void {
    for (const [sense, distance] of relativesOf(anchor.sense)) {
      const cost = distance + surcharge + 1.5 * seededRandom(sense.key + anchor.text);
      offers.set(
        sense.key,
        [...(offers.get(sense.key) ?? []), { sense, anchor, cost }]
          .sort((a, b) => a.cost - b.cost)
          .slice(0, USES_PER_SENSE),
      );
    }
  }
  for (const text of prose) for (const anchor of anchorsIn(text)) offer(anchor, 0);
  for (const id of nouns) {
    const [sense] = sensesIn(id);
    if (!sense || isName(sense)) continue;
    const text = `${sense.word} is ${synsetOf(id).definition}`;
    offer({ text, start: 0, end: sense.word.length, sense }, 1.5);
    for (const anchor of anchorsIn(text)) if (anchor.start > sense.word.length) offer(anchor, 0.75);
  }
  return [...offers.values()].flat().map(({ sense, anchor }) => put(sense, anchor));
}
