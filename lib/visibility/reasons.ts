// Turns the terms of the network's sum into reasons and contributions.

import { COMPONENT_KINDS } from "./boxes";
import type { FaultCode, MeritCode } from "./factors";
import { type Grid, strongestPatches, total } from "./grid";
import { scoreOf } from "./look-level";
import { sum } from "./measure/statistics";
import type { Reason, Visibility } from "./types";

export type Cause = Omit<Reason, "effect">;

/** Terms below this move no score by more than about 0.02, and are not worth a learner's time. */
export const SLIGHT = 0.08;

const PARTS = [...COMPONENT_KINDS, "layout"] as const;
type Shares = Record<Reason["component"], Grid>;

/** Shares out each cell's term among the components that lie on it. What is left over belongs to the layout. */
export function shareCells(cells: Grid, masks: Grid[]): Shares {
  const used = cells.map((_, at) => masks.reduce((sum, mask) => sum + (mask[at] as number), 0));
  const shareOf = (part: number): Grid =>
    cells.map((term, at) => {
      const taken = used[at] as number;
      if (part === COMPONENT_KINDS.length) return term * Math.max(0, 1 - taken);
      return (term * (masks[part]?.[at] ?? 0)) / Math.max(1, taken);
    });
  return Object.fromEntries(PARTS.map((part, at) => [part, shareOf(at)])) as Shares;
}

export function seenCause(
  [fault, merit]: [FaultCode, MeritCode],
  component: Reason["component"],
  grids: Grid[],
  tops: number[],
): Cause {
  const cells = grids.reduce((sum, grid) => sum.map((term, at) => term + (grid[at] as number)));
  const term = total(cells);
  const regions = strongestPatches(cells, tops, Math.sign(term));
  return { code: term < 0 ? fault : merit, value: 0, component, regions, term };
}

/** The score for each unit of log odds, on the way to `logit` from where it would be without `terms`. */
function meanSlope(logit: number, terms: number): number {
  const span = Math.abs(terms) < 1e-3 ? 1e-3 : terms;
  return (scoreOf(logit) - scoreOf(logit - span)) / span;
}

/** Taking one term away moves a score near 0 or 1 by nothing, so the terms share out their joint effect. */
export function explain(logit: number, measured: Cause[], seen: Cause[], shares: Shares): Visibility {
  const score = scoreOf(logit);
  const causes = [...measured, ...seen];
  const slope = meanSlope(
    logit,
    sum(causes, ({ term }) => term),
  );
  const effectOf = (term: number): number => term * slope;
  const reasons = causes
    .sort((a, b) => Math.abs(b.term) - Math.abs(a.term))
    .filter(({ term }, rank) => rank === 0 || Math.abs(term) >= SLIGHT)
    .map((cause) => ({ ...cause, effect: effectOf(cause.term) }));
  const termOf = (part: Reason["component"]): number =>
    measured.reduce((sum, { component, term }) => sum + (component === part ? term : 0), total(shares[part]));
  const contributions = Object.fromEntries(PARTS.map((part) => [part, effectOf(termOf(part))]));
  return { score, reasons, contributions: contributions as Visibility["contributions"] };
}
