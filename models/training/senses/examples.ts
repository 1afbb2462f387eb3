// What the encoders learn from: WordNet's synsets, and sentences in which some words have a known sense.
import { isContentWord } from "@/lib/gloss/function-words";
import { isName, linksOf, type Sense, sensesOf, synsetOf, wordsStartingWith } from "@/lib/gloss/wordnet";
import { once } from "@/lib/once";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { substitutes } from "./substitutes";
import { isHard, readTagged } from "./tagged";

type Target = {
  start: number;
  end: number;
  right: string[];
  candidates: string[];
  counts: number[];
  hard: boolean;
};
type Example = {
  source: "semcor" | "held-out" | "example" | "definition" | "substitute";
  text: string;
  targets: Target[];
};
type Mention = { start: number; end: number; word: string; right: string[] };

/** A definition is worth its cost while it shows a sense that has fewer uses than this. */
const ENOUGH_USES = 4;

const categories = once(
  () =>
    new Map(
      wordsStartingWith("").flatMap((word) =>
        sensesOf(word).map(({ synset, category }) => [synset, category]),
      ),
    ),
);

export const synsetIds = (): string[] => [...categories().keys()].sort();

function targetOf(
  text: string,
  { start, end, word, right }: Mention,
  countOf: (sense: Sense) => number,
  competes: (sense: Sense) => boolean = () => true,
): Target {
  const written = text.slice(start, end);
  const lower = written.toLowerCase();
  const senses = [word, lower, lemmaOf(lower)]
    .flatMap((form) => sensesOf(form))
    .filter((sense, at, all) => all.findIndex(({ synset }) => synset === sense.synset) === at)
    .filter(
      (sense) => competes(sense) && (written !== lower || right.includes(sense.synset) || !isName(sense)),
    );
  const candidates = senses.map(({ synset }) => synset);
  return { start, end, right, candidates, counts: senses.map(countOf), hard: isHard(lower) };
}

/** Where a text uses a word of one of these synsets, the longest match first. */
function mentionsIn(text: string, synsets: string[]): Mention[] {
  const words = [...text.matchAll(/[A-Za-z]+(?:-[a-z]+)*/g)];
  const lemmas = words.map(([word]) => lemmaOf(word));
  const ownersOf = (word: string): string[] =>
    [...new Set(synsets)].filter((id) => synsetOf(id).words.some((own) => own.toLowerCase() === word));
  const found: Mention[] = [];
  for (const [at, { index: start }] of words.entries()) {
    for (const length of [3, 2, 1]) {
      const last = words[at + length - 1];
      if (!last || start < (found.at(-1)?.end ?? 0)) continue;
      const end = last.index + last[0].length;
      const [written, lemma] = [
        text.slice(start, end).toLowerCase(),
        lemmas.slice(at, at + length).join(" "),
      ];
      const word = ownersOf(written).length > 0 ? written : lemma;
      const right = ownersOf(word).filter(
        (id) => word === written || !/(ed|ing)$/.test(written) || id[0] === "v",
      );
      if (right.length > 0 && (length > 1 || isContentWord(lemma))) found.push({ start, end, word, right });
    }
  }
  return found;
}

const isContested = ({ candidates }: Target): boolean => candidates.length > 1;

/** A definition that names a synset linked to its own means that one: "footage is film that has been shot". */
function definitionOf(id: string): Example {
  const { words, definition } = synsetOf(id);
  const broader = linksOf(id, "broader");
  const linked = [
    ...linksOf(id, "related"),
    ...broader,
    ...broader.flatMap((above) => linksOf(above, "broader")),
  ];
  const lead =
    id[0] === "n" ? `${words[0]} is ` : id[0] === "v" ? `to ${words[0]} is to ` : `${words[0]} means `;
  const text = lead + definition;
  const targets = mentionsIn(text, linked)
    .filter(({ start }) => start >= lead.length)
    // The link may be to a relative in another part of speech, so those are not counted as wrong.
    .map((mention) =>
      targetOf(
        text,
        mention,
        ({ count }) => count,
        ({ synset }) => mention.right.some((right) => right[0] === synset[0]),
      ),
    );
  return { source: "definition", text, targets: targets.filter(isContested) };
}

function synsetRow(id: string): object {
  const { words, definition } = synsetOf(id);
  const similar = linksOf(id, "similar");
  const broader = [...linksOf(id, "broader"), ...(similar.length === 1 ? similar : [])];
  const kinds = [...broader.slice(0, 1), ...linksOf(id, "topic").slice(0, 1)].map(
    (other) => synsetOf(other).words[0],
  );
  return {
    id,
    text: `${words.slice(0, 4).join(", ")}${kinds.length > 0 ? ` (${kinds.join(", ")})` : ""}: ${definition}`,
    category: categories().get(id),
    broader,
    narrower: linksOf(id, "narrower"),
    related: [...new Set(linksOf(id, "related"))].filter((other) => !broader.includes(other)),
  };
}

export function trainingExamples(): { synsets: object[]; examples: Example[] } {
  const examples: Example[] = [];
  const uses = new Map<string | undefined, number>();
  function add(example: Example): void {
    if (example.targets.length > 0) examples.push(example);
    if (example.source === "held-out") return;
    for (const { right } of example.targets) uses.set(right[0], (uses.get(right[0]) ?? 0) + 1);
  }

  for (const { sentences, isHeldOut, countOf } of readTagged("semcor")) {
    for (const { text, tags } of sentences) {
      const targets = tags.map(({ start, end, senses }) =>
        targetOf(
          text,
          { start, end, word: senses[0]?.word ?? "", right: senses.map(({ synset }) => synset) },
          countOf,
        ),
      );
      add({ source: isHeldOut ? "held-out" : "semcor", text, targets });
    }
  }
  for (const id of synsetIds()) {
    for (const text of synsetOf(id).examples) {
      // Rare senses have as many examples as common ones, so counts say nothing here.
      const targets = mentionsIn(text, [id]).map((mention) => targetOf(text, mention, () => 0));
      add({ source: "example", text, targets: targets.filter(isContested).slice(0, 1) });
    }
  }
  for (const example of synsetIds().map(definitionOf)) {
    if (example.targets.some(({ right }) => (uses.get(right[0]) ?? 0) < ENOUGH_USES)) add(example);
  }
  for (const { text, start, end, sense } of substitutes(synsetIds().filter((id) => id[0] === "n"))) {
    const target = targetOf(text, { start, end, word: sense.word, right: [sense.synset] }, () => 0);
    add({ source: "substitute", text, targets: [target] });
  }
  return { synsets: synsetIds().map(synsetRow), examples };
}
