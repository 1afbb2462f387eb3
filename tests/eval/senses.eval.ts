// Sense choice against people's tags, asked as POST /api/gloss asks: a place in a text, with no part of speech.
// Nothing is fitted to the environment set.
import { candidatesOf } from "@/lib/gloss/candidates";
import { isForeign } from "@/lib/gloss/foreign";
import { glosserFor } from "@/lib/learners/glosser";
import { typicalModel } from "@/lib/vocabulary/model";
import { hardWordsOf } from "@/models/training/senses/cases";
import { readTagged } from "@/models/training/senses/tagged";
import { openTestLegible } from "../support/legible";
import type { Figure } from "./main";

const share = (items, passes) => items.filter(passes).length / items.length;

export default async function evaluate(): Promise<Figure[]> {
  const legible = await openTestLegible();
  const learner = { ...(await legible.learners.load("evaluation")), model: typicalModel(2000) };
  const [environment] = readTagged("environment");
  const { words } = hardWordsOf(environment);

  const rows = [];
  for (const { word, right, place } of words) {
    const found = await legible.reader.meanings.at(learner, place);
    const commonest = candidatesOf(word).reduce((best, sense) => (sense.count > best.count ? sense : best));
    const isRight = (key) => right.some((sense) => sense.key === key);
    rows.push({ model: isRight(found.sense), commonest: isRight(commonest.key) });
  }
  const figures: Figure[] = [
    {
      name: "Right sense key, of words with several that a learner of 2,000 does not know",
      value: share(rows, (row) => row.model),
      atLeast: 0.81,
      noise: 0.01,
      note: `of ${rows.length}`,
    },
    { name: "  the commonest sense", value: share(rows, (row) => row.commonest), better: "neither" },
  ];

  for (const glossLanguage of ["en", "ja"]) {
    const glosser = glosserFor(legible.glossary, {
      ...learner,
      preferences: { ...learner.preferences, glossLanguage },
    });
    const shown = (await glosser.glosses(words.map(({ word }) => ({ ...word, earlier: [] })))).map(
      (found, at) => {
        const { word, right } = words[at];
        const wordings = right.flatMap(({ key }) => glosser.gloss({ ...word, sense: key }) ?? []);
        const parts = found.inDoubt ? (found.gloss?.split(" / ") ?? []) : [found.gloss];
        return {
          ...found,
          holds: parts.some((part) => wordings.some((wording) => wording.startsWith(part))),
        };
      },
    );
    const [sure, pairs] = [false, true].map((doubt) =>
      shown.filter(({ gloss, inDoubt }) => gloss && inDoubt === doubt),
    );
    figures.push(
      { name: `Shown one gloss (${glossLanguage})`, value: sure.length / shown.length, better: "neither" },
      { name: "  worded as a tagged sense is", value: share(sure, ({ holds }) => holds), noise: 0.01 },
      { name: `Shown two (${glossLanguage})`, value: pairs.length / shown.length, better: "neither" },
      {
        name: "  one of them worded as a tagged sense is",
        value: share(pairs, ({ holds }) => holds),
        noise: 0.03,
      },
    );
  }
  await legible.close();

  const english = readTagged("semcor").flatMap(({ sentences }) =>
    sentences.flatMap(({ text, tags }) =>
      tags.map(({ start, end }) => ({ lemma: "", sentence: text, start, end })),
    ),
  );
  const foreign = 1000 * share(english, isForeign);
  return [
    ...figures,
    { name: "SemCor's words taken for foreign, per thousand", value: foreign, better: "lower" },
  ];
}
