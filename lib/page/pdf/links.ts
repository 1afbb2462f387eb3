import { type Affine, boxAt, type PageBox } from "./box";
import type { Pdf } from "./pdfium";

/** `isInternal` links lead to another place in the same file. */
export type PdfLink = PageBox & { isInternal: boolean };

const MOST_LINKS = 500;

export function linksOn({ api, handle, out, int, float }: Pdf, page: number, toPage: Affine): PdfLink[] {
  const links: PdfLink[] = [];
  // PDFium keeps its place among the annotations in the first number, and gives the link in the second.
  const [place, rectangle] = [out + 16, out];
  new DataView(api.memory.buffer).setInt32(place, 0, true);
  while (links.length < MOST_LINKS && api.FPDFLink_Enumerate(page, place, place + 4)) {
    const link = int(5);
    if (!api.FPDFLink_GetAnnotRect(link, rectangle)) continue;
    const box = boxAt(toPage, float(0), float(1), float(2), float(3));
    links.push({ ...box, isInternal: api.FPDFLink_GetDest(handle, link) !== 0 });
  }
  return links;
}
