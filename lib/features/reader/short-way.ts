// A long text cut down to its key passages, which the reader then shows as it would any text.
import { escapeText } from "entities";
import { refuseAsTooHard } from "@/lib/analysis/analyser";
import type { Parts } from "@/lib/features/parts";
import { modelsReady } from "@/lib/inference/model-files";
import { choosePassages } from "@/lib/passages/choose";
import type { KeySection } from "@/lib/passages/key-passages";
import type { LearnerModel } from "@/lib/vocabulary/model";
import { termsOf } from "@/lib/vocabulary/search-terms";
import { briefCache, type Content, hashOfText } from "./content";

export type ShortWay = (content: Content, learnerId: string, model: LearnerModel) => Promise<string>;

/** The passages are found once for everybody. Of those that are as good, each learner gets the easiest. */
export function createShortWay({ analyser, settings: { modelsFolder } }: Parts): ShortWay {
  const found = briefCache<KeySection[]>(500, () => 1);

  return async (content, learnerId, model) => {
    const folder = (await modelsReady(modelsFolder, "answers")) ? modelsFolder : null;
    const sections = await found(`${folder} ${content.title} ${hashOfText(content)}`, () =>
      analyser.for(learnerId).pool.run("keySections", [content.title, content.html, folder]),
    ).catch(refuseAsTooHard);
    return sections
      .map(({ heading, question, matches }) => {
        const audience = { model, queryTerms: new Set(termsOf(question.subject)) };
        const [passage] = choosePassages([{ matches, ease: 1 }], question, audience).passages;
        return passage
          ? `${heading ? `<h2>${escapeText(heading)}</h2>` : ""}<p>${escapeText(passage.text)}</p>`
          : "";
      })
      .join("");
  };
}
