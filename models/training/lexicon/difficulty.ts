import { Matrix, solve } from "ml-matrix";
import { FEATURES, type Feature } from "@/lib/vocabulary/lexicon";
import { plainSpelling } from "@/lib/vocabulary/spelling";
import type { Measured } from "./features";
import { readComplexity, type Sources } from "./sources";

export type Rated = Measured & { difficulty: number };

/** Difficulty has mean 0 and deviation 1 over this many of the commonest words: those that courses teach. */
const REFERENCE_WORDS = 12_000;
const RIDGE = 10;
/** An abbreviation's frequency is shared among many meanings, so it is harder than that suggests. */
const ABBREVIATION = 2;
const NEIGHBOURS = 400;

/** The features that say how hard a word is for any learner. */
const GENERAL = FEATURES.slice(0, FEATURES.indexOf("japaneseLoan"));

type Score = (word: Measured) => number;

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function standardised(score: Score, reference: Measured[]): Score {
  const values = reference.map(score);
  const centre = mean(values);
  const deviation = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
  return (word) => (score(word) - centre) / deviation;
}

function ridgeFit(examples: [Measured, number][], features: readonly Feature[], ...more: Score[]): Score {
  const scores = [...features.map((name) => (word: Measured) => word.features[name]), ...more];
  const inputs = (word: Measured): number[] => [1, ...scores.map((score) => score(word))];
  const x = new Matrix(examples.map(([word]) => inputs(word)));
  const y = Matrix.columnVector(examples.map(([, target]) => target));
  const penalty = Matrix.diag([0, ...scores.map(() => RIDGE)]);
  const weights = solve(x.transpose().mmul(x).add(penalty), x.transpose().mmul(y)).to1DArray();
  return (word) => inputs(word).reduce((sum, value, index) => sum + value * (weights[index] as number), 0);
}

function mapFeatures(value: (name: Feature) => number): Record<Feature, number> {
  return Object.fromEntries(FEATURES.map((name) => [name, value(name)])) as Record<Feature, number>;
}

function referenceWords(words: Measured[]): Measured[] {
  return words
    .filter(({ kind }) => kind === "word")
    .sort((a, b) => b.features.writtenFrequency - a.features.writtenFrequency)
    .slice(0, REFERENCE_WORDS);
}

/** Takes from each feature its mean among equally difficult words. `words` is sorted by difficulty. */
function relativeToNeighbours(words: Rated[]): Rated[] {
  const totals = [mapFeatures(() => 0)];
  for (const { kind, features } of words) {
    const last = totals.at(-1) as Record<Feature, number>;
    if (kind === "word") totals.push(mapFeatures((name) => last[name] + features[name]));
  }
  let rank = 0;
  return words.map((word) => {
    if (word.kind === "word") rank++;
    const reach = Math.min(NEIGHBOURS, 10 + Math.floor(rank / 3));
    const [from, to] = [Math.max(0, rank - reach), Math.min(totals.length - 1, rank + reach)];
    const usual = (name: Feature): number =>
      ((totals[to]?.[name] ?? 0) - (totals[from]?.[name] ?? 0)) / (to - from);
    return { ...word, features: mapFeatures((name) => word.features[name] - usual(name)) };
  });
}

/** Rates each word as the mean of three estimates, and sorts them, easiest first. */
export function rate(sources: Sources, measured: Measured[]): Rated[] {
  const rawReference = referenceWords(measured);
  const scales = new Map(
    FEATURES.map((name) => [name, standardised((word) => word.features[name], rawReference)]),
  );
  const words = measured.map((word) => ({
    ...word,
    features: mapFeatures((name) => scales.get(name)?.(word) ?? 0),
  }));
  const reference = referenceWords(words);
  const byForm = new Map(words.flatMap((word) => [word.lemma, ...word.forms].map((form) => [form, word])));
  const examples = (targets: [string, number][]): [Measured, number][] =>
    targets.flatMap(([form, target]) => {
      const word = byForm.get(plainSpelling(form));
      return word ? [[word, target]] : [];
    });
  const complexity = readComplexity("lcp_single_train.tsv.gz");
  // "Nucleus" and "genus" are harder than their frequency says.
  const hasLatinPlural: Score = ({ forms }) =>
    Number(forms.some((form) => /(a|ae|i)$/.test(form) && sources.irregular.get(form)?.[0]?.of === "noun"));

  const estimates = [
    ({ features }: Measured) => mean(GENERAL.map((name) => (name === "cefr" ? 1 : -1) * features[name])),
    ridgeFit(
      examples([...sources.cefrJ]),
      GENERAL.filter((name) => name !== "cefr"),
    ),
    ridgeFit(
      examples(complexity.map(({ token, complexity }) => [token, complexity])),
      GENERAL,
      hasLatinPlural,
    ),
  ].map((score) => standardised(score, reference));
  const difficulty = standardised((word) => mean(estimates.map((score) => score(word))), reference);
  const rated = words.map((word) => {
    const isTaught = sources.cefr.has(word.lemma) || sources.cefr.has(word.lemma.toUpperCase());
    return {
      ...word,
      difficulty: difficulty(word) + (word.kind === "symbol" && !isTaught ? ABBREVIATION : 0),
    };
  });
  return relativeToNeighbours(rated.sort((a, b) => a.difficulty - b.difficulty));
}
