// Runs every `*.eval.ts` in this folder, or those whose name contains an argument. Each exports a default function
// that returns its figures. It fails when a figure is worse than in accepted.json; `--accept` writes them there.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildFor } from "../support/build";
import { type Judged, judge, rounded } from "./figures";

export type { Figure } from "./figures";

const ACCEPTED = join(import.meta.dirname, "accepted.json");
const readAccepted = (): Record<string, Record<string, number>> => JSON.parse(readFileSync(ACCEPTED, "utf8"));

function accept(evaluation: string, figures: Judged[]) {
  const values = Object.fromEntries(figures.map(({ key, value }) => [key, rounded(value)]));
  const all = Object.entries({ ...readAccepted(), [evaluation]: values }).sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  writeFileSync(ACCEPTED, `${JSON.stringify(Object.fromEntries(all), null, 2)}\n`);
}

const shown = (value: number) => (Number.isInteger(value) ? String(value) : value.toFixed(3));
const targetOf = ({ atLeast, atMost }: Judged) =>
  atLeast !== undefined ? `≥ ${atLeast}` : atMost !== undefined ? `≤ ${atMost}` : "";

function lineOf(figure: Judged) {
  const { name, value, change, accepted, isMissed, note } = figure;
  const remarks = [
    change === "new" ? "NEW" : change !== "same" && `${change.toUpperCase()}, was ${accepted}`,
    targetOf(figure) && `${targetOf(figure)} ${isMissed ? "missed" : "met"}`,
    note,
  ];
  return `  ${name.padEnd(64)} ${shown(value).padStart(8)}  ${remarks.filter(Boolean).join("  ")}`.trimEnd();
}

function printList(title: string, lines: string[]) {
  if (lines.length > 0) console.log(`\n${title}\n${lines.map((line) => `  ${line}`).join("\n")}`);
}

const { values: options, positionals: wanted } = parseArgs({
  options: { accept: { type: "boolean" } },
  allowPositionals: true,
});
const evaluations = readdirSync(import.meta.dirname)
  .flatMap((file) => file.match(/^(.*)\.eval\.ts$/)?.[1] ?? [])
  .filter((name) => wanted.length === 0 || wanted.some((part) => name.includes(part)));
if (evaluations.length === 0) throw new Error(`No evaluation is named ${wanted.join(" or ")}.`);
await buildFor(evaluations.map((name) => join(import.meta.dirname, `${name}.eval.ts`)));

const all: Judged[] = [];
const gone: string[] = [];
for (const evaluation of evaluations) {
  console.log(`\n${evaluation}`);
  const accepted = readAccepted()[evaluation] ?? {};
  const figures = judge(await (await import(`./${evaluation}.eval.ts`)).default(), accepted);
  for (const figure of figures) console.log(lineOf(figure));
  all.push(...figures.map((figure) => ({ ...figure, name: `${evaluation}: ${figure.key}` })));
  for (const name of Object.keys(accepted))
    if (!figures.some(({ key }) => key === name)) gone.push(`${evaluation}: ${name}`);
  if (options.accept) accept(evaluation, figures);
}

const those = (change: Judged["change"]) =>
  all
    .filter((figure) => figure.change === change)
    .map(({ name, accepted, value }) => `${name}: ${accepted ?? "none"} → ${shown(value)}`);
const missed = all.filter(({ isMissed }) => isMissed);
printList(
  "Targets missed",
  missed.map((figure) => `${figure.name}: ${shown(figure.value)}, target ${targetOf(figure)}`),
);
printList("New, with no accepted value", those("new"));
printList("Accepted, but no longer measured", gone);
printList("Better than accepted", those("rose"));
printList("WORSE than accepted", those("fell"));

if (options.accept) console.log("\nThese values are now the accepted ones.");
else if (those("fell").length > 0) process.exitCode = 1;
else console.log("\nNo figure is worse than its accepted value.");
