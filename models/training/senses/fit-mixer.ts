// Fits models/senses/mixer.json on the documents that the encoder has not seen:
// npx tsx models/training/senses/fit-mixer.ts
import { writeFileSync } from "node:fs";
import { candidatesOf } from "@/lib/gloss/candidates";
import { createClueFinder } from "@/lib/gloss/clues";
import { type Clues, chancesFrom, featuresOfSense, type Mixer } from "@/lib/gloss/senses";
import { shippedPath } from "@/lib/paths";
import { seededRandom } from "@/lib/vocabulary/random";
import { hardWordsOf, localEncoder, type TaggedWord } from "./cases";
import { type Case, weightsFor } from "./regression";
import { readTagged, type TaggedDocument } from "./tagged";

/** WordNet ranks senses by their counts in these very documents, so they are ranked again without this one. */
function caseOf(
  { word, right }: TaggedWord,
  { countOf }: TaggedDocument,
  weight: number,
  clues?: Clues,
): Case {
  const senses = candidatesOf(word);
  const order = senses
    .map((sense) => ({ sense, count: countOf(sense), by: countOf(sense) + seededRandom(sense.key) }))
    .sort((a, b) => b.by - a.by);
  // The written glosses follow WordNet's order, which would give the answer away where this document decided it.
  const shapedRanks = senses.reduce((sum, sense) => sum + countOf(sense) - 0.8 * sense.count, 0) < 0;
  const candidates = senses.map((sense) => {
    const alike = order.filter(
      (other) => other.sense.word === sense.word && other.sense.partOfSpeech === sense.partOfSpeech,
    );
    const rank = 1 + alike.findIndex((other) => other.sense === sense);
    const features = featuresOfSense(word, sense, clues, { ...sense, count: countOf(sense), rank });
    return shapedRanks ? { ...features, leadsGloss: 0, firstGloss: 0 } : features;
  });
  return {
    candidates,
    right: senses.findIndex(({ synset }) => right.some((one) => one.synset === synset)),
    weight,
  };
}

const finder = createClueFinder(await localEncoder());
const cases: Record<"alone" | "inText" | "unread", Case[]> = { alone: [], inText: [], unread: [] };
for (const document of readTagged("semcor").filter(({ isHeldOut }) => isHeldOut)) {
  const { subject, words } = hardWordsOf(document);
  const inText = await finder.find(
    words.map(({ word }) => word),
    { subject },
  );
  const alone = await finder.find(
    words.map(({ word }) => ({ ...word, earlier: [] })),
    {},
  );
  for (const [at, tagged] of words.entries()) {
    // A word that a document repeats is one piece of evidence, more than it is many.
    const weight = words.filter(({ word }) => word.lemma === tagged.word.lemma).length ** -0.5;
    cases.inText.push(caseOf(tagged, document, weight, inText[at]));
    cases.alone.push(caseOf(tagged, document, weight, alone[at]));
    cases.unread.push(caseOf(tagged, document, weight));
  }
}
const mixer: Mixer = {
  read: weightsFor([...cases.alone, ...cases.inText]),
  unread: weightsFor(cases.unread),
};
writeFileSync(shippedPath("models", "senses", "mixer.json"), `${JSON.stringify(mixer, null, 2)}\n`);
for (const [name, group] of Object.entries(cases)) {
  const hits = group.filter(({ candidates, right }) => {
    const chances = chancesFrom(candidates, name === "unread" ? mixer.unread : mixer.read);
    return chances[right] === Math.max(...chances);
  });
  console.log(`${name}: ${(hits.length / group.length).toFixed(3)} of ${group.length}`);
}
