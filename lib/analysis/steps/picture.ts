import { EMBEDDED } from "@/lib/page/embedded";
import type { Figure } from "@/lib/page/types";
import { rankFigures } from "@/lib/thumbnail/figures";
import { isAdRequest } from "@/lib/visibility/ad-filters";
import { isPutOff, passingCause, type WebProblem } from "@/lib/web/failure";
import type { AssetUse } from "@/lib/web/types";
import {
  type Analysis,
  asPicture,
  delayedBy,
  FAILURE_LIFE_MS,
  type PageContent,
  type Thumbnail,
} from "../analysis";
import { fileOf, type Tools } from "./tools";

const FIGURES_TRIED = 3;
const OPENING_CHARACTERS = 600;
const FIGURE_PATIENCE_MS = 3000;
/** Sooner than for a look, as it takes one request and no render. */
const FIRST_RETRY_MS = 10_000;

async function figureBytes(
  url: string,
  analysis: Analysis,
  tools: Tools,
  use: AssetUse,
): Promise<Uint8Array | null> {
  if (url.startsWith("data:")) return (await fetch(url)).bytes();
  if (url.startsWith(EMBEDDED) && analysis.extract.format === "pdf") {
    const file = await fileOf(analysis, tools);
    return tools.pool.run("embeddedPicture", [file, url.slice(EMBEDDED.length)], tools.priority);
  }
  const { status, body } = await tools.web.fetchAsset(url, analysis.extract.finalUrl, { use });
  return status === 200 ? body : null;
}

/** The first of the figures that loads and is a real picture. `delays` has the cause if a better one may come later. */
export async function firstFigure(
  figures: Figure[],
  analysis: Analysis,
  tools: Tools,
  use: AssetUse,
): Promise<{ thumbnail: Thumbnail | null; delays: WebProblem[] }> {
  const pageUrl = analysis.extract.finalUrl;
  const deadline = Date.now() + FIGURE_PATIENCE_MS;
  const delays: WebProblem[] = [];
  for (const { url } of figures.filter(({ url }) => !isAdRequest(url, pageUrl)).slice(0, FIGURES_TRIED)) {
    if (Date.now() > deadline || delays.some(isPutOff)) break;
    const resized = await figureBytes(url, analysis, tools, use)
      .then((bytes) => bytes && tools.pool.run("resizePicture", [bytes], tools.priority))
      .catch((error) => void delays.push(...[passingCause(error) ?? []].flat()));
    if (resized) return { thumbnail: { source: "figure", picture: asPicture(resized, "webp") }, delays };
  }
  return { thumbnail: null, delays };
}

export async function illustration(
  { url, extract }: Analysis,
  tools: Tools,
  icons?: string[],
): Promise<Thumbnail> {
  const { title, prose } = (extract.content as PageContent).page;
  const subject = { title, about: prose.slice(0, OPENING_CHARACTERS), seed: url, icons };
  const drawn = await tools.pool.run("illustrate", [subject], tools.priority);
  return { source: "illustration", picture: asPicture(drawn, "webp") };
}

/** The page's figures that would suit its card, best first. */
export function cardFigures({ extract }: Analysis): Figure[] {
  const { title, prose, figures } = (extract.content as PageContent).page;
  return rankFigures(figures, `${title}\n${prose.slice(0, OPENING_CHARACTERS)}`);
}

/** The picture that needs no model: the page's best figure, or else an illustration. */
export async function picture(
  analysis: Analysis,
  tools: Tools,
  use: AssetUse = "figure",
): Promise<Partial<Analysis>> {
  const version = tools.versions.picture as string;
  const last = analysis.picture?.version === version ? analysis.picture : undefined;
  const found = await firstFigure(cardFigures(analysis), analysis, tools, use);
  const thumbnail =
    found.thumbnail ?? last?.thumbnail ?? (await illustration(analysis, tools).catch(() => null));
  const { delay, retryAt } = delayedBy(found.delays, last?.delay, FIRST_RETRY_MS);
  return {
    picture: { version, delay, retryAt: thumbnail ? retryAt : Date.now() + FAILURE_LIFE_MS, thumbnail },
  };
}
