// "Check my page": what an author learns about a page, a file or a screenshot.

import { type Analyser, refuseAsTooHard, type Upload } from "@/lib/analysis/analyser";
import type { Stage } from "@/lib/analysis/analysis";
import { type Analysis, asPicture } from "@/lib/analysis/analysis";
import { dataUrl, inlinePicture, type PageJson, pageJson, visibilityJson } from "@/lib/features/search/json";
import { type PageView, pageViewOf } from "@/lib/features/search/page-view";
import { Refusal } from "@/lib/refusal";
import { bestChanges, type Change } from "@/lib/visibility/changes";
import type { Visibility } from "@/lib/visibility/types";
import type { LearnerModel } from "@/lib/vocabulary/model";
import { en } from "@/messages/en";
import { hardestWords, type LevelReport } from "./hardest-words";

export type Report = {
  seen: PageView;
  visibility: Visibility | null;
  /** Set for a screenshot, which has no analysis. */
  picture: { url: string; heatMap: string; width: number; height: number } | null;
  levels: LevelReport[];
  changes: Change[];
};

export type ReportJson = PageJson & {
  levels: LevelReport[];
  changes: { text: string; advice: string; gain: number }[];
};

const PNG_OR_JPEG = /^(89504e47|ffd8ff)/;

export async function reportOn(
  analyser: Analyser,
  source: string | Upload,
  model: LearnerModel,
  until?: Stage,
): Promise<Report> {
  const name = typeof source === "string" ? source : source.name;
  if (typeof source !== "string" && PNG_OR_JPEG.test(source.body.toString("hex", 0, 4))) {
    const judged = await analyser.pool.run("judgePicture", [source.body]).catch(refuseAsTooHard);
    if (typeof judged === "string") throw new Refusal(judged, (t) => t.visibility.pictureProblems[judged]);
    const { heatMaps, preview, width, height, ...visibility } = judged;
    const heatMap = dataUrl(asPicture(heatMaps[0] as Uint8Array, "png"));
    const picture = { url: dataUrl(asPicture(preview, "jpeg")), heatMap, width, height };
    return {
      seen: pageViewOf(model, name, undefined),
      visibility,
      picture,
      levels: [],
      changes: bestChanges(visibility),
    };
  }
  const analysis: Analysis = await analyser.afresh(source, until);
  const visibility = analysis.judge?.visibility ?? null;
  const { content } = analysis.extract;
  return {
    seen: pageViewOf(model, name, analysis),
    visibility,
    picture: null,
    levels: content ? hardestWords(content.profile) : [],
    changes: visibility ? bestChanges(visibility) : [],
  };
}

export function reportJson({ seen, visibility, picture, levels, changes }: Report): ReportJson {
  return {
    ...pageJson(seen, inlinePicture),
    ...(picture &&
      visibility && {
        visibility: visibilityJson(visibility),
        screenshot: picture.url,
        heatMap: picture.heatMap,
      }),
    levels,
    changes: changes.map((change) => ({
      text: en.visibility.reason(change),
      advice: en.visibility.advice(change),
      gain: change.gain,
    })),
  };
}
