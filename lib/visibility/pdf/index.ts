// A PDF's look: the same components, measurements and screens as a web page's. docs/visibility.md says what is fair to it.
import { LIMITS, TooComplex } from "@/lib/page/limits";
import { type BodyType, bodyTypeOf } from "@/lib/page/pdf/body-type";
import { heightOf, widthOf } from "@/lib/page/pdf/box";
import { dropMargins } from "@/lib/page/pdf/margins";
import { type Bookmark, bookmarksOf } from "@/lib/page/pdf/outline";
import { type Pdf, withPdf } from "@/lib/page/pdf/pdfium";
import { faceShare, type TextLine } from "@/lib/page/pdf/pieces";
import { type Component, VIEWPORT } from "../boxes";
import type { Look } from "../capture";
import type { Layout, Measurements } from "../layout";
import { bottom, screenAt, sharedHeight } from "../measure/geometry";
import { fact } from "../measure/measurement";
import { best, median } from "../measure/statistics";
import { lowerScreen, measureComponents, measureHeadings } from "../measure/structure";
import { SCREEN } from "../pixels";
import { imageOf, type Raster } from "../raster/raster";
import { withUnmeasured } from "../unmeasured";
import { measurePdfLetters } from "./letters";
import { FEWEST_ENTRIES, openingPages } from "./opening";
import { measurePdfParagraphs, type PdfParagraph, pdfParagraphs } from "./paragraphs";
import { type PdfPart, partsOf, pdfComponents } from "./parts";
import { drawScreen, type PaperSheet, sheetsOf } from "./sheet";

export type PdfLookProblem = "page-size" | "huge-pictures" | "broken-file";

/** Enough to name the headings of the first pages. */
const BOOKMARKS_READ = 100;

type Drawn = { layout: Layout; rasters: Raster[]; sheets: PaperSheet[] };

function measureStructure(
  parts: PdfPart[],
  components: Component[],
  paragraphs: PdfParagraph[],
  lower: number,
  bookmarks: Bookmark[],
): Partial<Measurements> {
  const typeOf = ({ lines, size }: { lines: TextLine[]; size: number }, { zoom }: PaperSheet) => ({
    size: size * zoom,
    weight: faceShare(lines[0] as TextLine, "isBold") > 0.5 ? 700 : 400,
  });
  const headings = parts.flatMap(({ kind, block, sheet, box }) =>
    kind === "heading" && "lines" in block ? { ...typeOf(block, sheet), box } : [],
  );
  const usual = (key: "size" | "weight"): number =>
    median(paragraphs, ({ block, sheet }) => typeOf(block, sheet)[key]) ?? 0;
  // The room around a sheet, and a page of contents before the text, are not the author's waste of the screen.
  const { firstScreenArticle, secondScreenArticle, articleStart, ...found } = measureComponents(
    components,
    paragraphs,
    lower,
  );
  // The only heading may be the title, on a cover that was passed over.
  const isTold = paragraphs.length > 0 && (headings.length > 0 || parts[0]?.sheet.page.number === 1);
  // A viewer lists the bookmarks beside the pages.
  const isOutlined = found.contents.value === 0 && bookmarks.length >= FEWEST_ENTRIES;
  return {
    ...found,
    ...(isTold && measureHeadings(headings, { size: usual("size"), weight: usual("weight") })),
    ...(isOutlined && { contents: fact(1, found.headingFrequency.regions) }),
  };
}

function layoutOf(pdf: Pdf, sheets: PaperSheet[], body: BodyType): Drawn {
  const bookmarks = bookmarksOf(pdf, BOOKMARKS_READ);
  const parts = partsOf(sheets, body, bookmarks);
  const components = pdfComponents(parts);
  const paragraphs = pdfParagraphs(parts);
  const height = Math.max(VIEWPORT.height, Math.round(bottom((sheets.at(-1) as PaperSheet).box)));
  // A screen across the break between two pages would show mostly their margins.
  const later = components.filter(({ y }) => y >= (sheets[1]?.box.y ?? 0));
  const lower = lowerScreen(later, height) || lowerScreen(components, height);
  const rasters = (lower ? [0, lower] : [0]).map((top) => drawScreen(pdf, sheets, top));
  const measurements = withUnmeasured({
    ...measurePdfLetters(sheets, paragraphs, body, rasters),
    ...measurePdfParagraphs(parts, paragraphs, body),
    ...measureStructure(parts, components, paragraphs, lower, bookmarks),
  });
  return { layout: { components, height, problem: null, measurements }, rasters, sheets };
}

function drawOpening(pdf: Pdf): Drawn | PdfLookProblem {
  const seen = openingPages(pdf);
  const pages = seen.map(({ page }) => page);
  if (pages.length === 0) return "broken-file";
  const [shortest, longest] = LIMITS.pdfPageSides;
  const sides = pages.flatMap(({ bounds }) => [widthOf(bounds), heightOf(bounds)]);
  if (!sides.every((side) => side >= shortest && side <= longest)) return "page-size";
  const body = bodyTypeOf(pages);
  dropMargins(pages, body.size);
  return layoutOf(pdf, sheetsOf(seen, body.size), body);
}

/** Reads and draws only a few pages, however many the file has. */
export async function lookAtPdf(file: Uint8Array): Promise<Look | PdfLookProblem> {
  const drawn = await withPdf(file, drawOpening).catch((error) =>
    error instanceof TooComplex ? ("huge-pictures" as const) : Promise.reject(error),
  );
  if (typeof drawn === "string") return drawn;
  const { layout, rasters, sheets } = drawn;
  const screens = rasters.map(async (raster) => ({
    top: raster.top,
    page: best(sheets, ({ box }) => sharedHeight(box, screenAt(raster.top)))?.page.number,
    jpeg: await imageOf(raster).resize(SCREEN).jpeg({ quality: 75 }).toBuffer(),
  }));
  return { layout, screens: await Promise.all(screens) };
}
