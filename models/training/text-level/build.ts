// Fits the text level to CEFR-SP's Wiki-Auto training sentences, and writes models/text-level/weights.json.
import { writeFileSync } from "node:fs";
import { Matrix, solve } from "ml-matrix";
import { shippedPath } from "@/lib/paths";
import { profileText } from "@/lib/vocabulary/profile";
import { levelFeatures, levelScore, type TextLevelModel } from "@/lib/vocabulary/text-level";
import { gradedSentences } from "./sentences";

const rounded = (value: number): number => Number(value.toFixed(3));

const rows = gradedSentences("wikiauto_train.tsv.gz").map(({ text, level }) => ({
  features: levelFeatures(profileText(text)),
  level,
}));
const weights = solve(
  new Matrix(rows.map(({ features }) => features)),
  Matrix.columnVector(rows.map(({ level }) => level)),
)
  .to1DArray()
  .map(rounded);

// A regression on single sentences pulls every score towards the middle. So each level is placed by the mean score of
// the sentences that both teachers gave it, and the next begins halfway between.
const means = [1, 2, 3, 4, 5, 6].map((level) => {
  const scores = rows
    .filter((row) => row.level === level)
    .map(({ features }) => levelScore(features, weights));
  return scores.reduce((sum, score) => sum + score, 0) / scores.length;
});
const model: TextLevelModel = {
  weights,
  starts: means.slice(1).map((mean, at) => rounded((mean + (means[at] as number)) / 2)),
};
writeFileSync(shippedPath("models", "text-level", "weights.json"), `${JSON.stringify(model)}\n`);
