// The built-in English–Japanese dictionary. Its format is described in models/dictionary-ja/README.md.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";
import { lazy } from "./memo";
import { linesStartingWith } from "./sorted-lines";
import type { Dictionary, Translation } from "./translations";
import { type PartOfSpeech, sensesOf } from "./wordnet";

const PARTS: Record<string, PartOfSpeech> = { n: "noun", v: "verb", a: "adjective", r: "adverb" };
const EMPHASES: Record<string, number> = { "+": 1, "-": -1 };
const NOTE = /《[^《》]*》|〈[^〈〉]*〉|\([^()]*\)|\[[^[\]]*\]/g;
const MOST_TERMS = 5;

const file = lazy(() =>
  gunzipSync(readFileSync(shippedPath("models", "dictionary-ja", "dictionary.tsv.gz"))),
);

/** "(…に)〈液体〉を吸収する,吸い込む" gives 吸収する and 吸い込む. */
export function equivalentsIn(text: string): string[] {
  return text
    .replaceAll("〉", "〉…")
    .replace(NOTE, "")
    .replace(NOTE, "")
    .split(/[,;。]/)
    .map((word) =>
      word
        .trim()
        .replace(/^…+(を|に(?![もつ])|が|と(?![いし])|の(?![たよ])|から|へ)?(?=..)/, "")
        .replace(/^…+|^を/, ""),
    )
    .filter((word) => /[ぁ-\u9fff]/.test(word) && !/[《》〈〉()[\]]/.test(word));
}

function translationOf(field: string): Translation {
  const text = field.slice(2);
  const partOfSpeech = PARTS[field.charAt(0)] ?? null;
  return { text, words: equivalentsIn(text), partOfSpeech, emphasis: EMPHASES[field.charAt(1)] ?? 0 };
}

export const japaneseDictionary: Dictionary = (word) =>
  linesStartingWith(file(), `${word}\t`).flatMap((line) => line.split("\t").slice(1).map(translationOf));

/** Each English headword that has exactly this equivalent, scored by how central a meaning it is. */
function headwordsFor(japanese: string): Map<string, number> {
  const found = new Map<string, number>();
  for (let at = file().indexOf(japanese); at >= 0; ) {
    const end = file().indexOf("\n", at);
    const [headword = "", ...fields] = file()
      .toString("utf8", file().lastIndexOf("\n", at) + 1, end)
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
    at = file().indexOf(japanese, end);
  }
  return found;
}

function termsFor(japanese: string): string[] {
  const scored = [...headwordsFor(japanese)].sort((a, b) => b[1] - a[1]);
  return scored.slice(0, MOST_TERMS).map(([headword]) => headword);
}

/** English terms for a Japanese query, best first. A query of several words is translated word by word. */
export function englishTermsFor(query: string): string[] {
  const text = query
    .normalize("NFKC")
    .slice(0, 100)
    .replace(/(とは|って)(何|なに|なん)?(ですか|か)?\??\s*$|の(意味|仕組み|しくみ)\s*$/, "")
    .trim();
  if (!/[ぁ-\u9fff]/.test(text)) return [];
  const whole = termsFor(text);
  if (whole.length > 0) return whole;

  const segments = [...new Intl.Segmenter("ja", { granularity: "word" }).segment(text)].map(
    ({ segment }) => segment,
  );
  const english: string[] = [];
  for (let from = 0; from < segments.length; from++) {
    const segment = segments[from] ?? "";
    if (/^[a-z\d]/i.test(segment)) english.push(segment);
    if (!/[ァ-\u9fff]|[ぁ-ん]{3}/.test(segment)) continue;
    // The longest run of segments that the dictionary knows: 二酸化 + 炭素 is one term.
    for (let to = Math.min(segments.length, from + 4); to > from; to--) {
      const [term] = termsFor(segments.slice(from, to).join(""));
      if (!term) continue;
      english.push(term);
      from = to - 1;
      break;
    }
  }
  return english.length > 0 ? [english.join(" ")] : [];
}
