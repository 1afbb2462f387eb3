// A random sample of the easier words that "Check my page" offers. To print a sheet to label:
//   npx tsx tests/eval/easier-sample.ts SEED COUNT
import { outlineWriting } from "@/lib/gloss/writing-outline";
import { subjectOf, wordInText } from "@/lib/text/occurrence";
import { probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import { readDataset } from "@/models/training/datasets";
import { pick, shuffled } from "@/models/training/visibility/chance";
import { openTestGlossary } from "../support/glossary";

const SETS = ["onestop", "openstax", "wikipedia"];
const SIZES = [2000, 4000, 6000];
const TRIED_IN_ARTICLE = 6;

/** The hard words that were tried, until `count` lemmas have had an offer. Each one's `isFirst` offer is labelled. */
export async function drawOffers(seed: string, count: number) {
  const glossary = openTestGlossary();
  const sets = SETS.map((set) => readDataset(`articles/${set}.jsonl.gz`).trimEnd().split("\n"));
  const tried: {
    lemma: string;
    sentence: string;
    start: number;
    end: number;
    easier: string[];
    isFirst: boolean;
  }[] = [];
  const offered = new Set<string>();
  for (let turn = 0; offered.size < count; turn++) {
    const { title, html } = JSON.parse(pick(`${seed} ${turn}`, sets[turn % SETS.length]));
    const model = typicalModel(pick(`${seed} ${turn} size`, SIZES));
    const knows = (lemma: string) => probabilityKnown(model, lemma);
    const prose = [...html.matchAll(/<p>(.*?)<\/p>/gs)].map(([, text]) => text.replace(/<[^>]*>/g, ""));
    const { text, tokens } = outlineWriting(prose.slice(0, 8).join("\n"), false, 5000);
    const hard = tokens.filter(({ lemma, isRest }) => !isRest && knows(lemma) < 0.5);
    for (const token of shuffled(`${seed} ${turn}`, hard).slice(0, TRIED_IN_ARTICLE)) {
      if (offered.size === count) break;
      const word = wordInText(text, hard, token);
      const [swaps] = await glossary.easierWords([{ ...word, language: "en", knows }], {
        subject: subjectOf(title, text),
      });
      tried.push({
        ...word,
        easier: swaps.map((swap) => swap.word),
        isFirst: swaps.length > 0 && !offered.has(token.lemma),
      });
      if (swaps.length > 0) offered.add(token.lemma);
    }
  }
  return tried;
}

if (import.meta.filename === process.argv[1]) {
  const tried = await drawOffers(process.argv[2], Number(process.argv[3]));
  for (const { sentence, start, end, easier } of tried.filter((word) => word.isFirst)) {
    const [before, after] = [sentence.slice(Math.max(0, start - 55), start), sentence.slice(end, end + 40)];
    console.log(`${before}[${sentence.slice(start, end)} → ${easier.join(" | ")}]${after}`);
  }
  console.log(`${tried.length} words tried`);
}
