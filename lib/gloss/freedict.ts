// FreeDict's English-to-other dictionaries, as dictd files (.index with .dict.dz) or as TEI.
import { readFileSync, statSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Parser } from "htmlparser2";
import { linesStartingWith } from "@/lib/text/sorted-lines";
import type { Dictionary, Translation } from "./translations";
import type { PartOfSpeech } from "./wordnet";

/** The largest in FreeDict, English–German, unpacks to 80 MB. */
const MAX_BYTES = 256 * 1024 * 1024;
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const PARTS: [RegExp, PartOfSpeech][] = [
  [/^(n|pn|fem|masc|neut)\b/i, "noun"],
  [/^v[ti]?\b/i, "verb"],
  [/^adj\b/i, "adjective"],
  [/^adv\b/i, "adverb"],
];

const partOfSpeechOf = (label = ""): PartOfSpeech | null =>
  PARTS.find(([name]) => name.test(label))?.[1] ?? null;

function read(path: string): Buffer {
  if (statSync(path).size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES / 2 ** 20} MB`);
  return readFileSync(path);
}

function translationOf(line: string, partOfSpeech: PartOfSpeech | null): Translation {
  const text = line
    .replace(/<[^<>]*>|\{[^{}]*\}/g, "")
    .replaceAll("~", " ")
    .replace(/\s+/g, " ")
    .replaceAll(" ,", ",")
    .trim();
  const words = text
    .replace(/\([^()]*\)|\[[^[\]]*\]|\/[^/]+\//g, "")
    .split(/[,;،、]|\. /)
    .map((word) => word.trim())
    // Half of a note that runs over two lines.
    .filter((word) => !/[()]/.test(word));
  const rude = /\[(vulg|pej|offensive)/.test(text);
  return { text, words: words.filter(Boolean), partOfSpeech, emphasis: rude ? -10 : 0 };
}

/** An article is its headword's line, then one translation or numbered ones, among notes and examples. */
function parseArticle(article: string): Translation[] {
  const [heading = "", ...lines] = article.split("\n");
  let label = /<([^<>]*)>/.exec(heading)?.[1];
  const translations: Translation[] = [];
  for (const line of lines) {
    // Idioms listed under the word, and anything deeply indented, are not its translations.
    if (/<\w+ (Comp|Phras)>/.test(line)) break;
    if (/^\s{3}|^\s*(see|Synonyms?):|^[\s\d.]*$/.test(line)) continue;
    label = /<([^<>]*)>/.exec(line)?.[1] ?? label;
    const text = line.replace(/^\s*([IVX]+\.\s*)?(<[^<>]*>\s*)?(\d+\.\s*)?/, "").replace(/ \d+\.$/, "");
    const last = translations.at(-1);
    if (last && !/^\s*(\d+|[IVX]+)\./.test(line)) last.definition = `${last.definition ?? ""} ${text}`;
    else translations.push(translationOf(text, partOfSpeechOf(label)));
  }
  return translations.filter(({ words }) => words.length > 0);
}

export function openDictd(indexPath: string): Dictionary {
  const index = read(indexPath);
  if (!/^[^\t\n]*\t[\w+/]+\t[\w+/]+/.test(index.toString("utf8", 0, 1000)))
    throw new Error("it is not a dictd index");
  const articles = gunzipSync(read(indexPath.replace(/index$/, "dict.dz")), { maxOutputLength: MAX_BYTES });
  const numberOf = (digits = ""): number =>
    [...digits].reduce((sum, digit) => sum * 64 + BASE64.indexOf(digit), 0);
  return (word) =>
    linesStartingWith(index, `${word.replace(/[^\p{L}\d ]/gu, "")}\t`).flatMap((line) => {
      const [, offset, length] = line.split("\t");
      return parseArticle(articles.toString("utf8", numberOf(offset), numberOf(offset) + numberOf(length)));
    });
}

export function openTei(path: string): Dictionary {
  const entries = new Map<string, Translation[]>();
  const citations: (string | undefined)[] = [];
  let headwords: string[] = [];
  let equivalents: string[] = [];
  let label: string | undefined;
  let text = "";
  const parser = new Parser(
    {
      onopentag(name, attributes): void {
        if (name === "entry") [headwords, label] = [[], undefined];
        if (name === "cit") citations.push(attributes.type);
        text = "";
      },
      ontext(piece): void {
        text += piece;
      },
      onclosetag(name): void {
        if (name === "cit") citations.pop();
        if (name === "orth" && citations.length === 0) headwords.push(text.trim().toLowerCase());
        if (name === "pos") label ??= text.trim();
        // A translation inside another citation translates an example.
        if (name === "quote" && citations.join() === "trans") equivalents.push(text);
        if (name !== "sense" || equivalents.length === 0) return;
        const translation = translationOf(equivalents.join(", "), partOfSpeechOf(label));
        for (const word of headwords)
          entries
            .set(word, entries.get(word) ?? [])
            .get(word)
            ?.push(translation);
        equivalents = [];
      },
    },
    { xmlMode: true },
  );
  parser.end(read(path).toString());
  if (entries.size === 0) throw new Error("it has no entries with translations");
  return (word) => entries.get(word) ?? [];
}
