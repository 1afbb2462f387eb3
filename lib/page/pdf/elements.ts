// Writes blocks as HTML elements.
import { EMBEDDED } from "../embedded";
import { type Element, element, type Node, oneLine } from "../tree";
import type { LinesBlock, PdfBlock } from "./blocks";
import type { BodyType } from "./body-type";
import { boxAround, clipped, heightOf, widthOf } from "./box";
import { UNKNOWN_GLYPH } from "./characters";
import { middleValue, runsOf } from "./collections";
import type { Drawing } from "./figures";
import { inlineNodes, joinedSpans, spansAfter } from "./inline";
import { LEADERS } from "./line-kinds";
import type { PagePlace } from "./page";
import { BULLET, NUMBERING } from "./paragraphs";
import { type Piece, type TextLine, textLines } from "./pieces";
import type { Speller } from "./spelling";
import type { PdfTable } from "./tables";

/** `page` is the one that it starts on. */
export type PagedElement = { page: number; element: Element };
type Text = LinesBlock & PdfBlock;
type Write = (lines: TextLine[], options?: { skip?: number; plain?: string[] }) => Node[];

/** A picture is sized so that its text is about as large as the reader's. */
const READER_TYPE_PIXELS = 17;
const PICTURE_MARGIN = 2;
const LONGEST_ALT = 300;
const DEEPEST_LIST = 6;
const ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii", "xiv", "xv"];

/** `plain` are the inline tags to do without. */
export function elementsOf(
  blocks: PdfBlock[],
  body: BodyType,
  speller: Speller,
  plain: string[],
): PagedElement[] {
  const noteId = (page: number, mark: string): string =>
    `note-${page}-${encodeURIComponent(mark).replaceAll("%", "")}`;
  const markOf = ({ lines }: LinesBlock): string =>
    (lines[0]?.spans[0]?.text.trim() ?? "").slice(0, 3).toWellFormed();
  const notes = new Set(
    blocks.flatMap((block) => (block.kind === "note" ? [noteId(block.page.number, markOf(block))] : [])),
  );

  const writerOn =
    ({ number }: PagePlace): Write =>
    (lines, options = {}) =>
      inlineNodes(spansAfter(joinedSpans(lines, speller), options.skip ?? 0), {
        // A paragraph may run on to the next page.
        noteOf: (mark) =>
          [number, number + 1].map((page) => noteId(page, mark.toWellFormed())).find((id) => notes.has(id)),
        plain: [...plain, ...(options.plain ?? []), ...(body.isMono ? ["code"] : [])],
      });

  function elementOf(block: PdfBlock): Element {
    const write = writerOn(block.page);
    switch (block.kind) {
      case "drawing":
        return figureElement(block, body, write);
      case "table":
        return tableElement(block, write);
      case "heading":
        return element(
          `h${Math.min(4, 1 + (block.depth ?? 1))}`,
          write(block.lines, { plain: ["b", "i", "code"] }),
        );
      case "code":
        return element("pre", [element("code", [codeText(block.lines)])]);
      case "formula":
        return element("p", write(block.lines), { class: "formula" });
      case "note":
        return element("p", [element("small", write(block.lines))], {
          id: noteId(block.page.number, markOf(block)),
        });
      default:
        return element("p", write(block.lines));
    }
  }

  const isListed = ({ kind }: PdfBlock): boolean => kind === "item" || kind === "entry";
  return runsOf(blocks, (block, last) => isListed(block) && block.kind === last.kind).flatMap((run) => {
    const [first] = run as [PdfBlock];
    const elements =
      first.kind === "item"
        ? listElements(run as Text[], writerOn)
        : [first.kind === "entry" ? contentsElement(run as Text[]) : elementOf(first)];
    return elements.map((one) => ({ page: first.page.number, element: one }));
  });
}

export function pictureAttributes(
  drawing: Drawing & PdfBlock,
  body: BodyType,
): Record<"src" | "width" | "height" | "alt", string> {
  const { number, turns, bounds } = drawing.page;
  const box = clipped(
    {
      left: Math.floor(drawing.left - PICTURE_MARGIN),
      top: Math.floor(drawing.top - PICTURE_MARGIN),
      right: Math.ceil(drawing.right + PICTURE_MARGIN),
      bottom: Math.ceil(drawing.bottom + PICTURE_MARGIN),
    },
    bounds,
  );
  const size = [widthOf(box), heightOf(box)].map((side) => Math.max(1, Math.round(side)));
  const scale = Math.min(2.2, Math.max(1, READER_TYPE_PIXELS / body.size));
  const [width = "", height = ""] = size.map((side) => String(Math.round(side * scale)));
  const labels = oneLine(
    textLines(drawing.pieces)
      .map(({ text }) => text)
      .join(" ")
      .replaceAll(UNKNOWN_GLYPH, " "),
  );
  const alt = labels.length > LONGEST_ALT ? `${labels.slice(0, LONGEST_ALT).toWellFormed()}…` : labels;
  const src = EMBEDDED + [number, turns, box.left, box.top, ...size].join("-");
  return { src, width, height, alt };
}

function figureElement(drawing: Drawing & PdfBlock, body: BodyType, write: Write): Element {
  const caption = drawing.caption ? [element("figcaption", write(drawing.caption.lines))] : [];
  return element("figure", [element("img", [], pictureAttributes(drawing, body)), ...caption]);
}

function tableElement({ rows, hasHead, caption }: PdfTable, write: Write): Element {
  const written = rows.map((cells, at) => {
    const isHead = hasHead && at === 0;
    return element(
      "tr",
      cells.map(({ lines, columns }) =>
        element(
          isHead ? "th" : "td",
          write(lines, { plain: isHead ? ["b"] : [] }),
          columns > 1 ? { colspan: String(columns) } : {},
        ),
      ),
    );
  });
  return element("table", [
    ...(caption ? [element("caption", write(caption.lines))] : []),
    element("tbody", written),
  ]);
}

function contentsElement(blocks: Text[]): Element {
  const rows = blocks
    .flatMap(({ lines }) => lines)
    .map(({ text }) => {
      const cells = LEADERS.test(text) ? text.split(LEADERS) : text.split(/ (?=\d+$)/);
      return element(
        "tr",
        cells.map((cell) => element("td", [cell])),
      );
    });
  return element("table", [element("tbody", rows)]);
}

/** Keeps the indents, and the empty lines. */
function codeText(lines: TextLine[]): string {
  const { left } = boxAround(lines);
  const pitch = Math.max(
    1,
    middleValue(lines.flatMap(({ pieces }) => pieces.map((piece) => widthOf(piece) / piece.text.length))) ??
      1,
  );
  const padded = (text: string, piece: Piece): string =>
    (text && `${text} `).padEnd(Math.min(200, Math.round((piece.left - left) / pitch))) + piece.text;
  return lines
    .map((line, at) => {
      const isAfterGap = line.baseline - (lines[at - 1] ?? line).baseline > 1.9 * line.size;
      return (isAfterGap ? "\n" : "") + line.pieces.reduce(padded, "");
    })
    .join("\n");
}

/** Items nest by their indent. A number that does not follow the one before starts a new list, so each keeps its own. */
function listElements(items: Text[], writerOn: (page: PagePlace) => Write): Element[] {
  const lists: Element[] = [];
  const open: { list: Element; indent: number; type: string; next: number; column: Text["column"] }[] = [];
  for (const item of items) {
    const first = item.lines[0] as TextLine;
    const numbering = NUMBERING.exec(first.text);
    const label = numbering?.[1] ?? numbering?.[2] ?? "";
    const { type, value } = numberOf(label, open);
    // Indents cannot be compared across columns, so there an item goes on with the list of its kind.
    const resumed =
      open.at(-1)?.column === item.column ? undefined : open.findLast((one) => one.type === type);
    const shift = resumed ? first.left - resumed.indent : 0;
    for (const one of open) Object.assign(one, { indent: one.indent + shift, column: item.column });
    const slack = 0.8 * first.size;
    while ((open.at(-1)?.indent ?? -Infinity) > first.left + slack) open.pop();
    let level = open.at(-1);
    if (level && first.left > level.indent + slack && open.length < DEEPEST_LIST) level = undefined;
    else if (level && (level.type !== type || (type && level.next !== value))) level = void open.pop();
    if (!level) {
      const attributes = {
        ...(type && type !== "1" && { type }),
        ...(value > 1 && { start: String(value) }),
      };
      level = {
        list: element(type ? "ol" : "ul", [], attributes),
        indent: first.left,
        type,
        next: 0,
        column: item.column,
      };
      ((open.at(-1)?.list.children.at(-1) as Element | undefined)?.children ?? lists).push(level.list);
      open.push(level);
    }
    level.next = value + 1;
    const skip = (numbering ?? BULLET.exec(first.text))?.[0].length;
    level.list.children.push(element("li", writerOn(item.page)(item.lines, { skip })));
  }
  return lists;
}

function numberOf(label: string, open: { type: string; next: number }[]): { type: string; value: number } {
  if (!/[a-z]/i.test(label)) return { type: label && "1", value: Number(label) };
  const letter = label.toLowerCase().charCodeAt(0) - 96;
  const followsLetters = label.length === 1 && open.some(({ type, next }) => type === "a" && next === letter);
  if (ROMAN.includes(label) && !followsLetters) return { type: "i", value: ROMAN.indexOf(label) + 1 };
  return { type: label < "a" ? "A" : "a", value: letter };
}
