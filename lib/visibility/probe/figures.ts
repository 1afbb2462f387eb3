// Pictures, diagrams and data tables that belong to the explanation.
import type { Box } from "../boxes";
import { area, sharedWidth, shareInside } from "../measure/geometry";
import type { ArticleArea } from "./article";
import { codeTagOf, isMedia, nearest, opensItself, wordsInNames } from "./roles";
import { closest, contains, type PageItem, type Scan, shownBox, type TextBlock } from "./scan";
import { BYLINE } from "./stretches";
import { textLinesOf } from "./type-style";

/** `item` holds the figure and its caption; `box` is the picture or table alone. */
export type FigureBox = { item: PageItem; box: Box };

const DECORATION = / (?:logo|avatar|icon|badge|emoji|banner|hero|math|tex|latex|equation|formula|katex|mjx) /;

const FURNITURE_TABLE = /navigation|layout|^(?:note|tip|warning|caution|important)/i;

const figureTagOf = nearest((item) => item.tag === "figure" && item.linkChars <= item.chars / 2);

function isPicture(item: PageItem): boolean {
  const { width, height } = item.box;
  if (!isMedia(item) || width < 60 || height < 45 || area(item.box) < 10_000) return false;
  if (item.style.visibility !== "visible") return false;
  if (item.link && !opensItself(item) && !figureTagOf(item)) return false;
  if (/\b(?:logo|icon|avatar)\b/i.test(item.element.getAttribute("alt") ?? "")) return false;
  if (/^(?:presentation|none)$/.test(item.element.getAttribute("role") ?? "")) return false;
  return ![item, item.parent].some((named) => named && DECORATION.test(wordsInNames(named)));
}

function isDataTable(item: PageItem, article: ArticleArea): boolean {
  const table = item.element;
  if (!(table instanceof HTMLTableElement) || table.rows.length < 2 || contains(item, article.root))
    return false;
  const rows = Array.prototype.slice.call(table.rows, 0, 30) as HTMLTableRowElement[];
  const wide = rows.filter((row) => row.cells.length > 1);
  if (wide.length < 2 || item.linkChars > item.chars * 0.8 || item.chars === 0) return false;
  if (table.querySelector("h1, h2, h3, input") || FURNITURE_TABLE.test(table.summary)) return false;
  if (BYLINE.test(table.rows[0]?.textContent.trim() ?? "")) return false;
  const cells = wide.reduce((count, row) => count + row.cells.length, 0) * (table.rows.length / rows.length);
  return (
    table.querySelector("th") !== null || (item.chars / cells < 100 && !table.querySelector("table, pre"))
  );
}

/** A diagram drawn with characters. Code has far more letters than strokes. */
function isDrawing(passage: TextBlock): boolean {
  if (codeTagOf(passage.block)?.tag !== "pre" || textLinesOf(passage).count < 4) return false;
  const marks = passage.text.slice(0, 2000).replace(/\s/g, "");
  if (marks.replace(/[^-|+/\\_─-▟]/g, "").length > marks.length * 0.3) return true;
  // A tree has more names than strokes, but whole lines of strokes join them.
  const lines = passage.block.element.textContent
    .slice(0, 2000)
    .split("\n")
    .map((line) => line.trim());
  return !/[;{}=]/.test(marks) && lines.filter((line) => /^[|/\\][ |/\\]*$/.test(line)).length >= 2;
}

/** The element that holds a picture with its caption and nothing more. */
function withCaption(picture: PageItem): PageItem {
  const holder = closest(picture, (item) => item.chars > 0);
  if (!holder || holder.chars > 500) return picture;
  const hugs = holder.box.width < picture.box.width + 40 && holder.box.height < picture.box.height + 160;
  return holder.tag === "figure" ||
    / (?:figure|caption) /.test(wordsInNames(holder)) ||
    (hugs && holder.tag !== "p")
    ? holder
    : picture;
}

/** `top` is where the article begins, which may be above its root. */
export function findFigures({ items, passages }: Scan, article: ArticleArea, top: number): FigureBox[] {
  const { root, column } = article;
  const figures: FigureBox[] = passages
    .filter((passage) => isDrawing(passage) && contains(root, passage.block))
    .map(({ block, box }) => ({ item: block, box }));
  for (const item of items) {
    const isTable = item.tag === "table";
    if (isTable ? !isDataTable(item, article) : !isPicture(item)) continue;
    const box = shownBox(item);
    const isLead = box.y >= top && box.y < column.y && sharedWidth(box, column) > box.width / 2;
    const belongs = ((contains(root, item) && box.y >= top - 20) || isLead) && !article.isAside(item);
    if (belongs && area(box) > 0 && figures.every((figure) => shareInside(box, figure.box) < 0.7)) {
      figures.push({ item: isTable ? item : withCaption(item), box });
    }
  }
  return figures;
}
