// Sense choice on model-labelled sentences. Only the rows marked "tune" were used to set weights.
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { openGlossary } from "@/lib/gloss/glossary";
import { japaneseDictionary } from "@/lib/gloss/japanese";
import { rankSenses } from "@/lib/gloss/senses";

import { type Sense, sensesOf } from "@/lib/gloss/wordnet";
import type { Figure } from "./main";

type Row = Record<"set" | "split" | "word" | "senses" | "japanese" | "sentence", string>;

const LETTERS = { noun: "n", verb: "v", adjective: "a", adverb: "r" };

function occurrenceOf({ word, sentence }: Row) {
  const start = sentence.indexOf("[");
  return { lemma: word, sentence: sentence.replace(/[[\]]/g, ""), start, end: sentence.indexOf("]") - 1 };
}

function isRight(row: Row, sense?: Sense) {
  const right = sensesOf(row.word).filter((s) =>
    row.senses.split(" ").includes(LETTERS[s.partOfSpeech] + s.rank),
  );
  return right.some(({ synset }) => synset === sense?.synset);
}

const isRightInJapanese = (row: Row, gloss?: string | null) =>
  row.japanese.split(" ").some((part) => gloss?.includes(part));

export default function evaluate(): Figure[] {
  const rows: Row[] = parse(readFileSync(new URL("glosses.tsv", import.meta.url)), {
    columns: true,
    delimiter: "\t",
    quote: false,
  });
  const glossary = openGlossary("");
  const chosen = (row: Row) => rankSenses(occurrenceOf(row))[0];
  const checks: Record<string, (row: Row) => boolean> = {
    "part of speech": (row) => row.senses.startsWith(LETTERS[chosen(row)?.partOfSpeech ?? "noun"]),
    sense: (row) => isRight(row, chosen(row)),
    "sense, always the commonest": (row) => isRight(row, sensesOf(row.word)[0]),
    "sense, first of the true part of speech": (row) =>
      isRight(
        row,
        sensesOf(row.word).find((s) => s.rank === 1 && row.senses.startsWith(LETTERS[s.partOfSpeech])),
      ),
    Japanese: (row) =>
      isRightInJapanese(row, glossary.gloss({ ...occurrenceOf(row), language: "ja", knows: () => 1 })),
    "Japanese, always the first": (row) => isRightInJapanese(row, japaneseDictionary(row.word)[0]?.words[0]),
  };
  return ["test", "tune"].flatMap((split) =>
    ["prose", "pairs"].flatMap((set) => {
      const part = rows.filter((row) => row.set === set && row.split === split);
      return Object.entries(checks).map(([name, check]) => {
        const labelled = part.filter((row) => row.japanese || !name.startsWith("Japanese"));
        return {
          name: `${split}, ${set}: ${name}`,
          value: labelled.filter(check).length / labelled.length,
          note: `of ${labelled.length}`,
        };
      });
    }),
  );
}
