// Draws a fresh sample into glosses.labels.tsv, with no labels, and prints the sheet from which to label it:
// npx tsx tests/eval/gloss-sheet.ts SEED
// Legible's gloss and the commonest sense's are in alphabetical order, so the sheet does not say which is which.
import { writeFileSync } from "node:fs";
import { seededRandom } from "@/lib/vocabulary/random";
import { draw, LABELS_FILE } from "./gloss-sample";

const WORDS = 200;
let [draws, number] = [0, 0];
const lines = [
  "# Model-labelled. Article, place, learner's size, word, language, gloss, and helps, empty or misleads.",
];
for await (const { article, start, size, title, word, rows } of draw(WORDS, () =>
  seededRandom(`${process.argv[2]} ${draws++}`),
)) {
  const written = word.sentence.slice(word.start, word.end);
  const shown = rows.flatMap(({ language, gloss, commonest }) =>
    [...new Set([gloss, commonest])]
      .filter(Boolean)
      .sort()
      .map((text) => [language, text]),
  );
  for (const row of shown.length > 0 ? shown : [["", ""]])
    lines.push([article, start, size, written, ...row, ""].join("\t"));
  if (shown.length === 0) continue;
  console.log(
    `#${++number} (${size} words; ${title}) ${word.sentence.slice(0, word.start)}[${written}]${word.sentence.slice(word.end)}`,
  );
  console.log(shown.map(([language, text], at) => `  ${at + 1}. ${language}: ${text}`).join("\n"));
}
writeFileSync(LABELS_FILE, `${lines.join("\n")}\n`);
