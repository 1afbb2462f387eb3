// Works out from the cells what each column holds.
import { languageNamed, namesEnglish } from "./languages";
import { isStatusWord } from "./statuses";
import type { Columns, Row } from "./types";
import { isExampleOf, isForeignWord, isListedEnglish, isNameOrSymbol, isPartOfSpeech, wordIn } from "./words";

const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 30;
/** A later column is taken for the words only if the earlier ones are this much less like a list of English words. */
const NEARLY_AS_GOOD = 0.7;
/** With what dictionaries put before it. */
const PRONUNCIATION =
  /(?:(?:BrE|NAmE|UK|US|[美英]|[a-z]+\.)\s?)?(?:\/[^/]+\/|\[[^\]]+\]|\S*[ˈˌːəɪʊʌɑɔɛʃʒŋ]\S*)/g;
/** "A1", "2_14", "id-17", an address, and the name of a picture or a sound. */
const CODE = /^(?=[!-~]*$)(.*\d|https?:|.*\.(jpe?g|png|gif|mp3|ogg|wav)$|(true|false)$)/i;

export const cellOf = ({ cells }: Row, index: number | undefined): string => cells[index ?? -1] ?? "";

/** From all over the list, since a sorted one may begin with rows unlike the rest. */
export function sampleOf<Item>(items: Item[]): Item[] {
  const count = Math.min(items.length, SAMPLE_ROWS);
  return Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)] as Item);
}

export const indexesOf = (sample: Row[]): number[] => [
  ...Array(Math.min(MOST_COLUMNS, Math.max(0, ...sample.map(({ cells }) => cells.length)))).keys(),
];

const filledIn = (sample: Row[], index: number | undefined): string[] =>
  sample.map((row) => cellOf(row, index).trim()).filter(Boolean);

const hasLetters = (cell: string): boolean => /\p{L}/u.test(cell);

const most = <Item>(items: Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length > items.length / 2;

export const holdsEnglish = (rows: Row[], index: number | undefined): boolean =>
  most(filledIn(sampleOf(rows), index), isListedEnglish);

/** The same few values all the way down: a deck, a language, a level. */
const isLabels = (cells: string[]): boolean => cells.length > 2 && new Set(cells).size <= cells.length / 3;

/** Each word counts once, so labels count for little. Phrases count for less the more they are like definitions. */
function scoreAsWords(cells: string[]): number {
  if (most(cells, isPartOfSpeech)) return 0;
  return [...new Set(cells)].reduce((sum, cell) => {
    const length = wordIn(cell)?.split(" ").length;
    const weight = isListedEnglish(cell) ? 1 : isNameOrSymbol(cell) ? 0.6 : 0.3;
    return length ? sum + weight * Math.min(1, 2 / length) : sum;
  }, 0);
}

/** The columns that could hold notes, the likeliest first. */
export function textColumns(rows: Row[], columns: Columns): number[] {
  const [sample, word] = [sampleOf(rows), columns.get("word") ?? 0];
  const isText = (cell: string): boolean =>
    hasLetters(cell.slice(0, 300).replace(PRONUNCIATION, "")) && !CODE.test(cell) && !isPartOfSpeech(cell);
  // A column that is mostly empty holds remarks, and one before the words is for notes only if it translates them.
  function doubtOf(index: number): number {
    const cells = filledIn(sample, index);
    return 2 * Number(cells.length < sample.length / 2) + Number(index < word && !most(cells, isForeignWord));
  }
  return indexesOf(sample)
    .filter((index) => ![...columns.values()].includes(index))
    .filter((index) => most(filledIn(sample, index), isText) && !isLabels(filledIn(sample, index)))
    .filter((index) => !most(sample, (row) => cellOf(row, index) === cellOf(row, word)))
    .sort((a, b) => doubtOf(a) - doubtOf(b) || Math.abs(a - word) - Math.abs(b - word));
}

export function guessColumns(rows: Row[]): Columns {
  const sample = sampleOf(rows);
  const indexes = indexesOf(sample);
  const columns: Columns = new Map();
  const status = indexes.find((index) => index > 0 && most(filledIn(sample, index), isStatusWord));
  if (status !== undefined) columns.set("status", status);

  const language = indexes.find((index) => {
    const cells = filledIn(sample, index);
    return cells.length > 2 && most(cells, (cell) => languageNamed(cell) === "en");
  });
  if (language !== undefined) columns.set("language", language);

  const lettered = indexes.filter(
    (index) => index !== status && index !== language && filledIn(sample, index).some(hasLetters),
  );
  const scores = lettered.map((index) => scoreAsWords(filledIn(sample, index)));
  const word = lettered.find((_, at) => (scores[at] ?? 0) >= NEARLY_AS_GOOD * Math.max(...scores)) ?? 0;
  columns.set("word", word);

  const texts = textColumns(rows, columns);
  const examples = texts.filter((index) =>
    most(
      sample.filter((row) => cellOf(row, index)),
      (row) => isExampleOf(cellOf(row, word), cellOf(row, index)),
    ),
  );
  // A definition may be a sentence with the word in it, and comes before the example.
  const meaning =
    texts.find((index) => !examples.includes(index)) ?? examples[0] ?? lettered.find((index) => index > word);
  const sentence = examples.find((index) => index !== meaning);
  if (meaning !== undefined) columns.set("meaning", meaning);
  if (sentence !== undefined) columns.set("sentence", sentence);
  return columns;
}

function swapped({ line, cells }: Row, ...pairs: [number, number][]): Row {
  const moved = [...cells];
  for (const [a, b] of pairs) [moved[a], moved[b]] = [cells[b] ?? "", cells[a] ?? ""];
  return { line, cells: moved };
}

/** A list of translations may go both ways. Rows whose English is in the meanings' column are turned round. */
export function withEnglishTogether(rows: Row[], columns: Columns): Row[] {
  const [word, meaning] = [columns.get("word"), columns.get("meaning")];
  if (word === undefined || meaning === undefined) return rows;
  const isEnglish = (row: Row, index: number): boolean => isListedEnglish(cellOf(row, index));
  const isForeign = (row: Row, index: number): boolean => isForeignWord(cellOf(row, index));
  const isTranslation = (row: Row): boolean =>
    (isEnglish(row, word) && isForeign(row, meaning)) || (isForeign(row, word) && isEnglish(row, meaning));
  if (!most(sampleOf(rows), isTranslation)) return rows;
  return rows.map((row) =>
    isForeign(row, word) && isEnglish(row, meaning) ? swapped(row, [word, meaning]) : row,
  );
}

/** Saved translations: each row names two languages, and has a text in each. Any header is among the `titles`. */
export function asTranslations(all: Row[]): { titles: Row[]; rows: Row[]; columns: Columns } | undefined {
  const sample = sampleOf(all);
  const namesBoth = (row: Row, at: number): boolean =>
    Boolean(languageNamed(cellOf(row, at)) && languageNamed(cellOf(row, at + 1)));
  const from = indexesOf(sample).find(
    (at) => sample.filter((row) => namesBoth(row, at)).length >= sample.length / 2,
  );
  if (from === undefined) return undefined;
  const start = all.findIndex((row) => namesBoth(row, from));
  const [titles, rows] = [all.slice(0, start), all.slice(start)];
  const [source, target] = indexesOf(sample).filter(
    (index) =>
      index !== from &&
      index !== from + 1 &&
      most(filledIn(sampleOf(rows), index), (cell) => hasLetters(cell) && !CODE.test(cell)),
  );
  if (source === undefined || target === undefined) return undefined;
  const isIntoEnglish = (row: Row): boolean =>
    !namesEnglish(cellOf(row, from)) && namesEnglish(cellOf(row, from + 1));
  return {
    titles,
    rows: rows.map((row) => (isIntoEnglish(row) ? swapped(row, [from, from + 1], [source, target]) : row)),
    columns: new Map([
      ["language", from],
      ["word", source],
      ["meaning", target],
    ]),
  };
}
