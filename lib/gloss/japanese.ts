// The built-in English–Japanese dictionary. Its format is described in models/dictionary-ja/README.md.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import { linesStartingWith } from "@/lib/text/sorted-lines";
import type { Dictionary, Translation } from "./translations";

const EMPHASES: Record<string, number> = { "+": 1, "-": -1 };
const NOTE = /\{[^{}]*\}|《[^《》]*》|〈[^〈〉]*〉|\([^()]*\)|\[[^[\]]*\]/g;

export const japaneseFile = once(() =>
  gunzipSync(readFileSync(shippedPath("models", "dictionary-ja", "dictionary.tsv.gz"))),
);

/** "(…に)〈液体〉を吸収する,吸い込む" gives 吸収する and 吸い込む. */
export function equivalentsIn(text: string): string[] {
  return text
    .replaceAll("〉", "〉…")
    .replace(NOTE, "")
    .replace(NOTE, "")
    .split(/[,;。]|(?<=[ぁ-\u9fff]) /)
    .map((word) =>
      word
        .trim()
        .replace(/^…+(を|に(?![もつ])|が|と(?![いし])|の(?![たよ])|から|へ)?(?=..)/, "")
        .replace(/^…+|^を/, ""),
    )
    .filter((word) => /[ぁ-\u9fff]/.test(word) && !/[《》〈〉()[\]]|[a-z]{3}/.test(word));
}

export function translationOf(field: string): Translation {
  const [, mark = "", senses = "", text = ""] = /^([+-]?)(\S*) (.*)/.exec(field) ?? [];
  return {
    text,
    words: equivalentsIn(text),
    partOfSpeech: null,
    emphasis: EMPHASES[mark] ?? 0,
    senses: senses.split(","),
  };
}

export const japaneseDictionary: Dictionary = (word) =>
  linesStartingWith(japaneseFile(), `${word}\t`).flatMap((line) =>
    line.split("\t").slice(1).map(translationOf),
  );
