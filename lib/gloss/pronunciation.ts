// American pronunciations from the CMU Pronouncing Dictionary, in IPA.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { once } from "@/lib/once";
import { wordSet } from "@/lib/text/word-set";
import { memo } from "./memo";
import type { PartOfSpeech } from "./wordnet";

const IPA = new Map(
  `AA=ɑ AE=æ AH=ʌ AH0=ə AO=ɔ AW=aʊ AY=aɪ EH=ɛ ER=ɝ ER0=ɚ EY=eɪ IH=ɪ IY=i OW=oʊ OY=ɔɪ UH=ʊ UW=u
  CH=tʃ DH=ð G=ɡ HH=h JH=dʒ NG=ŋ SH=ʃ TH=θ Y=j ZH=ʒ`
    .split(/\s+/)
    .map((pair) => pair.split("=") as [string, string]),
);
/** Groups of consonants that can begin a syllable. A stress mark goes before the longest. */
const ONSETS = wordSet(
  "pl pr pj bl br bj tr tw dr dw kl kr kw kj ɡl ɡr ɡw ɡj fl fr fj vj θr ʃr mj hj sl sw sp st sk sm sn sf spl spr spj str skr skw skj",
);

/** Searched as text, one `"word": "W ER1 D"` a line: running the module takes half a second. */
const dictionary = once(() =>
  readFileSync(createRequire(import.meta.url).resolve("cmu-pronouncing-dictionary")),
);

const variantsOf = memo(2000, (word): string[] => {
  const at = dictionary().indexOf(`"${word}": `);
  const lines = at < 0 ? "" : dictionary().toString("latin1", at, at + 500);
  return [...lines.matchAll(/"([^"(]+)(?:\(\d\))?": "([^"]+)"/g)].flatMap(([, key, arpabet = ""]) =>
    key === word ? toIpa(arpabet) : [],
  );
});

function toIpa(arpabet: string): string {
  const phones = arpabet.replace(/ #.*/, "").split(" ");
  const syllables = phones.filter((phone) => /\d/.test(phone)).length;
  let result = "";
  let consonants: string[] = [];
  for (const phone of phones) {
    const sound = IPA.get(phone) ?? IPA.get(phone.replace(/\d/, "")) ?? phone.toLowerCase();
    if (!/\d/.test(phone)) {
      consonants.push(sound);
      continue;
    }
    const mark = syllables === 1 ? "" : (["", "ˈ", "ˌ"][Number(phone.at(-1))] ?? "");
    while (result && (consonants[0] === "ŋ" || (consonants.length > 1 && !ONSETS.has(consonants.join(""))))) {
      result += consonants.shift();
    }
    result += mark + consonants.join("") + sound;
    consonants = [];
  }
  return result + consonants.join("");
}

function pronunciationOfWord(word: string, partOfSpeech: PartOfSpeech | undefined): string | null {
  const variants = variantsOf(word);
  // Where the stress can fall in two places, as in "record", the noun has it first and the verb later.
  const fitting = variants.filter((ipa) => ipa.startsWith("ˈ") === (partOfSpeech !== "verb"));
  const shifts = (partOfSpeech === "noun" || partOfSpeech === "verb") && fitting.length > 0;
  // The dictionary does not say which variant has which meaning ("lead", "bass"), so two are shown.
  return [...new Set(shifts ? fitting : variants)].slice(0, 2).join(", ") || null;
}

export function pronunciationOf(term: string, partOfSpeech: PartOfSpeech | undefined): string | null {
  const words = term.split(/[ -]/);
  if (words.length === 1) return pronunciationOfWord(term, partOfSpeech);
  const parts = words.map((word) => pronunciationOfWord(word, undefined)?.split(",")[0]);
  return parts.every(Boolean) ? parts.join(" ") : null;
}
