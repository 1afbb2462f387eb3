// "Check my page": what an author learns about a page, a file or a screenshot.

import type { Stage } from "@/lib/analysis/analysis";
import { type Analysis, asPicture } from "@/lib/analysis/analysis";
import { pageTypeOf } from "@/lib/library/folder";
import { bestChanges, type Change } from "@/lib/visibility/changes";
import type { Visibility } from "@/lib/visibility/types";
import type { Learner } from "@/lib/vocabulary/learner";
import { en } from "@/messages/en";
import { hardestWords, type LevelReport } from "./hardest-words";
import { dataUrl, inlinePicture, type PageJson, pageJson, visibilityJson } from "./json";
import { type Pages, seenBy, type Upload } from "./pages";
import type { Seen } from "./search";

export type Report = {
  seen: Seen;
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

export function uploadOf(name: string, body: Buffer, folder?: Upload["folder"]): Upload {
  return { name, body, contentType: pageTypeOf(name) ?? "", folder };
}

export async function reportOn(
  pages: Pages,
  source: string | Upload,
  learner: Learner,
  until?: Stage,
): Promise<Report> {
  const name = typeof source === "string" ? source : source.name;
  if (typeof source !== "string" && PNG_OR_JPEG.test(source.body.toString("hex", 0, 4))) {
    const { heatMaps, preview, width, height, ...visibility } = await pages.checkPicture(source.body);
    const heatMap = dataUrl(asPicture(heatMaps[0] as Uint8Array, "png"));
    const picture = { url: dataUrl(asPicture(preview, "jpeg")), heatMap, width, height };
    return {
      seen: seenBy(learner, name, undefined),
      visibility,
      picture,
      levels: [],
      changes: bestChanges(visibility),
    };
  }
  const analysis: Analysis = await pages.check(source, until);
  const visibility = analysis.judge?.visibility ?? null;
  const { content } = analysis.read;
  return {
    seen: seenBy(learner, name, analysis),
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
