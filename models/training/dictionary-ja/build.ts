// Builds models/dictionary-ja from EJDict: npx tsx models/training/dictionary-ja/build.ts
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";
import { equivalentsIn } from "@/lib/vocabulary/gloss/japanese";
import { sensesOf } from "@/lib/vocabulary/gloss/wordnet";
import { readDataset } from "../datasets";

const OFFENSIVE = /《[^》]*(差別|軽べつ|軽蔑|卑|侮)[^》]*》/;
const RARE = /《[^》]*(俗|古|まれ|詩|方言|廃)[^》]*》/;
/** "mouseの複数形" and the like: the lemmatiser's job. */
const INFLECTION = /^[a-z ,]+の(複数|過去|現在分詞|比較級|最上級|三人称|短縮)/i;
const ENDINGS: [string, string, RegExp][] = [
  ["a", "adjective", /([いなのたる]|んだ|べき|的)$/],
  ["v", "verb", /[うくぐすつぬぶむる]$/],
  ["r", "adverb", /[にくでてともばら]$/],
];

/** EJDict gives no parts of speech, but the ending of a Japanese word shows its own. */
function partOfSpeechOf(headword: string, text: string): string {
  if (/〈[CU]〉/.test(text)) return "n";
  const [word = ""] = equivalentsIn(text);
  const possible = new Set<string>(sensesOf(headword).map((sense) => sense.partOfSpeech));
  const fitting = ENDINGS.filter(([, name, ending]) => possible.has(name) && ending.test(word)).map(
    ([letter]) => letter,
  );
  if (fitting.includes("v") && !/(ている|[のが]ある|できる)$/.test(word))
    return fitting.includes("r") && word.endsWith("く") ? "?" : "v";
  return fitting[0] ?? (possible.has("noun") ? "n" : "?");
}

function fieldOf(headword: string, sense: string, isName: boolean): string {
  const emphasis =
    isName || RARE.test(sense) ? "-" : /『[^』]*[ぁ-\u9fff]/.test(withoutPatterns(sense)) ? "+" : " ";
  const text = withoutPatterns(sense).replace(/[『』]/g, "");
  return partOfSpeechOf(headword, text) + emphasis + text.replace(/〈[CU]〉/g, "").trim();
}

/** Drops grammar patterns such as 《+『名』+『into』》. */
const withoutPatterns = (sense: string): string => sense.replace(/《[^《》]*[+『][^《》]*》/g, "");

function sensesIn(meaning: string): string[] {
  const plain = meaning.normalize("NFKC").replaceAll("...", "…").replaceAll("、", ",");
  // Some entries part their senses with a dot, which elsewhere joins the words of a note or of a loanword.
  const dotOutsideNotes = /(?<![ァ-ー])・(?![^(〈《]*[)〉》])|・(?![ァ-ー])(?![^(〈《]*[)〉》])/;
  return plain
    .split(" / ")
    .flatMap((sense) => (/[『《〈]/.test(sense) ? sense.split(dotOutsideNotes) : sense))
    .map((sense) => sense.trim())
    .filter(Boolean);
}

const listed = new Map<string, { sense: string; isName: boolean }[]>();
for (const row of readDataset("words/ejdict/ejdict.tsv.gz").trim().split("\n").slice(1)) {
  const [headwords = "", meaning = ""] = row.split("\t");
  for (const headword of headwords.split(",").map((word) => word.trim())) {
    const key = headword.toLowerCase();
    if (!/^\p{L}[\p{L}' -]*$/u.test(key)) continue;
    const senses = sensesIn(meaning).map((sense) => ({ sense, isName: key !== headword }));
    listed.set(
      key,
      [...(listed.get(key) ?? []), ...senses].sort((a, b) => Number(a.isName) - Number(b.isName)),
    );
  }
}

const lines = [...listed].flatMap(([headword, own]) => {
  const senses = own
    .flatMap((entry) => {
      const target = /^(?:《[^》]*》)?\s*=\s*([a-z' -]+)/i.exec(entry.sense)?.[1]?.trim().toLowerCase();
      const borrowed = target && equivalentsIn(entry.sense).length === 0 ? listed.get(target) : undefined;
      // A word that also has senses of its own takes only the first of the other word's.
      return borrowed?.slice(0, own.length > 1 ? 1 : undefined) ?? entry;
    })
    .filter(({ sense }) => !INFLECTION.test(sense) && equivalentsIn(withoutPatterns(sense)).length > 0);
  const polite = senses.filter(({ sense }) => !OFFENSIVE.test(sense));
  const fields = (polite.length > 0 ? polite : senses).map(({ sense, isName }) =>
    fieldOf(headword, sense, isName),
  );
  return fields.length > 0 ? Buffer.from(`${[headword, ...new Set(fields)].join("\t")}\n`) : [];
});

const packed = gzipSync(Buffer.concat(lines.sort(Buffer.compare)), { level: 9 });
writeFileSync(shippedPath("models", "dictionary-ja", "dictionary.tsv.gz"), packed);
console.log(`${lines.length} headwords, ${packed.length} bytes`);
