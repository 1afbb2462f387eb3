// Builds models/english-terms from the other tables: npx tsx models/training/translations/build-terms.ts PACKAGES
import { BUILT_IN_LANGUAGES, WRITTEN_LANGUAGES } from "@/lib/gloss/languages";
import { accentsOf, keyOf, partOf, WRITTEN_SCORE } from "@/lib/gloss/queries/term-index";
import { usageOf } from "@/lib/gloss/spelling/words";
import { labelOf, linksOf, priorOf, sensesOf, shareOf, synsetOf } from "@/lib/gloss/wordnet";
import { allMeanings, type Meaning, textsIn } from "@/lib/gloss/written";
import { frequenciesOf, packagesFolder, readCedict } from "./packages";
import { readTable, writeTable } from "./tables";

const MOST_TERMS = 3;
/** On the Zipf scale: how much commoner a spelling must be in its own language than in English. */
const CLEARLY_FOREIGN = 2;
const SELDOM_IN_ENGLISH = 1.5;
/** Animals, the body, natural objects, phenomena, plants, processes, shapes and substances: what people look up. */
const STUDIED = new Set([5, 8, 17, 19, 20, 22, 25, 27]);
/** A term this far behind a word's best is left out. */
const FURTHEST_BEHIND = 15;
/** The other languages keep only terms that score this much, which leaves out the rarest. */
const LEAST_SCORE = 30;

const folder = packagesFolder();

/** From 0 to 39. A search for a word finds its usual meaning, so the term should usually have this one. */
function fitness(term: string, share: number, isNoun: boolean): number {
  // Phrases have no frequency, and are seldom ambiguous.
  const zipf = usageOf(term.toLowerCase())?.zipf ?? (/[ -]/.test(term) ? 2.8 : 1);
  return 14 * Math.sqrt(share) + 3.6 * Math.min(zipf, 5) + 7 * Number(isNoun);
}

function writtenTerm({ word, letter, labels }: Meaning): { term: string; score: number } {
  const senses = sensesOf(word).filter((sense) => labels.includes(labelOf(sense)));
  const isStudied = senses.some(
    ({ category, synset }) => STUDIED.has(category) || linksOf(synset, "topic").length > 0,
  );
  const spellings = senses.flatMap(({ synset }) => synsetOf(synset).words);
  const share =
    labels.length > 0
      ? shareOf(word, (sense) => labels.includes(labelOf(sense)))
      : sensesOf(word).length > 0
        ? 0.3
        : 1;
  return {
    term: spellings.find((spelling) => spelling.toLowerCase() === word) ?? word,
    score: WRITTEN_SCORE + 4 + 5 * Number(isStudied) + fitness(word, share, letter === "n"),
  };
}

const names = new Map<string, { term: string; score: number }>();

/** The word of a synset that is best to search for. WordNet lists the usual one first. */
function nameOf(synset: string): { term: string; score: number } {
  const name =
    names.get(synset) ??
    synsetOf(synset)
      .words.map((term, at) => {
        const share = shareOf(term.toLowerCase(), (sense) => sense.synset === synset);
        const uses = sensesOf(term.toLowerCase()).find((sense) => sense.synset === synset);
        const score = fitness(term, share, true) + Math.min(4, Math.log(1 + (uses ? priorOf(uses) : 0)));
        return { term, score: score - Math.min(8, 4 * at) };
      })
      .reduce((best, name) => (name.score > best.score ? name : best));
  names.set(synset, name);
  return name;
}

const meanings = allMeanings()
  .filter(({ letter }) => letter !== "f")
  .map((meaning) => ({ meaning, ...writtenTerm(meaning) }));

function termsIn(language: string): Map<string, Map<string, number>> {
  const terms = new Map<string, Map<string, number>>();
  function add(text: string, term: string, score: number): void {
    const scores = terms.get(text) ?? new Map<string, number>();
    terms.set(text, scores.set(term, Math.max(score, scores.get(term) ?? 0)));
  }
  for (const { meaning, term, score } of meanings)
    for (const text of textsIn([meaning], language)) add(text.toLowerCase(), term, score);
  // People search for nouns. Only a first translation is likely enough, but Japanese and Chinese have many spellings.
  const most = language === "ja" || language === "zh" ? 3 : 1;
  for (const [key = "", ...texts] of readTable(`translations/${language}`)) {
    if (/^[var]\d{8}$/.test(key)) continue;
    const { term, score } = /^n\d{8}$/.test(key)
      ? nameOf(key)
      : { term: key, score: fitness(key, 0.2, false) };
    for (const [at, text] of texts.slice(0, most).entries()) add(text.toLowerCase(), term, score - 5 * at);
  }
  if (language === "zh") {
    for (const [traditional, simplified] of readCedict(folder).simplified)
      for (const [term, score] of terms.get(simplified) ?? []) add(traditional, term, score - 1);
  }
  return terms;
}

const parts = new Map<string, string[][]>();
for (const language of BUILT_IN_LANGUAGES) {
  const zipfOf = frequenciesOf(folder, language);
  for (const [text, scores] of termsIn(language)) {
    const key = keyOf(text);
    const best = [...scores].sort((a, b) => b[1] - a[1]).slice(0, MOST_TERMS);
    const accents = accentsOf(text);
    if (!key || (!accents && best.some(([term]) => keyOf(term) === key))) continue;
    const english = text.includes(" ") ? 0 : (usageOf(key)?.zipf ?? 0);
    const mark = english >= SELDOM_IN_ENGLISH && zipfOf(text) - english < CLEARLY_FOREIGN ? "?" : "";
    const rows = parts.get(partOf(key)) ?? [];
    parts.set(partOf(key), rows);
    for (const [term, score] of best) {
      if (score < (best[0]?.[1] ?? 0) - FURTHEST_BEHIND) continue;
      if (score < LEAST_SCORE && !WRITTEN_LANGUAGES.includes(language)) continue;
      rows.push([key, language, term, Math.max(0, Math.round(score)) + mark, ...(accents ? [accents] : [])]);
    }
  }
}
const bytes = [...parts].reduce((sum, [part, rows]) => sum + writeTable(`english-terms/${part}`, rows), 0);
console.log(`${[...parts.values()].flat().length} lines, ${bytes} bytes`);
