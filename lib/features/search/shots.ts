import type { Analysis } from "@/lib/analysis/analysis";
import { type Box, VIEWPORT } from "@/lib/visibility/boxes";
import type { PictureUrl } from "./json";

/** A screenshot, and where on its page it was taken. */
export type Shot = Box & { url: string; heatMap: string | undefined };

export function shotsOf(analysis: Analysis, pictureUrl: PictureUrl): Shot[] {
  return (analysis.look?.seen?.screens ?? []).map(({ top, picture }, at) => {
    const heatMap = analysis.judge?.heatMaps[at];
    const url = pictureUrl(analysis, picture);
    return { ...VIEWPORT, x: 0, y: top, url, heatMap: heatMap && pictureUrl(analysis, heatMap) };
  });
}
