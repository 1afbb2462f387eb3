// The component detector on themes, typefaces and sites that it was not trained on. docs/components.md has the method.
import { readFileSync } from "node:fs";
import { COMPONENT_KINDS } from "@/lib/visibility/boxes";
import { detectComponents } from "@/lib/visibility/detector";
import { averagePrecision, type Trial, verdictsOn } from "@/models/training/components/precision";
import { type Kept, shotsOf } from "@/models/training/components/shots";
import type { Part } from "@/models/training/components/split";
import type { Figure } from "./main";

/** The pages are drawn with this machine's fonts and Chromium, and the themes' own dependencies are not pinned. */
const NOISE = 0.02;

/** A kind of which there is no true box, such as ads in PDFs, is left out. */
function meanPrecision(trials: Trial[]) {
  const each = COMPONENT_KINDS.map((kind) => averagePrecision(kind, trials)).filter(Number.isFinite);
  return each.reduce((sum, value) => sum + value, 0) / each.length;
}

export async function figuresOn(part: Part): Promise<Figure[]> {
  const trials: (Trial & Kept)[] = [];
  for (const shot of await shotsOf(part))
    trials.push({ ...shot, found: await detectComponents(readFileSync(shot.file), 0) });
  const sizeOf = (some: Kept[]) =>
    `${some.length} pictures, ${new Set(some.map(({ site }) => site)).size} designs`;
  return [
    {
      name: `Mean average precision, ${part}`,
      value: meanPrecision(trials),
      note: sizeOf(trials),
      ...(part === "sealed" && { atLeast: 0.75 }),
    },
    ...COMPONENT_KINDS.map((kind) => ({
      name: `  ${kind}`,
      value: averagePrecision(kind, trials),
      note: `${verdictsOn(kind, trials).wanted} boxes`,
    })),
    ...[...new Set(trials.map(({ group }) => group))].map((name) => {
      const some = trials.filter(({ group }) => group === name);
      return { name: `  on ${name}`, value: meanPrecision(some), note: sizeOf(some) };
    }),
  ].map((figure) => ({ ...figure, noise: NOISE }));
}

export default async function evaluate(): Promise<Figure[]> {
  return [...(await figuresOn("development")), ...(await figuresOn("sealed"))];
}
