// Pictures, diagrams and data tables that belong to the explanation.
import type { Box } from "../types";
import type { Article } from "./article";
import { area, sharedWidth, shareInside } from "./geometry";
import { isMedia, wordsOf } from "./roles";
import { closest, contains, type Item, type Scan, shownBox } from "./scan";

/** `item` holds the figure and its caption; `box` is the picture or table alone. */
export type Figure = { item: Item; box: Box };

const DECORATION = / (?:logo|avatar|icon|badge|emoji|banner|hero|math|tex|latex|equation|formula|katex|mjx) /;

const FURNITURE_TABLE = /navigation|layout|^(?:note|tip|warning|caution|important)/i;

function leadsElsewhere({ link }: Item): boolean {
  if (!link) return false;
  // A link to a larger copy of the picture, or to its credits, does not make it a picture link.
  const toItself =
    /^#|\.(?:png|jpe?g|gif|svg|webp|avif|pdf)\b|attachment|image|media|photo|\bfile[:_]|lightbox|zoom/i;
  return !toItself.test(link.element.getAttribute("href") + wordsOf(link));
}

function isPicture(item: Item): boolean {
  const { width, height } = item.box;
  if (!isMedia(item) || width < 60 || height < 45 || area(item.box) < 10_000) return false;
  if (item.style.visibility !== "visible" || leadsElsewhere(item)) return false;
  if (/\b(?:logo|icon|avatar)\b/i.test(item.element.getAttribute("alt") ?? "")) return false;
  if (/^(?:presentation|none)$/.test(item.element.getAttribute("role") ?? "")) return false;
  return ![item, item.parent].some((named) => named && DECORATION.test(wordsOf(named)));
}

function isDataTable(item: Item, article: Article): boolean {
  const table = item.element;
  if (!(table instanceof HTMLTableElement) || table.rows.length < 2 || contains(item, article.root))
    return false;
  const rows = Array.prototype.slice.call(table.rows, 0, 30) as HTMLTableRowElement[];
  const wide = rows.filter((row) => row.cells.length > 1);
  if (wide.length < 2 || item.linkChars > item.chars * 0.8 || item.chars === 0) return false;
  if (table.querySelector("h1, h2, h3, input") || FURNITURE_TABLE.test(table.summary)) return false;
  const cells = wide.reduce((count, row) => count + row.cells.length, 0) * (table.rows.length / rows.length);
  return (
    table.querySelector("th") !== null || (item.chars / cells < 100 && !table.querySelector("table, pre"))
  );
}

/** The element that holds a picture with its caption and nothing more. */
function withCaption(picture: Item): Item {
  const holder = closest(picture, (item) => item.chars > 0);
  if (!holder || holder.chars > 500) return picture;
  const hugs = holder.box.width < picture.box.width + 40 && holder.box.height < picture.box.height + 160;
  return holder.tag === "figure" ||
    / (?:figure|caption) /.test(wordsOf(holder)) ||
    (hugs && holder.tag !== "p")
    ? holder
    : picture;
}

/** `top` is where the article begins, which may be above its root. */
export function findFigures({ items }: Scan, article: Article, top: number): Figure[] {
  const { root, column } = article;
  const figures: Figure[] = [];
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
