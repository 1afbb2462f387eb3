// Judges an evaluation's figures against their targets and their accepted values.

export type Figure = {
  /** An indented name belongs under the last one that is indented less. */
  name: string;
  value: number;
  atLeast?: number;
  atMost?: number;
  /** Higher, unless there is an `atMost`. "neither" is for counts, timings and figures that only describe. */
  better?: "higher" | "lower" | "neither";
  /** How far it may move by chance. Most figures are seeded, so by default only the last digit may. */
  noise?: number;
  note?: string;
};

export type Judged = Figure & {
  key: string;
  accepted: number | undefined;
  change: "new" | "same" | "fell" | "rose" | "moved";
  isMissed: boolean;
};

const LAST_DIGIT = 0.001;

export const rounded = (value: number) => Number(value.toFixed(3));

function keysOf(figures: Figure[]) {
  const indent = (name: string) => name.search(/\S/);
  let path: string[] = [];
  const keys = figures.map(({ name }) => {
    path = [...path.filter((parent) => indent(parent) < indent(name)), name];
    return path.map((part) => part.trim()).join(" / ");
  });
  const repeated = keys.find((key, at) => keys.indexOf(key) !== at);
  if (repeated) throw new Error(`Two figures are named "${repeated}".`);
  return keys;
}

function changeOf(figure: Figure, accepted: number | undefined): Judged["change"] {
  const { value, atMost, noise = LAST_DIGIT, better = atMost === undefined ? "higher" : "lower" } = figure;
  if (!Number.isFinite(value)) return "fell";
  if (accepted === undefined) return "new";
  const rise = rounded(rounded(value) - accepted);
  if (Math.abs(rise) <= noise) return "same";
  if (better === "neither") return "moved";
  return rise > 0 === (better === "higher") ? "rose" : "fell";
}

export function judge(figures: Figure[], accepted: Record<string, number> = {}): Judged[] {
  const keys = keysOf(figures);
  return figures.map((figure, at) => ({
    ...figure,
    key: keys[at],
    accepted: accepted[keys[at]],
    change: changeOf(figure, accepted[keys[at]]),
    isMissed: figure.value < (figure.atLeast ?? -Infinity) || figure.value > (figure.atMost ?? Infinity),
  }));
}
