import type { Figure } from "@/lib/page/types";
import { rankFigures } from "@/lib/thumbnail/figures";
import { isAdRequest } from "@/lib/visibility/ad-filters";
import { type Analysis, asPicture, FAILURE_LIFE_MS, type PageContent, type Thumbnail } from "../analysis";
import type { Tools } from "./tools";

const FIGURES_TRIED = 3;
const OPENING_CHARACTERS = 600;
const FIGURE_PATIENCE_MS = 3000;

async function figureBytes(url: string, pageUrl: string, { web }: Tools): Promise<Uint8Array | null> {
  if (url.startsWith("data:")) return (await fetch(url)).bytes();
  const { status, body } = await web.fetchAsset(url, pageUrl);
  return status === 200 ? body : null;
}

/** The first of the figures that loads and is a real picture. */
export async function firstFigure(
  figures: Figure[],
  pageUrl: string,
  tools: Tools,
): Promise<Thumbnail | null> {
  const deadline = Date.now() + FIGURE_PATIENCE_MS;
  for (const { url } of figures.filter(({ url }) => !isAdRequest(url, pageUrl)).slice(0, FIGURES_TRIED)) {
    if (Date.now() > deadline) break;
    const resized = await figureBytes(url, pageUrl, tools)
      .then((bytes) => bytes && tools.pool.run("resizePicture", [bytes], tools.priority))
      .catch(() => null);
    if (resized) return { source: "figure", picture: asPicture(resized, "webp") };
  }
  return null;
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

/** The picture that needs no model: the page's best figure, or else an illustration. */
export async function picture(analysis: Analysis, tools: Tools): Promise<Partial<Analysis>> {
  const { title, prose, figures } = (analysis.extract.content as PageContent).page;
  const fitting = rankFigures(figures, `${title}\n${prose.slice(0, OPENING_CHARACTERS)}`);
  const thumbnail =
    (await firstFigure(fitting, analysis.extract.finalUrl, tools)) ??
    (await illustration(analysis, tools).catch(() => null));
  const retryAt = thumbnail ? undefined : Date.now() + FAILURE_LIFE_MS;
  return { picture: { version: tools.versions.picture as string, retryAt, thumbnail } };
}
