// Reads EJDict into clean senses, each with a part of speech.
import { FUNCTION_WORDS } from "@/lib/gloss/function-words";
import type { Translation } from "@/lib/gloss/translations";
import { type PartOfSpeech, sensesOf } from "@/lib/gloss/wordnet";
import { readDataset } from "../datasets";

type Listed = { sense: string; isName: boolean };

const OFFENSIVE = /《[^》]*(差別|軽べつ|軽蔑|卑|侮)[^》]*》/;
const RARE = /《[^》]*(俗|古|まれ|詩|方言|廃)[^》]*》/;
/** "mouseの複数形" and the like: the lemmatiser's job. */
const INFLECTION = /^[a-z ,]+の(複数|過去|現在分詞|比較級|最上級|三人称|短縮)/i;
const NOUN_MARK = /〈[CU]〉|《(通例)? ?a[ ~]/;
const GRAMMAR_PATTERN = /《[^《》]*[+『][^《》]*》/g;
/** Some entries part their senses with a dot, which elsewhere joins the words of a note or of a loanword. */
const DOT_BETWEEN_SENSES = /(?:(?<![ァ-ー])・|・(?![ァ-ー]))(?![^(〈《]*[)〉》])/;
const ENDINGS: [PartOfSpeech, RegExp][] = [
  ["adjective", /(ている|[のが]ある|できる)$/],
  ["verb", /[うくぐすつぬぶむる]$/],
  ["adjective", /([いなのたる]|んだ|べき|的)$/],
  ["adverb", /[にくでてともばら]$/],
  ["noun", /./],
];

const NOTE = /\{[^{}]*\}|《[^《》]*》|〈[^〈〉]*〉|\([^()]*\)|\[[^[\]]*\]/g;

/** "(…に)〈液体〉を吸収する,吸い込む" gives 吸収する and 吸い込む. */
function equivalentsIn(text: string): string[] {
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

/** EJDict gives no parts of speech, but the ending of a Japanese word shows its own. */
function partOfSpeechOf(headword: string, text: string): PartOfSpeech | null {
  if (NOUN_MARK.test(text)) return "noun";
  const [word = ""] = equivalentsIn(text);
  const possible = new Set(sensesOf(headword).map((sense) => sense.partOfSpeech));
  if (word.endsWith("く") && possible.has("adverb") && possible.has("verb")) return null;
  return ENDINGS.find(([part, ending]) => possible.has(part) && ending.test(word))?.[0] ?? null;
}

function translationOf(headword: string, { sense, isName }: Listed): Translation {
  const marked = sense.replace(/[『』]/g, "");
  const text = marked.replace(/〈[CU]〉/g, "").trim();
  const emphasis = isName || RARE.test(sense) ? -1 : Number(sense.includes("『"));
  return { text, words: equivalentsIn(text), partOfSpeech: partOfSpeechOf(headword, marked), emphasis };
}

function sensesIn(meaning: string): string[] {
  const plain = meaning
    .normalize("NFKC")
    .replaceAll("...", "…")
    .replaceAll("、", ",")
    .replace(GRAMMAR_PATTERN, "");
  return plain
    .split(" / ")
    .flatMap((sense) => {
      const parts = sense.split(DOT_BETWEEN_SENSES);
      return parts.length > 2 || /[『《〈]|\)・/.test(sense) ? parts : sense;
    })
    .map((sense) => sense.trim());
}

export function readEjdict(): Map<string, Translation[]> {
  const listed = new Map<string, Listed[]>();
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

  const entries = new Map<string, Translation[]>();
  for (const [headword, own] of listed) {
    const senses = own
      .flatMap((entry) => {
        const target = /^(?:《[^》]*》)?\s*=\s*([a-z' -]+)/i.exec(entry.sense)?.[1]?.trim().toLowerCase();
        const borrowed = target && equivalentsIn(entry.sense).length === 0 ? listed.get(target) : undefined;
        // A word that also has senses of its own takes only the first of the other word's.
        return borrowed?.slice(0, own.length > 1 ? 1 : undefined) ?? entry;
      })
      .filter(({ sense }) => !INFLECTION.test(sense) && equivalentsIn(sense).length > 0);
    // "while" is looked up as a conjunction far more often than as "a while".
    if (FUNCTION_WORDS.has(headword))
      senses.sort((a, b) => Number(NOUN_MARK.test(a.sense)) - Number(NOUN_MARK.test(b.sense)));
    const polite = senses.filter(({ sense }) => !OFFENSIVE.test(sense));
    const translations = (polite.length > 0 ? polite : senses).map((sense) => translationOf(headword, sense));
    const distinct = translations.filter(
      ({ text }, at) => translations.findIndex((other) => other.text === text) === at,
    );
    if (distinct.length > 0) entries.set(headword, distinct);
  }
  return entries;
}
