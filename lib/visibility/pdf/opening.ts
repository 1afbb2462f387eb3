// Chooses the few pages of a PDF that its look is judged by.
import { grown, heightOf, holdsMiddle, widthInCommon, widthOf } from "@/lib/page/pdf/box";
import { totalOf } from "@/lib/page/pdf/collections";
import type { Glyph } from "@/lib/page/pdf/glyphs";
import { LEADERS } from "@/lib/page/pdf/line-kinds";
import { linksOn, type PdfLink } from "@/lib/page/pdf/links";
import { loadedPage, type PdfPage } from "@/lib/page/pdf/page";
import { type Pdf, withPage } from "@/lib/page/pdf/pdfium";
import { isRunningText, type TextLine, textLines } from "@/lib/page/pdf/pieces";

export type SeenPage = { page: PdfPage; glyphs: Glyph[]; links: PdfLink[]; hasContentsTitle: boolean };

/** The search for the start of the text ends here, however long the file is. */
const MOST_PAGES_READ = 16;
/** The pages' heights over their widths, added up: three sheets of paper, or five to seven slides. */
const ENOUGH = 3.5;
/** In characters of running text. */
export const SOME_TEXT = 200;
const [BLURB, LONGEST_NOTICE] = [1500, 2500];
export const FEWEST_ENTRIES = 3;
export const CONTENTS_TITLE = /^(?:table of |brief |short )?contents$/i;
const NOTICE =
  /copyright|©|all rights reserved|permission is (?:hereby )?granted|\bisbn\b|\blicen[sc]e|\bwarranty|trademark/gi;

/** A line of a table of contents: it leads to a page by dots, by a link, or by a number under that title. */
export function isContentsLine(line: TextLine, { links, hasContentsTitle }: SeenPage): boolean {
  if (LEADERS.test(line.text) || (hasContentsTitle && /\p{L}\S* \d{1,4}$/u.test(line.text.slice(-40))))
    return true;
  const band = grown(line, 2);
  const linked = totalOf(
    links,
    (link) => link.isInternal && holdsMiddle(band, link) && widthInCommon(link, line),
  );
  return linked > 0.6 * totalOf(line.pieces, widthOf) && /\p{L}{3}/u.test(line.text);
}

function seePage(pdf: Pdf, number: number): SeenPage | null {
  return withPage(pdf, number - 1, (handle) => {
    const { page, glyphs, toPage } = loadedPage(pdf, handle, number);
    const hasContentsTitle = page.pieces.some(({ text }) => CONTENTS_TITLE.test(text));
    return { page, glyphs, links: linksOn(pdf, handle, toPage), hasContentsTitle };
  });
}

/** `other` is a cover, a slide, a scan or a page of figures. `chars` are those of running text. */
function purposeOf(seen: SeenPage): { purpose: "text" | "contents" | "notice" | "other"; chars: number } {
  const lines = textLines(seen.page.pieces);
  const rest = lines.filter((line) => !isContentsLine(line, seen));
  const running = rest.flatMap(({ pieces }) => pieces.filter(isRunningText));
  const text = running.map((piece) => piece.text).join(" ");
  const [chars, entries] = [text.length, lines.length - rest.length];
  if (entries >= FEWEST_ENTRIES && (chars < SOME_TEXT || entries > 3 * running.length))
    return { purpose: "contents", chars };
  const terms = new Set(text.toLowerCase().match(NOTICE));
  if (seen.page.number > 1 && terms.size >= 2 && chars < LONGEST_NOTICE) return { purpose: "notice", chars };
  return { purpose: chars < SOME_TEXT ? "other" : "text", chars };
}

const isEnough = (pages: SeenPage[]): boolean =>
  totalOf(pages, ({ page }) => heightOf(page.bounds) / widthOf(page.bounds)) >= ENOUGH;
const isEmpty = ({ page }: SeenPage): boolean =>
  page.pieces.length <= 2 && page.graphics.length <= 2 && !page.isCovered && !page.isUnreadable;

/** The first pages of the text, after the first page of the contents. Covers, notices and empty pages are left out. */
export function openingPages(pdf: Pdf): SeenPage[] {
  const count = pdf.api.FPDF_GetPageCount(pdf.handle);
  const front: SeenPage[] = [];
  let contents: SeenPage[] = [];
  let text: SeenPage[] = [];
  let [textChars, contentsPages, number] = [0, 0, 1];
  const isDone = (): boolean => text.length > 0 && isEnough([...contents, ...text]);
  for (let read = 0; read < MOST_PAGES_READ && number <= count && !isDone(); read++) {
    const seen = seePage(pdf, number++);
    if (!seen) continue;
    const { purpose, chars } = purposeOf(seen);
    if (purpose === "contents") {
      if (textChars >= BLURB) continue;
      // The little text before it was a cover's.
      front.push(...text);
      [text, textChars] = [[], 0];
      if (contents.length === 0) contents = [seen];
      // Long contents are crossed in ever longer strides.
      number += Math.max(0, ++contentsPages - 3);
    } else if (purpose === "text" || (purpose === "other" && text.length > 0 && !isEmpty(seen))) {
      text.push(seen);
      textChars += chars;
    } else if (text.length === 0) front.push(seen);
  }
  if (text.length > 0) return [...contents, ...text];

  // Nothing tells where scans or sparse slides start in earnest, so a tenth of them is passed over.
  const shown = front.some((seen) => !isEmpty(seen)) ? front.filter((seen) => !isEmpty(seen)) : front;
  const pages = [...contents];
  for (const seen of shown.slice(Math.min(Math.floor(count / 10), Math.max(0, shown.length - 3))))
    if (!isEnough(pages)) pages.push(seen);
  return pages;
}
