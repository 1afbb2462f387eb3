import { FACTORS } from "./factors";
import { MEASUREMENT_NAMES, type MeasurementName, type Measurements, TEXT_MEDIANS } from "./layout";
import { fact } from "./measure/measurement";

/** For what the factors read through a function or a correction. */
const FINE: Partial<Record<MeasurementName, number>> = {
  lineLength: 0,
  headingFrequency: 0.3,
  contents: 0.3,
  figureArea: 0.001,
  firstScreenArticle: 1,
  secondScreenArticle: 1,
};

/** A value that is neither a fault nor a merit. */
const neutral = (name: MeasurementName): number =>
  FINE[name] ?? FACTORS.find(({ read }) => read === name)?.steps[0] ?? 0;

/** Fills in all that a PDF or a picture does not tell, so that it earns neither blame nor praise. */
export function withUnmeasured(found: Partial<Measurements>): Measurements {
  const isGuess = (name: MeasurementName): boolean =>
    TEXT_MEDIANS.some((median) => median === name) && found[name]?.regions.length === 0;
  return Object.fromEntries(
    MEASUREMENT_NAMES.map((name) => [name, (!isGuess(name) && found[name]) || fact(neutral(name))]),
  ) as Measurements;
}
