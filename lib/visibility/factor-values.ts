// Puts each measurement on the one scale that the network reads: severity, from -1 (a merit) to 3.
import { FACTORS, type Factor, type ReasonCode } from "./factors";
import type { Layout } from "./layout";
import type { Reason } from "./types";

export type FactorValue = Omit<Reason, "effect" | "term"> & { severity: number };

function severityOf({ steps, merit }: Factor, value: number): number {
  const ramp = (from: number, to: number): number => Math.min(1, Math.max(0, (value - from) / (to - from)));
  const [fine, flaw, grave, worst] = steps;
  const fault = ramp(fine, flaw) + ramp(flaw, grave) + ramp(grave, worst);
  if (!merit || (merit[2] && ramp(fine, merit[2]) === 1)) return fault;
  return fault - ramp(fine, merit[1]);
}

/** Captions and footnotes are often small or grey, so a bad part counts only above this share of the text. */
const IGNORED_SHARE = 0.1;

function read(factor: Factor, layout: Layout): FactorValue {
  const { measurements, components } = layout;
  const { value, badValue, badShare, regions } =
    typeof factor.read === "string" ? measurements[factor.read] : factor.read(measurements);
  const correction = factor.correction?.(layout) ?? 1;
  const usual = severityOf(factor, value * correction);
  // The median says nothing of a bad part smaller than half, so that part is blended in.
  const weight = Math.min(1, Math.max(0, (badShare - IGNORED_SHARE) / (0.5 - IGNORED_SHARE)));
  const severity = usual + weight * Math.max(0, severityOf(factor, badValue * correction) - usual);
  const partly = severity > 2 * Math.max(usual, 0);
  // The measurement's own regions show the bad part alone when there is one.
  const isAboutAll = factor.component === "text" && badShare < 0.5 && badValue !== value && !partly;
  const text = components.filter(({ kind }) => kind === "text").map(({ kind, ...box }) => box);
  return {
    code: (severity < 0 && factor.merit ? factor.merit[0] : factor.fault) as ReasonCode,
    value: partly ? badValue : value,
    ...(partly && { partly }),
    component: factor.component,
    regions: (isAboutAll && text.length) || !regions.length ? text.slice(0, 6) : regions,
    severity,
  };
}

export const factorValuesOf = (layout: Layout): FactorValue[] =>
  FACTORS.map((factor) => read(factor, layout));
