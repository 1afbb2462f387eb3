// Rebuilds models/page-type/weights.json.
import { writeFileSync } from "node:fs";
import { shippedPath } from "@/lib/paths";
import { labelledPages, trainingExamples } from "./examples";
import { fitWeights } from "./fit";

const rows = [...fitWeights(trainingExamples(labelledPages()))]
  .map(([name, row]) => [name, Array.from(row, (weight) => Number(weight.toFixed(3)))])
  .map((row) => JSON.stringify(row))
  .sort();
writeFileSync(shippedPath("models/page-type/weights.json"), `[\n${rows.join(",\n")}\n]\n`);
console.error(`Wrote the weights of ${rows.length} features.`);
