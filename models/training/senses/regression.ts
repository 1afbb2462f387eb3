import { Matrix, solve } from "ml-matrix";
import { chancesFrom, type SenseFeatures } from "@/lib/gloss/senses";

export type Case = { candidates: SenseFeatures[]; right: number; weight: number };

const RIDGE = 2;
const STEPS = 8;

/** Logistic regression among each word's senses, by Newton's method. Its chances are calibrated. */
export function weightsFor(cases: Case[]): SenseFeatures {
  const names = [...new Set(cases.flatMap(({ candidates }) => candidates.flatMap(Object.keys)))].sort();
  const named = (values: Matrix): SenseFeatures =>
    Object.fromEntries(names.map((name, at) => [name, Number(values.get(at, 0).toFixed(3))]));
  const weights = Matrix.zeros(names.length, 1);
  for (let step = 0; step < STEPS; step++) {
    const slope = Matrix.mul(weights, -RIDGE);
    const curvature = Matrix.eye(names.length).mul(RIDGE);
    const current = named(weights);
    for (const { candidates, right, weight } of cases.filter(({ right }) => right >= 0)) {
      const chances = chancesFrom(candidates, current);
      const rows = new Matrix(candidates.map((features) => names.map((name) => features[name] ?? 0)));
      rows.subRowVector(Matrix.rowVector(chances).mmul(rows));
      slope.add(rows.getRowVector(right).transpose().mul(weight));
      curvature.add(rows.transpose().mulRowVector(chances).mul(weight).mmul(rows));
    }
    weights.add(solve(curvature, slope));
  }
  return named(weights);
}
