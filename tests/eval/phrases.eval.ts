// Phrases that people marked in web reviews (STREUSLE).
import { classesOf } from "@/lib/text/word-classes";
import { tokenize } from "@/lib/vocabulary/tokens";
import { readDataset } from "@/models/training/datasets";
import type { Figure } from "./figures";

export default function evaluate(): Figure[] {
  const sentences = readDataset("phrases/reviews.jsonl.gz")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const marked: { lemma: string; kind: string; found: boolean }[] = [];
  const plainVerbs: { written: string; taken: boolean }[] = [];
  for (const { text, phrases } of sentences) {
    const tokens = tokenize(text);
    const lemmaAt = (at: number) => tokens.find(({ start, end }) => start <= at && at < end)?.lemma ?? "";
    for (const { lemma, kind, spans } of phrases) {
      const found = lemmaAt(spans[0][0]).includes(" ") && lemmaAt(spans[0][0]) === lemmaAt(spans.at(-1)[0]);
      marked.push({ lemma, kind, found });
    }
    // The set has no parts of speech, so a verb is a word that is more often one than not.
    for (const { 0: word, index } of text.matchAll(/[A-Za-z]+/g)) {
      const isMarked = phrases.some(({ spans }) =>
        spans.some(([start, end]) => start <= index && index < end),
      );
      if (
        isMarked ||
        classesOf(word.toLowerCase())[0] !== "verb" ||
        /^(is|are|was|were|be|been|am)$/i.test(word)
      )
        continue;
      plainVerbs.push({ written: lemmaAt(index), taken: lemmaAt(index).includes(" ") });
    }
  }
  const phrasal = marked.filter(({ kind }) => kind.startsWith("V.VPC"));
  const missed = phrasal.filter(({ found }) => !found);
  const taken = plainVerbs.filter(({ taken }) => taken);
  return [
    {
      name: "Phrasal verbs that are found",
      value: 1 - missed.length / phrasal.length,
      atLeast: 0.75,
      note: `of ${phrasal.length}; not ${missed.map(({ lemma }) => lemma).join(", ")}`,
    },
    {
      name: "Plain verbs that are taken for a phrase",
      value: taken.length / plainVerbs.length,
      atMost: 0.05,
      better: "lower",
      note: `of ${plainVerbs.length}: ${taken.map(({ written }) => written).join(", ")}`,
    },
  ];
}
