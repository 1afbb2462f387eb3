// Builds models/translations: npx tsx models/training/translations/build.ts PACKAGES (see the card).
import { FUNCTION_WORDS } from "@/lib/gloss/function-words";
import { BUILT_IN_LANGUAGES, WRITTEN_LANGUAGES } from "@/lib/gloss/languages";
import type { Translation } from "@/lib/gloss/translations";
import { isOffensive, sensesOf } from "@/lib/gloss/wordnet";
import { candidatesIn, cleaned } from "./candidates";
import { readEjdict } from "./ejdict";
import { frequenciesOf, packagesFolder, readCedict } from "./packages";
import { chanceOf, chosenFor, type Described, describer, type Example, fitWeights } from "./rank";
import { writeTable } from "./tables";

const MOST_WORDS = 3;
/** Less likely words are left out. The chance is of being the very word chosen, so many right words have little. */
const LEAST_CHANCE = { byPeople: 0.08, byMachine: 0.13 };
const FOR_FAMILIAR = 2;
/** These wordnets were made by machine, and often give a word's translation to the wrong one of its senses. */
const MADE_BY_MACHINE = new Set(["fr", "id"]);
/** The languages with no written table are ranked as these are, which are the most like them. */
const TEACHERS = new Set(["es", "pt", "de", "it"]);

const folder = packagesFolder();
const DICTIONARIES: Record<string, () => Map<string, Translation[]>> = {
  ja: readEjdict,
  zh: () => readCedict(folder).entries,
};

function ranked(described: Described[], weights: number[], language: string): string[] {
  return described
    .filter(({ isUnattested }) => !isUnattested)
    .filter(({ mayBeStray }) => !(mayBeStray && MADE_BY_MACHINE.has(language)))
    .map((word) => ({ ...word, chance: chanceOf(word.features, weights) }))
    .filter(({ chance }) => chance >= LEAST_CHANCE[MADE_BY_MACHINE.has(language) ? "byMachine" : "byPeople"])
    .map(({ text, chance, isFamiliar }) => ({ text, score: chance * (isFamiliar ? FOR_FAMILIAR : 1) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_WORDS)
    .map(({ text }) => text);
}

/** A dictionary's words that WordNet lacks. CC-CEDICT's are in no order, and its function words are loose. */
function outsideWordNet(
  dictionary: Map<string, Translation[]>,
  language: string,
  zipfOf: (word: string) => number,
): string[][] {
  return [...dictionary].flatMap(([word, translations]) => {
    if (FUNCTION_WORDS.has(word) ? language !== "ja" : sensesOf(word).length > 0) return [];
    if (language === "zh" && word.includes(" ")) return [];
    const texts = translations
      .filter(({ emphasis }) => emphasis >= (language === "zh" ? 1 : 0))
      .flatMap(({ words }) => words.flatMap((text) => cleaned(text, language) ?? []));
    if (language === "zh") texts.sort((a, b) => zipfOf(b) - zipfOf(a));
    return texts.length > 0 ? [[word, ...[...new Set(texts)].slice(0, MOST_WORDS)]] : [];
  });
}

let taught: Example[] = [];
let pooled: number[] | undefined;
for (const language of BUILT_IN_LANGUAGES) {
  const dictionary = DICTIONARIES[language]?.() ?? new Map<string, Translation[]>();
  const zipfOf = frequenciesOf(folder, language);
  const all = candidatesIn(language, dictionary);
  const describe = describer(language, all, zipfOf);
  const synsets = [...all.keys()]
    .filter((synset) => !isOffensive(synset))
    .map((synset) => ({ synset, described: describe(synset), chosen: chosenFor(synset, language) }));

  const labelled = synsets.filter(({ chosen }) => chosen.length > 0);
  const examples = labelled.flatMap(({ described, chosen }) =>
    described.map(({ text, features }) => ({ features, isChosen: chosen.includes(text) })),
  );
  if (TEACHERS.has(language)) taught = taught.concat(examples);
  if (!WRITTEN_LANGUAGES.includes(language)) pooled ??= fitWeights(taught);
  const weights = pooled ?? fitWeights(examples);

  const rows = synsets
    .map(({ synset, described }) => [synset, ...ranked(described, weights, language)])
    .filter((row) => row.length > 1);
  const bytes = writeTable(`translations/${language}`, [
    ...rows,
    ...outsideWordNet(dictionary, language, zipfOf),
  ]);

  // Familiarity would give the answer away.
  const firsts = labelled.flatMap(({ described, chosen }) => {
    const [first] = ranked(
      described.map((word) => ({ ...word, isFamiliar: false })),
      weights,
      language,
    );
    return first ? { ours: chosen.includes(first), listed: chosen.includes(described[0]?.text ?? "") } : [];
  });
  const share = (way: "ours" | "listed"): string =>
    `${Math.round((100 * firsts.filter((first) => first[way]).length) / firsts.length)}%`;
  const agreement =
    firsts.length > 0 ? `; first word as written ${share("ours")}, unranked ${share("listed")}` : "";
  console.log(`${language}: ${rows.length} of ${all.size} synsets, ${bytes} bytes${agreement}`);
}
