// Reads from a PDF's parts what guides the eye: headings, contents and figures.
import type { Bookmark } from "@/lib/page/pdf/outline";
import { faceShare, type TextLine } from "@/lib/page/pdf/pieces";
import type { Component } from "../boxes";
import type { Measurements } from "../layout";
import { fact } from "../measure/measurement";
import { median } from "../measure/statistics";
import { measureComponents, measureHeadings } from "../measure/structure";
import { FEWEST_ENTRIES } from "./opening";
import type { PdfParagraph } from "./paragraphs";
import type { PdfPart } from "./parts";
import type { PaperSheet } from "./sheet";

export function measurePdfStructure(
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
