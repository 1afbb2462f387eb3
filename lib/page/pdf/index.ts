import { LIMITS, TooComplex } from "../limits";
import { type Element, element, oneLine } from "../tree";

type TextItem = { str: string; transform: number[]; width: number; hasEOL: boolean };
type Line = { text: string; x: number; right: number; y: number; size: number };

const CONTENTS_ENTRY = /(?:\. ?){5}\w{1,4}$/;

/** The title and the paragraphs of a PDF's first pages, or of all of them. Throws if the file is broken or locked. */
export async function extractPdf(
  body: Uint8Array,
  whole = false,
): Promise<{ title: string; content: Element }> {
  // unpdf 1.7 is its last release that supports Node 20.
  const { getDocumentProxy, getMeta } = await import("unpdf-node20");
  // PDF.js takes the bytes for its own, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(body), { verbosity: 0 });
  try {
    if (whole && pdf.numPages > LIMITS.wholePdfPages) throw new TooComplex("The PDF has too many pages.");
    const last = whole ? pdf.numPages : Math.min(pdf.numPages, LIMITS.pdfPages);
    const pages: Line[][] = [];
    for (let number = 1; number <= last; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(linesOfPage(items.filter((item) => "str" in item)));
    }
    const { info } = await getMeta(pdf);
    const blocks = blocksOf(withoutMargins(pages));
    const stated = typeof info.Title === "string" ? oneLine(info.Title) : "";
    const isFileName = /^(?:untitled|microsoft word|about:)|\.\w{3,4}$/i.test(stated);
    return { title: isFileName ? "" : stated, content: element("div", blocks) };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function linesOfPage(items: TextItem[]): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  for (const { str, transform, width, hasEOL } of items) {
    const [, , slant = 0, height = 0, x = 0, y = 0] = transform;
    const fontSize = Math.hypot(slant, height);
    if (str.trim() && (!line || Math.abs(y - line.y) > line.size)) {
      line = { text: "", x, right: x, y, size: fontSize };
      lines.push(line);
    }
    if (line) line.text += str;
    if (line && str.trim()) Object.assign(line, { right: x + width, size: Math.max(line.size, fontSize) });
    if (hasEOL) line = undefined;
  }
  return lines.map((found) => ({ ...found, text: oneLine(found.text) }));
}

/** Drops page numbers, the table of contents, and the headers and footers that most pages repeat. */
function withoutMargins(pages: Line[][]): Line[] {
  const pattern = ({ text, y }: Line): string => `${Math.round(y)} ${text.replace(/\d+/g, "0")}`;
  const edges = pages.flatMap((lines) => [...new Set([...lines.slice(0, 2), ...lines.slice(-2)])]);
  const repeats = new Map<string, number>();
  for (const line of edges) repeats.set(pattern(line), (repeats.get(pattern(line)) ?? 0) + 1);
  const margins = new Set(
    edges.filter(
      (line) =>
        /^\d+$/.test(line.text) ||
        (line.text.length < 80 && (repeats.get(pattern(line)) ?? 0) > Math.max(2, pages.length / 3)),
    ),
  );
  return pages.flat().filter((line) => !margins.has(line) && !CONTENTS_ENTRY.test(line.text));
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

function blocksOf(lines: Line[]): Element[] {
  const bodySize = median(lines.filter(({ text }) => text.length > 30).map(({ size }) => size)) || Infinity;
  const lineGap = median(
    lines.map(({ y }, index) => (lines[index - 1]?.y ?? 0) - y).filter((gap) => gap > 0),
  );
  const blocks: { parts: string[]; last: Line }[] = [];
  for (const line of lines) {
    const block = blocks.at(-1);
    if (!block || startsBlock(line, block.last, lineGap * Math.max(1, line.size / bodySize))) {
      blocks.push({ parts: [line.text], last: line });
      continue;
    }
    const end = block.parts.pop() ?? "";
    const isSplitWord = /\p{Ll}[-‐\u00ad]$/u.test(end) && /^\p{Ll}/u.test(line.text);
    block.parts.push(isSplitWord ? end.slice(0, -1) : `${end} `, line.text);
    block.last = line;
  }
  return blocks.map(({ parts, last }) =>
    element(last.size > bodySize * 1.15 && parts.length < 4 ? "h2" : "p", [parts.join("")]),
  );
}

function startsBlock(line: Line, previous: Line, lineGap: number): boolean {
  if (Math.abs(line.size - previous.size) > 1 || /^[•▪◦●–] /.test(line.text)) return true;
  const endsSentence = /[.!?:]["”)]?$/.test(previous.text);
  if (!endsSentence && /^\p{Ll}/u.test(line.text)) return false;
  const gap = previous.y - line.y;
  // Text that goes up has moved to a new column or page.
  if (gap <= 0) return endsSentence;
  const isIndented = line.x > previous.x + line.size / 2;
  const endedShort = previous.right < line.right - 6 * line.size;
  return gap > Math.min(lineGap * 1.25, line.size * 2.6) || (endsSentence && (isIndented || endedShort));
}
