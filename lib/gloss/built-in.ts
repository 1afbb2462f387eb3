// The built-in translations of a word in a sense, the most trusted first.
import { inflectionStems } from "@/lib/text/morphology";
import { meaningOfNounIn } from "./derivations";
import { baseOf } from "./family";
import { BUILT_IN_LANGUAGES, WRITTEN_LANGUAGES } from "./languages";
import { publicTranslations } from "./public-tables";
import { labelOf, type Sense, sensesOf } from "./wordnet";
import { lentMeanings, meaningsOf, meaningsWithoutSense, ownMeanings, textsIn } from "./written";

/** How a noun, for which `_` stands, is made to describe another. */
const AS_ADJECTIVE: Record<string, string> = {
  ja: "_の",
  zh: "_的",
  ko: "_의",
  es: "relativo a _",
  pt: "relativo a _",
  fr: "relatif à _",
  it: "relativo a _",
  de: "_ betreffend",
  id: "terkait _",
  th: "เกี่ยวกับ_",
  ar: "خاص بـ_",
  vi: "thuộc _",
};

const asAdjective = (noun: string, language: string): string =>
  (AS_ADJECTIVE[language] ?? "_").replace("_", noun);

/** "Recombination" is not 組み換える, "to recombine". */
const asJapaneseNoun = (text: string): string =>
  text.endsWith("する") ? text.slice(0, -2) : text.replace(/の$/, "である").replace(/[ぁ-ん]$/, "$&こと");

/** How an adjective becomes an adverb, where it can be done by rule. */
const AS_ADVERB: Record<string, [adjective: RegExp, adverb: string][]> = {
  ja: [[/(?<!よう)な$|(?<=的)$/, "に"]],
  zh: [[/的$/, "地"]],
  ko: [
    [/한$/, "하게"],
    [/적인$/, "적으로"],
  ],
  es: [
    [/^(\S+)o$/, "$1amente"],
    [/^\S+(al|ble|nte)$/, "$&mente"],
  ],
  pt: [
    [/^([a-zç]+)o$/, "$1amente"],
    [/^[a-zç]+(al|nte)$/, "$&mente"],
  ],
  it: [
    [/^(\S+)o$/, "$1amente"],
    [/^(\S+[ai]l)e$/, "$1mente"],
  ],
  fr: [[/^\S+(ique|ble|aire)$/, "$&ment"]],
  de: [[/^\S+$/, "$&"]],
  id: [[/^\S+$/, "secara $&"]],
  th: [[/^(ที่|ซึ่ง|อย่าง)?/, "อย่าง"]],
  ar: [[/^\S+$/, "بشكل $&"]],
  vi: [[/^(?!thuộc)/, "một cách "]],
};

/** Lazily, since the first is all that a gloss needs. */
function* ofSense(sense: Sense, language: string): Generator<string> {
  yield* textsIn(ownMeanings(sense), language);
  yield* textsIn(lentMeanings(sense), language);
  yield* publicTranslations(sense.synset, language);
  // The senses on one written line have one word in 12 languages, so they can in a language that it lacks.
  for (const { labels } of WRITTEN_LANGUAGES.includes(language) ? [] : ownMeanings(sense)) {
    const alike = sensesOf(sense.word).filter((other) => labels.includes(labelOf(other)));
    for (const { synset } of alike) yield* publicTranslations(synset, language);
  }
}

/** "mitochondrial" has the meaning of "mitochondrion", and "nervously" that of "nervous". */
function ofBaseWord(sense: Sense, language: string): string[] {
  const base = baseOf(sense)?.base;
  const [text] = base ? ofSense(base, language) : [];
  if (!text) return [];
  if (base?.partOfSpeech === "noun") return [asAdjective(text, language)];
  if (sense.partOfSpeech === "noun" && language === "ja") return [asJapaneseNoun(text)];
  if (sense.partOfSpeech !== "adverb") return [text];
  const rule = AS_ADVERB[language]?.find(([adjective]) => adjective.test(text));
  return rule ? [text.replace(...rule)] : [];
}

/** A participle that WordNet lists as an adjective, such as "embedded", where its verb has only one meaning. */
function ofVerb({ word, partOfSpeech, rank }: Sense, language: string): string[] {
  if (partOfSpeech !== "adjective" || rank > 1 || !word.endsWith("ed")) return [];
  return inflectionStems(word).flatMap(({ stem }) => {
    const verbs = sensesOf(stem).filter((sense) => sense.partOfSpeech === "verb");
    const [text] = verbs.length === 1 ? ofSense(verbs[0] as Sense, language) : [];
    const written = meaningsOf(stem).filter(({ letter }) => letter === "v");
    return (
      text ??
      (written.length === 1 && written[0]?.labels.length === verbs.length ? textsIn(written, language) : [])
    );
  });
}

export function* builtInTranslations(
  lemma: string,
  sense: Sense | undefined,
  language: string,
): Generator<string> {
  if (!BUILT_IN_LANGUAGES.includes(language)) return;
  if (!sense) {
    yield* textsIn(meaningsWithoutSense(lemma), language);
    yield* publicTranslations(lemma, language);
    const noun = meaningOfNounIn(lemma);
    yield* textsIn(noun ? [noun] : [], language).map((text) => asAdjective(text, language));
    return;
  }
  const [first] = ofSense(sense, language);
  yield* first ? ofSense(sense, language) : [...ofBaseWord(sense, language), ...ofVerb(sense, language)];
}
