// English terms for a Japanese query, by reading the English–Japanese dictionary backwards.
import { japaneseDictionary, japaneseFile, translationOf } from "./japanese";
import { sensesOf, wordsStartingWith } from "./wordnet";

const MOST_TERMS = 5;
const LONGEST_QUERY = 60;
const LONGEST_COMPOUND = 10;
/** "What is …?", "the meaning of …" and "how … works". */
const QUESTION = /(とは|って)(何|なに|なん)?(ですか|か)?\??$|の(意味|仕組み|しくみ)$/;
const BETWEEN_WORDS = /[\s,、・]+|(?<=[ァ-\u9fff\w])[のと](?=[ァ-\u9fff\w])|(?<=\w)(?=[ァ-\u9fff])/;

/** Each English headword that has exactly this equivalent, scored by how central a meaning it is. */
function headwordsFor(japanese: string): Map<string, number> {
  const found = new Map<string, number>();
  for (let at = japaneseFile().indexOf(japanese); at >= 0; ) {
    const end = japaneseFile().indexOf("\n", at);
    const [headword = "", ...fields] = japaneseFile()
      .toString("utf8", japaneseFile().lastIndexOf("\n", at) + 1, end)
      .split("\t");
    fields.forEach((field, position) => {
      if (!field.includes(japanese)) return;
      const { words, emphasis } = translationOf(field);
      const place = words.indexOf(japanese);
      if (place < 0) return;
      const senses = sensesOf(headword);
      const commonness =
        senses.length > 0 ? Math.log(2 + senses.reduce((sum, { count }) => sum + count, 0)) : -1;
      const score = emphasis + 0.3 * commonness - 0.7 * Math.log(1 + position) - 0.4 * place;
      found.set(headword, Math.max(score, found.get(headword) ?? -Infinity));
    });
    at = japaneseFile().indexOf(japanese, end);
  }
  return found;
}

const bestFirst = (scores: Map<string, number>): string[] =>
  [...scores]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_TERMS)
    .map(([term]) => term);

/** 機会費用 is not listed, but WordNet has a term made of a word for 機会 and a word for 費用. */
function compoundsFor(japanese: string): Map<string, number> {
  const found = new Map<string, number>();
  for (let at = 2; at <= japanese.length - 2 && japanese.length <= LONGEST_COMPOUND; at++) {
    const [head, tail] = [japanese.slice(0, at), japanese.slice(at)];
    const pieces = /^\p{sc=Han}+$/u.test(tail) ? [...tail] : [tail];
    for (const first of [...headwordsFor(head).keys(), ...headwordsFor(`${head}の`).keys()]) {
      for (const term of wordsStartingWith(`${first} `)) {
        const meanings = japaneseDictionary(term.slice(first.length + 1)).flatMap(({ words }) => words);
        if (meanings.includes(tail)) found.set(term, 1);
        else if (pieces.every((piece) => meanings.some((meaning) => meaning.includes(piece))))
          found.set(term, 0);
      }
    }
  }
  return found;
}

function termsFor(japanese: string): string[] {
  // The dictionary writes plants and animals in katakana; people often type them in hiragana.
  const katakana = japanese.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
  const listed = [japanese, katakana].map(headwordsFor).find(({ size }) => size > 0);
  return bestFirst(listed ?? compoundsFor(japanese));
}

/** Best first. Several words are translated one by one, and give nothing unless each is found. */
export function englishTermsFor(query: string): string[] {
  if (query.length > LONGEST_QUERY) return [];
  const text = query.normalize("NFKC").trim().replace(QUESTION, "").trim();
  if (!/[ァ-\u9fff]|[ぁ-ん]{2}/.test(text)) return [];
  const whole = termsFor(text);
  if (whole.length > 0) return whole;
  const words = text
    .split(BETWEEN_WORDS)
    .filter(Boolean)
    .map((word) => (/^[!-~]+$/.test(word) ? word : termsFor(word)[0]));
  return words.every(Boolean) ? [words.join(" ")] : [];
}
