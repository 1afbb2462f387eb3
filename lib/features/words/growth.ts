import type { Learner, LoggedAnswer } from "@/lib/learners/learners";
import { type ModelSettings, rebuildModel, updateBelief } from "@/lib/vocabulary/learning";
import { type LearnerModel, vocabularySize } from "@/lib/vocabulary/model";

const MAX_POINTS = 24;
const SHORTEST_STEP_MS = 60_000;

export type GrowthPoint = { at: number; size: number };

const drawn = new WeakMap<LearnerModel, GrowthPoint[]>();

/** The vocabulary size over time, by replaying the log in a few even stretches. */
export function growthOf({ log, model: today }: Learner, settings: ModelSettings): GrowthPoint[] {
  if (drawn.has(today)) return drawn.get(today) as GrowthPoint[];
  const inTime = log.toSorted((a, b) => a.at.getTime() - b.at.getTime());
  const [first = 0, last = 0] = [inTime[0]?.at.getTime(), inTime.at(-1)?.at.getTime()];
  const step = Math.max(SHORTEST_STEP_MS, (last - first) / MAX_POINTS);
  const stretches: LoggedAnswer[][] = [];
  let stretchEnds = -Infinity;
  for (const answer of inTime) {
    if (answer.at.getTime() > stretchEnds) {
      stretches.push([]);
      stretchEnds = answer.at.getTime() + step;
    }
    stretches.at(-1)?.push(answer);
  }

  let { belief } = rebuildModel([], settings);
  let replayed = 0;
  const points = stretches.map((stretch) => {
    const lemmas = new Set(stretch.map(({ lemma }) => lemma));
    const earlier = inTime.slice(0, replayed).filter(({ lemma }) => lemmas.has(lemma));
    replayed += stretch.length;
    belief =
      replayed === inTime.length
        ? today.belief
        : (updateBelief({ ...settings, belief }, stretch, earlier) ??
          rebuildModel(inTime.slice(0, replayed), settings).belief);
    return { at: (stretch.at(-1) as LoggedAnswer).at.getTime(), size: vocabularySize({ belief }).estimate };
  });
  drawn.set(today, points);
  return points;
}
