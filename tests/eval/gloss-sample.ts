// A random sample of the words that learners do not know, with their glosses.
import { markUp } from "@/lib/gloss/markup";
import { bareWord, subjectOf, wordInText } from "@/lib/text/occurrence";
import { probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import { readDataset } from "@/models/training/datasets";
import { openTestGlossary } from "../support/glossary";
import { testWebQueries } from "../support/test-web";
import { EVERY_NTH_PAGE } from "./languages.eval";

export const LABELS_FILE = `${import.meta.dirname}/glosses.labels.tsv`;
export const LANGUAGES = ["en", "ja", "zh", "es"];
const SETS = ["onestop", "openstax", "simple-wikipedia", "wikipedia"];
const SIZES = [2000, 4000, 8000];

const articles = new Map(
  SETS.flatMap((set) =>
    readDataset(`articles/${set}.jsonl.gz`)
      .trimEnd()
      .split("\n")
      .map((line, at) => [`${set} ${at + 1}`, line]),
  ),
);
const glossary = openTestGlossary();

function open(article: string, size: number) {
  const { title, html } = JSON.parse(articles.get(article));
  const model = typicalModel(size);
  return { title, ...markUp(html, 1), knows: (lemma: string) => probabilityKnown(model, lemma) };
}

/** `article` is a set and a line of it, and `start` the word's place in the text that the reader shows. */
export type Sampled = { article: string; start: number; size: number };

/** Legible's gloss in each language, beside that of the word's commonest sense. */
export async function glossesOf({ article, start, size }: Sampled) {
  const { title, text, words, knows } = open(article, size);
  const word = wordInText(
    text,
    words,
    words.find(({ end }) => end > start),
  );
  const rows = [];
  for (const language of LANGUAGES) {
    const [{ gloss }] = await glossary.glosses([{ ...word, language, knows }], {
      subject: subjectOf(title, text),
    });
    rows.push({ language, gloss, commonest: glossary.gloss({ ...bareWord(word.lemma), language, knows }) });
  }
  return { title, word, rows };
}

/** `count` glossed words, from articles whose title names no query of the test web. */
export async function* draw(count: number, random: () => number) {
  const queries = testWebQueries().map((query) => query.toLowerCase());
  const pick = (items) => items[Math.floor(random() * items.length)];
  // The written glosses were chosen from the other articles.
  const names = [...articles.keys()].filter((_, at) => at % EVERY_NTH_PAGE === 0);
  const used = new Set();
  while (used.size < count) {
    // The sets differ in size, and count alike.
    const set = SETS[used.size % SETS.length];
    const article = pick(names.filter((name) => name.startsWith(`${set} `)));
    const size = SIZES[used.size % SIZES.length];
    const { title, words, knows } = open(article, size);
    const word = pick(words.filter(({ lemma, isRest }) => !isRest && knows(lemma) < 0.5));
    if (!word || used.has(word.lemma) || queries.some((query) => title.toLowerCase().includes(query)))
      continue;
    const sampled = { article, start: word.start, size };
    const glossed = await glossesOf(sampled);
    yield { ...sampled, ...glossed };
    if (glossed.rows.some(({ gloss }) => gloss)) used.add(word.lemma);
  }
}
