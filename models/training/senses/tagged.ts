// Text in which people marked each word's WordNet sense.
import { type Sense, senseOfKey } from "@/lib/gloss/wordnet";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import { readDataset } from "../datasets";

/** Any of the senses is right. */
export type Tag = { start: number; end: number; senses: Sense[] };
export type TaggedSentence = { text: string; tags: Tag[] };

export type TaggedDocument = {
  sentences: TaggedSentence[];
  /** The encoder never sees it. */
  isHeldOut: boolean;
  /** WordNet's counts come from SemCor. This is a sense's count without this document. */
  countOf(sense: Sense): number;
};

type Line = { file?: string; text: string; tags: [number, number, string[]][] };

export function readTagged(name: "semcor" | "environment"): TaggedDocument[] {
  const files = new Map<string, TaggedSentence[]>();
  for (const line of readDataset(`senses/${name}.jsonl.gz`).trim().split("\n")) {
    const { file = name, text, tags }: Line = JSON.parse(line);
    if (!files.has(file)) files.set(file, []);
    files.get(file)?.push({
      text,
      tags: tags.map(([start, end, keys]) => ({
        start,
        end,
        senses: keys.flatMap((key) => senseOfKey(key) ?? []),
      })),
    });
  }
  // Half of SemCor's documents tag only verbs.
  const hasNoun = ({ tags }: TaggedSentence): boolean =>
    tags.some(({ senses }) => senses[0]?.partOfSpeech === "noun");
  const full = [...files]
    .flatMap(([file, sentences]) => (sentences.filter(hasNoun).length > 20 ? file : []))
    .sort();
  return [...files].map(([file, sentences]) => {
    const own = new Map<string, number>();
    for (const { key } of sentences.flatMap(({ tags }) => tags.flatMap(({ senses }) => senses)))
      own.set(key, (own.get(key) ?? 0) + 1);
    return {
      sentences,
      isHeldOut: full.indexOf(file) % 8 === 3,
      countOf: ({ key, count }) => Math.max(0, count - (own.get(key) ?? 0)),
    };
  });
}

const beginner = typicalModel(2000);

/** Whether a learner of 2,000 words probably does not know it. */
export const isHard = (word: string): boolean => probabilityKnown(beginner, lemmaOf(word)) < 0.5;
