// Misspellings that must be mended, and the rare words and names of textbooks, which must not be.
import { readFileSync } from "node:fs";
import { mendSpelling } from "@/lib/gloss/spelling/mend";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { readDataset } from "@/models/training/datasets";
import type { Figure } from "./figures";

export default function evaluate(): Figure[] {
  const lines = readFileSync(`${import.meta.dirname}/misspellings.txt`, "utf8")
    .trim()
    .split("\n");
  const pairs = lines.slice(1).map((line) => line.split(" "));
  const missed = pairs.filter(([typed, meant]) => lemmaOf(mendSpelling(typed) ?? "") !== lemmaOf(meant));

  const windows = readDataset("answers/definitions.jsonl.gz").trim().split("\n");
  const sentences = windows.flatMap((line) => JSON.parse(line).sentences);
  const distinct = (words: string[]) => [...new Set(words)];
  const changed = (name: string, words: string[], atMost?: number): Figure => {
    const wrong = words.filter((word) => mendSpelling(word));
    const note = `of ${words.length}: ${wrong
      .slice(0, 8)
      .map((word) => `${word} → ${mendSpelling(word)}`)
      .join(", ")}`;
    return { name, value: wrong.length / words.length, atMost, better: "lower", note };
  };
  return [
    {
      name: "Model-written misspellings that are mended",
      value: 1 - missed.length / pairs.length,
      atLeast: 0.85,
      note: `of ${pairs.length}; not ${missed.map(([typed]) => typed).join(", ")}`,
    },
    changed(
      "Textbooks' distinct words that are changed",
      distinct(sentences.flatMap(({ text }) => text.match(/\b[a-z]{3,}\b/gi) ?? [])),
      0.01,
    ),
    changed(
      "Their defined terms that are changed, with no results to vouch",
      distinct(sentences.flatMap(({ defines }) => defines)),
    ),
  ];
}
