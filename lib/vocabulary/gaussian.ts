// Bayesian logistic regression with a Gaussian posterior (recursive variational Gaussian approximation).
// An observation's pull depends on the posterior that it leads to, so it can be taken back exactly.
import { inverse, Matrix } from "ml-matrix";
import type { Item } from "./item";

/** `covariance` is square, row after row. */
export type Gaussian = { mean: number[]; covariance: number[] };

export type Observation = Item & {
  known: boolean;
  /** Scales its pull. */
  weight: number;
  /** The chance of this answer whatever the learner's level. An answer that is much less likely hardly pulls. */
  fluke: number;
  /** The most that a pull of 1 may move the first parameter. Where it would move it more, it counts only in part. */
  reach?: number;
  /** The greatest part of its pull that counts. */
  share?: number;
  /** How much it narrows the posterior, if that does not follow from the word's probability. */
  curvature?: number;
  /** The way in which it moves the parameters: `inputs`, unless it may teach only some of them. */
  direction: Float64Array;
};

type Vector = ArrayLike<number>;

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

/** Multiplying a logit by this averages its probability over an uncertainty of the given variance. */
export function moderation(variance: number): number {
  return 1 / Math.sqrt(1 + (Math.PI / 8) * variance);
}

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
}

export function varianceAlong(covariance: Vector, x: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < x.length; i++) {
    let row = 0.5 * (covariance[i * x.length + i] as number) * (x[i] as number);
    for (let j = 0; j < i; j++) row += (covariance[i * x.length + j] as number) * (x[j] as number);
    sum += row * (x[i] as number);
  }
  return 2 * sum;
}

function times(matrix: number[], x: Float64Array): Float64Array {
  const product = new Float64Array(x.length);
  for (let i = 0; i < x.length; i++) {
    let sum = 0;
    for (let j = 0; j < x.length; j++) sum += (matrix[i * x.length + j] as number) * (x[j] as number);
    product[i] = sum;
  }
  return product;
}

/** Adds `scale · x xᵀ` in place. */
export function addOuter(matrix: number[], x: Vector, scale: number): void {
  for (let i = 0; i < x.length; i++) {
    const factor = scale * (x[i] as number);
    for (let j = 0; j < x.length; j++) (matrix[i * x.length + j] as number) += factor * (x[j] as number);
  }
}

/** Adds `scale · x` in place. */
export function addScaled(vector: number[] | Float64Array, x: Vector, scale: number): void {
  for (let i = 0; i < x.length; i++) (vector[i] as number) += scale * (x[i] as number);
}

/** The gradient and the curvature of an observation's log likelihood, averaged over the logit's uncertainty. */
function pullOf(
  { known, weight, fluke, reach = Infinity, share = 1, curvature, offset }: Observation,
  logit: number,
  variance: number,
  leverage: number,
): [number, number] {
  const scale = moderation(variance);
  const probability = sigmoid(scale * (logit + offset));
  const likelihood = known ? probability : 1 - probability;
  const meant = (likelihood * (1 + fluke)) / (likelihood + fluke);
  const part = Math.min(1, reach / Math.abs(leverage));
  return [
    meant * Math.min(part, share) * weight * (Number(known) - probability),
    meant * part * (curvature ?? scale * probability * (1 - probability)),
  ];
}

function pullAt({ mean, covariance }: Gaussian, observation: Observation): [number, number] {
  const { inputs, direction } = observation;
  return pullOf(
    observation,
    dot(mean, inputs),
    varianceAlong(covariance, inputs),
    dot(direction, covariance),
  );
}

/** Learns from one observation, in place. */
export function observe({ mean, covariance }: Gaussian, observation: Observation): void {
  const { inputs, direction } = observation;
  const gain = times(covariance, direction);
  const [logit, variance] = [dot(mean, inputs), varianceAlong(covariance, inputs)];
  const [spread, link] = [dot(gain, direction), dot(gain, inputs)];
  let gradient = 0;
  let shrink = 0;
  for (let step = 0, change = 1; step < 200 && Math.abs(change) > 1e-11; step++) {
    const leverage = (gain[0] as number) * (1 - spread * shrink);
    const [wanted, curvature] = pullOf(
      observation,
      logit + link * gradient,
      variance - link * link * shrink,
      leverage,
    );
    // Dividing by the greatest curvature there can be never overshoots.
    change = (wanted - gradient) / (1 + Math.abs(link) / 4);
    gradient += change;
    shrink = curvature / (1 + curvature * spread);
  }
  addScaled(mean, gain, gradient);
  addOuter(covariance, gain, -shrink);
}

/** The inverse of `observe`, in place. False, with nothing changed, if the posterior holds too little to remove. */
export function unobserve(posterior: Gaussian, observation: Observation): boolean {
  const [gradient, curvature] = pullAt(posterior, observation);
  const gain = times(posterior.covariance, observation.direction);
  const remaining = 1 - curvature * dot(gain, observation.direction);
  if (remaining < 0.25) return false;
  addScaled(posterior.mean, gain, -gradient / remaining);
  addOuter(posterior.covariance, gain, curvature / remaining);
  return true;
}

function inverted(matrix: number[], size: number): number[] {
  return inverse(Matrix.from1DArray(size, size, matrix)).to1DArray();
}

/** Learns from many observations at once, in place, so that their order does not matter. */
export function observeAll(posterior: Gaussian, observations: Observation[]): void {
  const size = posterior.mean.length;
  const priorMean = [...posterior.mean];
  const priorPrecision = inverted(posterior.covariance, size);
  for (let step = 0, change = 1; step < 40 && change > 1e-3; step++) {
    const precision = [...priorPrecision];
    const slope = times(
      priorPrecision,
      Float64Array.from(priorMean, (value, i) => value - (posterior.mean[i] as number)),
    );
    for (const observation of observations) {
      const [gradient, curvature] = pullAt(posterior, observation);
      addScaled(slope, observation.direction, gradient);
      addOuter(precision, observation.direction, curvature);
    }
    posterior.covariance = inverted(precision, size);
    const move = times(posterior.covariance, slope);
    change = Math.hypot(...move);
    // Newton's method overshoots from far away.
    addScaled(posterior.mean, move, Math.min(1, (step < 15 ? 1 : 0.3) / change));
  }
}
