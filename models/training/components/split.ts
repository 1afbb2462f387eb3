// Which themes, sites and articles train the detector. Fixed before any training: a change spoils the sealed figures.
import { readFileSync } from "node:fs";
import { shippedPath } from "@/lib/paths";
import type { ComponentKind } from "@/lib/visibility/boxes";
import { chance } from "../visibility/chance";
import { type Sample, splitOf } from "../visibility/pages";

export type Part = "train" | "development" | "sealed";

/** Pages that explain nothing are labelled for ads alone. */
export type Labels = {
  id: string;
  split: "development" | "held-out";
  height: number;
  boxes: Partial<Record<ComponentKind, [x: number, y: number, width: number, height: number][]>>;
};

export const readLabels = (): Labels[] =>
  readFileSync(shippedPath("tests/eval/components.labels.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** For a family of themes, a typeface of printed pages, or an article with its pictures. */
export function partOf(name: string): Part {
  const draw = chance(`components ${name}`);
  return draw < 0.2 ? "sealed" : draw < 0.3 ? "development" : "train";
}

/** A style sheet that tests the visibility network does not train the detector either. */
export function partOfStyle(name: string): Part {
  const part = partOf(name);
  return part === "train" && splitOf(name) === "test" ? "development" : part;
}

const IN_SEALED_THEMES = ["python-flask-doc", "developers-reference"];

/** A real site is sealed if it has held-out labels, and trains only if the visibility network may train on all of it. */
export function partOfSite(pages: Sample[], labels: Labels[]): Part {
  const isHeldOut = labels.some(
    ({ id, split }) => split === "held-out" && pages.some((page) => page.id === id),
  );
  if (isHeldOut) return "sealed";
  // Some of the home pages are kept back, since only they have real ads.
  const trains = ({ split, site, getsCopies }: Sample): boolean =>
    split === "train" && !IN_SEALED_THEMES.includes(site) && (getsCopies || partOf(site) === "train");
  return pages.every(trains) ? "train" : "development";
}
