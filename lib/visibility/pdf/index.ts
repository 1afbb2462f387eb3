// A PDF's look: the same components, measurements and screens as a web page's. docs/visibility.md says what is fair to it.
import { LIMITS, TooComplex } from "@/lib/page/limits";
import { type BodyType, bodyTypeOf } from "@/lib/page/pdf/body-type";
import { heightOf, widthOf } from "@/lib/page/pdf/box";
import { Undrawable } from "@/lib/page/pdf/draw";
import { dropMargins } from "@/lib/page/pdf/margins";
import { type Bookmark, bookmarksOf } from "@/lib/page/pdf/outline";
import { isOnlyPicture } from "@/lib/page/pdf/page";
import { type Pdf, withPdf } from "@/lib/page/pdf/pdfium";
import { type Component, VIEWPORT } from "../boxes";
import type { Look } from "../capture";
import type { Layout } from "../layout";
import { bottom, screenAt, sharedHeight } from "../measure/geometry";
import { best, charsOf } from "../measure/statistics";
import { lowerScreen } from "../measure/structure";
import { SCREEN } from "../pixels";
import { componentsOn } from "../raster/detect";
import { measureRasters } from "../raster/measure";
import { imageOf, type Raster } from "../raster/raster";
import { withUnmeasured } from "../unmeasured";
import { measurePdfLetters } from "./letters";
import { openingPages, SOME_TEXT } from "./opening";
import { measurePdfParagraphs, pdfParagraphs } from "./paragraphs";
import { type PdfPart, partsOf, pdfComponents } from "./parts";
import { drawScreen, type PaperSheet, sheetsOf } from "./sheet";
import { measurePdfStructure } from "./structure";

export type PdfLookProblem = "page-size" | Undrawable["problem"] | "too-complex" | "broken-file";

/** Enough to name the headings of the first pages. */
const BOOKMARKS_READ = 100;

/** All that is taken from the file. `lower` is the top of the second screen, or 0. */
type Opening = {
  sheets: PaperSheet[];
  body: BodyType;
  bookmarks: Bookmark[];
  parts: PdfPart[];
  isScan: boolean;
  height: number;
  lower: number;
  rasters: Raster[];
};

function secondScreen(
  sheets: PaperSheet[],
  components: Component[],
  height: number,
  isScan: boolean,
): number {
  const next = sheets[1]?.box.y ?? 0;
  if (isScan)
    return next > 0 && height >= 2 * VIEWPORT.height
      ? Math.min(Math.max(next, VIEWPORT.height), height - VIEWPORT.height)
      : 0;
  // A screen across the break between two pages would show mostly their margins.
  const later = components.filter(({ y }) => y >= next);
  return lowerScreen(later, height) || lowerScreen(components, height);
}

function drawOpening(pdf: Pdf): Opening | PdfLookProblem {
  const seen = openingPages(pdf);
  const pages = seen.map(({ page }) => page);
  if (pages.length === 0) return "broken-file";
  const [shortest, longest] = LIMITS.pdfPageSides;
  const sides = pages.flatMap(({ bounds }) => [widthOf(bounds), heightOf(bounds)]);
  if (!sides.every((side) => side >= shortest && side <= longest)) return "page-size";

  const body = bodyTypeOf(pages);
  dropMargins(pages, body.size);
  const sheets = sheetsOf(seen, body.size);
  const bookmarks = bookmarksOf(pdf, BOOKMARKS_READ);
  const parts = partsOf(sheets, body, bookmarks);
  const isScan =
    charsOf(pdfParagraphs(parts)) < SOME_TEXT && pages.some((page) => page.isScan || isOnlyPicture(page));
  const height = Math.max(VIEWPORT.height, Math.round(bottom((sheets.at(-1) as PaperSheet).box)));
  const lower = secondScreen(sheets, pdfComponents(parts), height, isScan);
  const rasters = (lower ? [0, lower] : [0]).map((top) => drawScreen(pdf, sheets, top));
  return { sheets, body, bookmarks, parts, isScan, height, lower, rasters };
}

function printedLayout({ sheets, body, bookmarks, parts, height, lower, rasters }: Opening): Layout {
  const components = pdfComponents(parts);
  const paragraphs = pdfParagraphs(parts);
  const measurements = withUnmeasured({
    ...measurePdfLetters(sheets, paragraphs, body, rasters),
    ...measurePdfParagraphs(parts, paragraphs, body),
    ...measurePdfStructure(parts, components, paragraphs, lower, bookmarks),
  });
  return { components, height, problem: null, measurements };
}

/** A scan has only pixels, so its components are detected and measured as a screenshot's are. */
async function scanLayout({ rasters, height, lower }: Opening): Promise<Layout> {
  const components = (await Promise.all(rasters.map(componentsOn))).flat();
  const measurements = withUnmeasured(measureRasters(rasters, components, lower, 1));
  return { components, height, problem: components.length > 0 ? null : "blank", measurements };
}

function problemOfSize(error: unknown): PdfLookProblem {
  if (error instanceof TooComplex) return error instanceof Undrawable ? error.problem : "too-complex";
  throw error;
}

/** Reads and draws only a few pages, however many the file has. */
export async function lookAtPdf(file: Uint8Array): Promise<Look | PdfLookProblem> {
  const opening = await withPdf(file, drawOpening).catch(problemOfSize);
  if (typeof opening === "string") return opening;
  const screens = opening.rasters.map(async (raster) => ({
    top: raster.top,
    page: best(opening.sheets, ({ box }) => sharedHeight(box, screenAt(raster.top)))?.page.number,
    jpeg: await imageOf(raster).resize(SCREEN).jpeg({ quality: 75 }).toBuffer(),
  }));
  return {
    screens: await Promise.all(screens),
    layout: opening.isScan ? await scanLayout(opening) : printedLayout(opening),
  };
}
