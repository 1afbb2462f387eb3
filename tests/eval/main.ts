// Runs every `*.eval.ts` in this folder, or those whose name contains an argument.
// Each exports a default function that returns its figures.
import { readdirSync } from "node:fs";

export type Figure = { name: string; value: number; atLeast?: number; atMost?: number; note?: string };

const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname).filter(
  (file) => file.endsWith(".eval.ts") && (wanted.length === 0 || wanted.some((name) => file.includes(name))),
);
if (files.length === 0) throw new Error(`No evaluation is named ${wanted.join(" or ")}.`);

for (const file of files) {
  console.log(`\n${file.replace(".eval.ts", "")}`);
  const figures: Figure[] = await (await import(`./${file}`)).default();
  for (const { name, value, atLeast, atMost, note } of figures) {
    const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
    const target = atLeast !== undefined ? `≥ ${atLeast}` : atMost !== undefined ? `≤ ${atMost}` : "";
    const verdict = target && `${target} ${met ? "met" : "MISSED"}`;
    const shown = Number.isInteger(value) ? String(value) : value.toFixed(3);
    console.log(`  ${name.padEnd(64)} ${shown.padStart(8)}  ${verdict} ${note ?? ""}`.trimEnd());
    if (!met) process.exitCode = 1;
  }
}
