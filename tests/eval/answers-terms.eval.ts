// The answer for terms, through the JSON API. New words are counted for the test web's queries. Whether it explains is
// labelled for 100 other terms, drawn at random from the titles of the test web's encyclopedias and not used in development.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { startApp } from "../support/app";
import { startTestWeb, testWebQueries } from "../support/test-web";
import type { Figure } from "./figures";

/** A line is the term, a hash of its answer, and whether that explains the term and stands alone. */
const labelLines = readFileSync(`${import.meta.dirname}/answers.labels.tsv`, "utf8")
  .trim()
  .split("\n");
const labels = new Map(labelLines.slice(1).map((line) => [line.replace(/\t\w+$/, ""), line.endsWith("yes")]));
const keyOf = ({ q, 4000: answer }) =>
  `${q}\t${createHash("sha1").update(answer.text).digest("hex").slice(0, 8)}`;

export default async function evaluate(): Promise<Figure[]> {
  const web = await startTestWeb();
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_MODELS_DIR: await hubModelsFolder() });
  const rows = [];
  const answerAt = async (q, vocabulary) =>
    (await app.get("/api/search", { q, vocabulary, until: "answer" })).answer;
  for (const q of testWebQueries())
    rows.push({ q, 4000: await answerAt(q, 4000), 2000: await answerAt(q, 2000) });
  const drawn = [];
  for (const q of new Set([...labels.keys()].map((key) => key.split("\t")[0])))
    drawn.push({ q, 4000: await answerAt(q, 4000) });
  await Promise.all([app.stop(), web.stop()]);

  const within = (size, most) =>
    rows.filter((row) => row[size]?.unknownWords.length <= most).length / rows.length;
  const shown = drawn.filter((row) => row[4000]);
  const unlabelled = shown.filter((row) => !labels.has(keyOf(row)));
  return [
    { name: "Terms with an answer", value: within(4000, Infinity) },
    {
      name: "Terms whose answer has at most 3 new words at 4,000",
      value: within(4000, 3),
      atLeast: 0.75,
      noise: 0.01,
    },
    {
      name: "Terms whose answer has at most 5 new words at 2,000",
      value: within(2000, 5),
      atLeast: 0.75,
      noise: 0.01,
    },
    { name: "Drawn terms with an answer", value: shown.length / drawn.length },
    {
      name: "  of those, model-labelled as explaining and standing alone",
      value: shown.filter((row) => labels.get(keyOf(row))).length / shown.length,
      atLeast: 0.9,
      noise: 0.02,
      note: unlabelled
        .map((row) => `\n    Not labelled, so counted as no: ${keyOf(row)}\t${row[4000].text}`)
        .join(""),
    },
  ];
}
