// Marks headings and their depth, by the outline and by their type.
import type { LinesBlock, PdfBlock } from "./blocks";
import type { BodyType } from "./body-type";
import { groupsBy, middleValue, totalOf } from "./collections";
import type { Bookmark } from "./outline";
import { endsSentence, startsSmall } from "./paragraphs";
import { faceShare, isRunningText, type TextLine, wordCount } from "./pieces";

type Candidate = LinesBlock & PdfBlock;

const SECTION_NUMBER = /^(?:[A-Z]|\d{1,2})((?:\.\d{1,2})*)\.?\s+(?=\p{L})|^[IVX]+\.\s/u;
const ONLY_LABEL = /^(?:(?:chapter|part|appendix|unit|lesson|section)\s+(?:\d+|[IVX]+|[A-Z])|\d{1,2})\.?$/i;
const MOST_LINES = 4;

const wording = ({ lines }: LinesBlock): string => lines.map(({ text }) => text).join(" ");
export const lettersOf = (text: string): string =>
  text.normalize("NFKD").toLowerCase().replace(/\P{L}/gu, "");
const isAll = ({ lines }: LinesBlock, quality: "isBold" | "isItalic"): boolean =>
  lines.every((line) => faceShare(line, quality) > 0.85);

export function withHeadings(all: PdfBlock[], bookmarks: Bookmark[], body: BodyType): PdfBlock[] {
  const blocks = withLabelsJoined(all, body);
  const isShort = (block: PdfBlock): block is Candidate =>
    (block.kind === "paragraph" || block.kind === "item" || block.kind === "code") &&
    block.lines.length <= MOST_LINES;
  const pages = groupsBy(blocks.filter(isShort), ({ page }) => page.number);
  const letters = new Map([...pages.values()].flat().map((block) => [block, lettersOf(wording(block))]));
  for (const { title, depth, page } of bookmarks) {
    const wanted = lettersOf(title.replace(SECTION_NUMBER, ""));
    const [found] = (pages.get(page) ?? [])
      .filter((block) => {
        const own = letters.get(block) as string;
        const lead = own.slice(0, own.length - wanted.length);
        return (
          !block.depth &&
          wanted !== "" &&
          own.endsWith(wanted) &&
          /^(?:chapter|part|appendix|section)?(?:[ivx]*|.)$/.test(lead)
        );
      })
      .sort((one, other) => other.size - one.size);
    if (found) found.depth = depth;
  }
  const headings = blocks.filter(
    (block, at): block is Candidate =>
      isShort(block) && (block.depth !== undefined || looksLikeHeading(block, blocks[at + 1], body)),
  );
  setDepths(headings, blocks.at(-1)?.page.number ?? 1);
  for (const heading of headings) heading.kind = "heading";
  return blocks;
}

/** "Chapter 2" on a line of its own belongs to the title under it. */
function withLabelsJoined(blocks: PdfBlock[], body: BodyType): PdfBlock[] {
  return blocks.filter((block, at) => {
    const next = blocks[at + 1];
    if (block.kind !== "paragraph" || next?.kind !== "paragraph" || next.page.number !== block.page.number)
      return true;
    if (next.size < 1.3 * body.size || next.lines.length >= MOST_LINES || !ONLY_LABEL.test(wording(block)))
      return true;
    next.lines.unshift(...block.lines);
    return false;
  });
}

function looksLikeHeading(block: LinesBlock, next: PdfBlock | undefined, body: BodyType): boolean {
  const text = wording(block);
  const [first, last] = [block.lines[0] as TextLine, block.lines.at(-1) as TextLine];
  if (
    block.kind === "code" ||
    !next ||
    !/\p{L}{3}/u.test(text) ||
    text.length > 160 ||
    /[,;]$|[@=]|^[•([]/.test(text)
  )
    return false;
  if (
    /^(?:fig(?:ure|\.)|table) ?[\dIVX]/i.test(text) ||
    faceShare(first, "isMath") > 0.3 ||
    first.pieces.length > 3
  )
    return false;
  if (block.size >= 1.35 * body.size) return !(text.endsWith(".") && wordCount(text) > 8);
  const isNumbered = SECTION_NUMBER.test(text);
  if (startsSmall(first) || block.size < 0.85 * body.size || wordCount(text) > 14) return false;
  if (endsSentence(last) && !/[?:]$/.test(text) && !(isNumbered && isAll(block, "isBold"))) return false;
  const opensText = !("lines" in next) || next.kind !== "paragraph" || next.lines.some(isRunningText);
  if (isAll(block, "isBold")) return isNumbered || opensText || block.size > 1.1 * body.size;
  const isCapitals = !/\p{Ll}/u.test(text);
  const isSubsection = /^\d+\.\d/.test(text) && isNumbered && block.lines.length === 1;
  if (block.size > 1.12 * body.size)
    return (
      isNumbered ||
      (next.kind === "paragraph" && next.lines.length > 1 && next.size < block.size && opensText)
    );
  return (
    next.kind === "paragraph" &&
    opensText &&
    ((isNumbered && isAll(block, "isItalic")) ||
      isSubsection ||
      (isCapitals && /\p{Lu}{4}/u.test(text) && block.lines.length === 1))
  );
}

/** A heading that the outline lacks gets the depth of its number, or of the headings that look like it. */
function setDepths(headings: Candidate[], pages: number): void {
  const prominence = (heading: Candidate): number =>
    Math.round(heading.size) +
    (isAll(heading, "isBold") ? 0.4 : 0) +
    (/\p{Ll}/u.test(wording(heading)) ? 0 : 0.2);
  const styles = [...groupsBy(headings, prominence)]
    .sort(([one], [other]) => other - one)
    .map(([, alike]) => alike);
  const hasOutline = totalOf(headings, ({ depth }) => depth !== undefined) > 0;
  let above = 0;
  for (const alike of styles) {
    const listed = alike.flatMap(({ depth }) => depth ?? []);
    const usual = middleValue(listed) ?? above + 1;
    for (const heading of alike) {
      const dots = hasOutline && listed.length > 0 ? "" : SECTION_NUMBER.exec(wording(heading))?.[1];
      heading.depth ??= dots ? dots.split(".").length : usual;
    }
    // The title, and the names under it, are no level of their own.
    const isLevel = alike.length > 1 && (pages <= 2 || alike.some(({ page }) => page.number > 1));
    if (isLevel || listed.length > 0) above = usual;
  }
}
