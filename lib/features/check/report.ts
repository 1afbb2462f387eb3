// "Check my page": what an author learns about a page, a file, a screenshot or a text.

import { type Analyser, refuseAsTooHard, type Upload } from "@/lib/analysis/analyser";
import { asPicture, type Stage } from "@/lib/analysis/analysis";
import { dataUrl, inlinePicture, type LinkedThumbnail } from "@/lib/features/search/json";
import { type PageView, pageViewOf } from "@/lib/features/search/page-view";
import { pictureNamed, thumbnailAlone } from "@/lib/features/search/pictures";
import { type Shot, shotsOf } from "@/lib/features/search/shots";
import type { WritingOutline } from "@/lib/gloss/writing-outline";
import { checkLength } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import type { Component } from "@/lib/visibility/boxes";
import { bestChanges, type Change } from "@/lib/visibility/changes";
import type { Visibility } from "@/lib/visibility/types";
import type { LearnerModel } from "@/lib/vocabulary/model";
import { readabilityOf } from "@/lib/vocabulary/readability";
import { hardestWords, type LevelReport } from "./hardest-words";
import { type Writing, writingOutlineOf } from "./writing";

export type Report = {
  /** A "file" came alone, and a "site" with the files around it. */
  kind: "address" | "file" | "site" | "picture" | "text";
  seen: PageView;
  /** A site's pages, the checked one among them. */
  pages: string[];
  /** The files that an upload asked for and did not bring. */
  missing: string[];
  visibility: Visibility | null;
  shots: Shot[];
  thumbnail: LinkedThumbnail | null;
  components: Component[];
  changes: Change[];
  /** The first screen once the changes that could be tried are made. */
  after: string | null;
  writing: Writing | null;
  levels: LevelReport[];
};

/** What one check works with. `model` is that of the audience. */
export type Checking = {
  analyser: Analyser;
  model: LearnerModel;
  until?: Stage;
  helpWith(outline: WritingOutline): Promise<Writing>;
};

const NOTHING = {
  pages: [],
  missing: [],
  visibility: null,
  shots: [],
  thumbnail: null,
  components: [],
  changes: [],
  after: null,
  writing: null,
  levels: [],
} satisfies Partial<Report>;

/** One that is empty, or of another type, is known by its name, so that its refusal says what is taken. */
export const isScreenshot = ({ name, body }: Upload): boolean =>
  /^(89504e47|ffd8ff)/.test(body.toString("hex", 0, 4)) ||
  /\.(png|jpe?g|webp|gif|avif|heic|bmp|tiff?)$/i.test(name);

export async function reportOnPicture(
  { analyser, model }: Checking,
  { name, body }: Upload,
): Promise<Report> {
  const judged = await analyser.pool.run("judgePicture", [body]).catch(refuseAsTooHard);
  if (typeof judged === "string") throw new Refusal(judged, (t) => t.visibility.pictureProblems[judged]);
  const { heatMaps, components, preview, width, height, ...visibility } = judged;
  const heatMap = dataUrl(asPicture(heatMaps[0] as Uint8Array, "png"));
  return {
    ...NOTHING,
    kind: "picture",
    seen: pageViewOf(model, name, undefined),
    visibility,
    components,
    shots: [{ url: dataUrl(asPicture(preview, "jpeg")), heatMap, x: 0, y: 0, width, height }],
    changes: bestChanges(visibility),
  };
}

export async function reportOnPage(checking: Checking, source: string | Upload): Promise<Report> {
  const { analyser, model, until, helpWith } = checking;
  const { analysis, plan, missing } = await analyser.review(source, until);
  const { content } = analysis.extract;
  const [after] = plan?.after?.screens ?? [];
  const isAddress = typeof source === "string";
  const own = thumbnailAlone(analysis);
  const picture = own && (await pictureNamed(analysis, own.name, analyser.pool).catch(() => null));
  return {
    ...NOTHING,
    kind: isAddress ? "address" : source.folder ? "site" : "file",
    seen: pageViewOf(model, isAddress ? source : source.name, analysis),
    missing,
    visibility: analysis.judge?.visibility ?? null,
    shots: shotsOf(analysis, inlinePicture),
    thumbnail: own && picture ? { source: own.source, url: dataUrl(picture) } : null,
    components: analysis.look?.seen?.layout.components ?? [],
    changes: plan?.changes ?? [],
    after: after ? dataUrl(asPicture(after.jpeg, "jpeg")) : null,
    writing: content && (await helpWith(await writingOutlineOf(analyser, content.page.prose, false))),
    levels: content ? hardestWords(content.profile) : [],
  };
}

export async function reportOnText({ analyser, model, helpWith }: Checking, text: string): Promise<Report> {
  checkLength(text);
  const outline = await writingOutlineOf(analyser, text, true);
  const { profile, language } = outline;
  if (language !== "en") throw new Refusal("not-english", (t) => t.check.notEnglish);
  if (profile.words === 0) throw new Refusal("no-text", (t) => t.errors.noText);
  return {
    ...NOTHING,
    kind: "text",
    seen: { ...pageViewOf(model, "", undefined), readability: readabilityOf(profile, model) },
    writing: await helpWith(outline),
    levels: hardestWords(profile),
  };
}
