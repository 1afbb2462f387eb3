// Whether glosses help, on the sample that gloss-sheet.ts drew. A gloss that has changed since has no label.
import { readFileSync } from "node:fs";
import type { Figure } from "./figures";
import { glossesOf, LABELS_FILE, LANGUAGES } from "./gloss-sample";

export default async function evaluate(): Promise<Figure[]> {
  const lines = readFileSync(LABELS_FILE, "utf8")
    .split("\n")
    .slice(1, -1)
    .map((line) => line.split("\t"));
  const rows = [];
  for (const place of new Set(lines.map((line) => line.slice(0, 3).join("\t")))) {
    const [article, start, size] = place.split("\t");
    const own = lines.filter((line) => line[0] === article && line[1] === start);
    for (const { language, gloss, commonest } of (
      await glossesOf({ article, start: Number(start), size: Number(size) })
    ).rows) {
      const labelOf = (text) =>
        text && (own.find((line) => line[4] === language && line[5] === text)?.[6] ?? "unlabelled");
      rows.push({ language, legible: labelOf(gloss), commonest: labelOf(commonest) });
    }
  }
  return LANGUAGES.flatMap((language) => {
    const all = rows.filter((row) => row.language === language);
    const labelsOf = (system) => all.flatMap((row) => row[system] ?? []);
    const share = (system, label) =>
      labelsOf(system).filter((one) => one === label).length / labelsOf(system).length;
    const unlabelled = labelsOf("legible").filter((label) => label === "unlabelled").length;
    return [
      {
        name: `Glosses in ${language} that help`,
        value: share("legible", "helps"),
        atLeast: 0.9,
        note: `of ${labelsOf("legible").length}, for ${all.length} new words; ${unlabelled} have no label`,
      },
      { name: "  that mislead", value: share("legible", "misleads"), atMost: 0.03, better: "lower" },
      { name: "  the commonest sense's that help", value: share("commonest", "helps"), better: "neither" },
      {
        name: "  the commonest sense's that mislead",
        value: share("commonest", "misleads"),
        better: "neither",
      },
    ];
  });
}
