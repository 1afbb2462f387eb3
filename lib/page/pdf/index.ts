import { LIMITS, UnreadablePdf } from "../limits";
import type { Omission } from "../omissions";
import { element, findAll, rawText } from "../tree";
import type { FileText } from "../types";
import { blocksOfPage, linesIn, type PdfBlock } from "./blocks";
import { type BodyType, bodyTypeOf } from "./body-type";
import { figuresAmong } from "./card-figures";
import { UNKNOWN_GLYPH } from "./characters";
import { totalOf } from "./collections";
import { elementsOf, type PagedElement } from "./elements";
import { withHeadings } from "./headings";
import { dropMargins } from "./margins";
import { bookmarksOf, statedTitle } from "./outline";
import { isOnlyPicture, type PdfPage, readPdfPage } from "./page";
import { type Pdf, withPdf } from "./pdfium";
import { isRunningText } from "./pieces";
import { rejoined } from "./rejoin";
import { spellerOf } from "./spelling";
import { pdfTitle } from "./title";

/** What a very long document does without, before it is cut short. */
const STYLING = ["b", "i", "code", "sub"];
/** Of the elements that a document may have, the reader needs some for itself. */
const SPARE_ELEMENTS = 1000;

/** A PDF's first pages, or all of them. Throws `UnreadablePdf`, `TooComplex`, or an error for a broken file. */
export async function extractPdf(body: Uint8Array, whole = false): Promise<Required<FileText>> {
  const { pages, damaged, count, bookmarks, title } = await withPdf(body, (pdf) => ({
    ...readPages(pdf, whole ? LIMITS.wholePdfPages : LIMITS.pdfPages),
    bookmarks: bookmarksOf(pdf),
    title: statedTitle(pdf),
  }));
  if (pages.length === 0) throw new Error("The PDF has no page that can be read.");

  const type = bodyTypeOf(pages);
  dropMargins(pages, type.size);
  const pictured = new Set(pages.filter(isOnlyPicture));
  // A scan may have a stamp or a number here and there.
  if (pictured.size > pages.length / 2 && !pages.some(({ pieces }) => pieces.some(isRunningText)))
    throw new UnreadablePdf("scanned");
  const found = pages.flatMap((page) => (pictured.has(page) ? pagePicture(page) : blocksOfPage(page, type)));
  const blocks = withHeadings(rejoined(found), bookmarks, type);
  const { written, cutAt = pages.length + damaged.length + 1 } = withinLimits(blocks, type);

  const omissions: Required<Pick<Omission, "code" | "pages">>[] = [
    { code: "damaged", pages: damaged },
    { code: "scanned", pages: [...pictured].map(({ number }) => number) },
    {
      code: "unsupported",
      pages: [
        ...new Set(
          written.filter((one) => rawText(one.element).includes(UNKNOWN_GLYPH)).map(({ page }) => page),
        ),
      ],
    },
    {
      code: "too-long",
      pages: Array.from({ length: Math.min(count, 100_000) - cutAt + 1 }, (_, at) => cutAt + at),
    },
  ];
  return {
    title: pdfTitle(title, blocks, type),
    content: element(
      "div",
      written.map((one) => one.element),
    ),
    figures: whole ? [] : figuresAmong(blocks, type),
    omissions: omissions.filter(({ pages }) => pages.length > 0),
  };
}

function readPages(pdf: Pdf, most: number): { pages: PdfPage[]; damaged: number[]; count: number } {
  const count = pdf.api.FPDF_GetPageCount(pdf.handle);
  const pages: PdfPage[] = [];
  const damaged: number[] = [];
  let [characters, parts] = [0, 0];
  for (let number = 1; number <= Math.min(count, most); number++) {
    if (characters > LIMITS.pdfCharacters || parts > LIMITS.pdfParts) break;
    const page = readPdfPage(pdf, number);
    if (!page) {
      damaged.push(number);
      continue;
    }
    pages.push(page);
    characters += totalOf(page.pieces, ({ text }) => text.length);
    parts += page.pieces.length + page.graphics.length + page.rules.length;
  }
  return { pages, damaged, count };
}

function pagePicture({ number, turns, bounds }: PdfPage): PdfBlock {
  return { ...bounds, kind: "drawing", pieces: [], page: { number, turns, bounds } };
}

/** `cutAt` is the first page that did not fit. */
function withinLimits(blocks: PdfBlock[], type: BodyType): { written: PagedElement[]; cutAt?: number } {
  const speller = spellerOf(blocks.flatMap(linesIn).map(({ text }) => text));
  function write(plain: string[]): ReturnType<typeof withinLimits> {
    const all = elementsOf(blocks, type, speller, plain);
    let count = 0;
    const over = all.findIndex((one) => {
      count += 1 + findAll(one.element, () => true).length;
      return count > LIMITS.elements - SPARE_ELEMENTS;
    });
    return {
      written: over < 0 ? all : all.slice(0, over),
      cutAt: all[over]?.page,
    };
  }
  const styled = write([]);
  return styled.cutAt ? write(STYLING) : styled;
}
