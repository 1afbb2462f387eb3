import { type Element, find, isBlock, isElement, isHeading, textOf } from "./tree";

const LONGEST_DATA_CELL = 600;
const LONGEST_VALUE = 60;

/** A table that only arranges the page is turned into plain blocks, in place. A table of data stays as it is. */
export function withoutLayout(table: Element): Element {
  const groups = table.children.filter(isElement).filter(({ tag }) => tag !== "caption");
  const rows = groups.flatMap(({ children }) => children.filter(isElement));
  const cells = rows.flatMap(({ children }) => children.filter(isElement));
  const hasHeaders = cells.some(({ tag }) => tag === "th") || groups.length < table.children.length;
  const isOneStrip = rows.length < 2 || cells.length <= rows.length;
  const isLayout =
    table.attributes.role === "presentation" ||
    cells.some((cell) => find(cell, ({ tag }) => tag === "h1")) ||
    (!hasHeaders && cells.some(isOneStrip ? holdsMoreThanData : holdsPagePart));
  if (isLayout)
    for (const part of [table, ...table.children.filter(isElement), ...rows, ...cells]) part.tag = "div";
  return table;
}

function holdsPagePart(cell: Element): boolean {
  return (
    textOf(cell).length > LONGEST_DATA_CELL ||
    find(cell, (inner) => inner.tag === "table" || isHeading(inner)) !== undefined
  );
}

/** A single row or column is seldom data, so it takes less to count as layout. */
function holdsMoreThanData(cell: Element): boolean {
  return (
    textOf(cell).length > LONGEST_VALUE ||
    find(cell, (inner) => isBlock(inner) || inner.tag === "img" || inner.tag === "a") !== undefined
  );
}
