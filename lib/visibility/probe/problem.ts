// Pages whose look cannot be judged.
import type { VisibilityProblem } from "../boxes";
import { area, SCREEN_AREA } from "../measure/geometry";
import { charsOf } from "../measure/statistics";
import { isMedia } from "./roles";
import { type Scan, shownBox, type TextBlock } from "./scan";
import { mainItem, typeOf } from "./type-style";

/** A style sheet that the page asked for. One that is `awaited` should come next time. */
export type Sheet = { url: string; loaded: boolean; awaited: boolean };

const FONT_SERVICE = /^https?:\/\/(?:fonts?\.|[\w.]*typekit\.)/;
const MINOR_FILE = /font|icon|print|highlight|prism|pygments|katex|cookie/i;

function shapesPage({ url }: Sheet): boolean {
  const link = [...document.querySelectorAll("link")].find(({ href }) => href === url);
  const file = URL.parse(url)?.pathname.split("/").at(-1) ?? "";
  return !FONT_SERVICE.test(url) && !MINOR_FILE.test(file) && matchMedia(link?.media || "all").matches;
}

/** In how many ways, of three, the page looks as a browser shows it with no styles. */
function signsOfNoStyle({ items, passages }: Scan): number {
  const isMostly = (test: (passage: TextBlock) => boolean): boolean =>
    charsOf(passages.filter(test)) > charsOf(passages) / 2;
  const links = items.filter((item) => item.link === item).slice(0, 50);
  const body = items.find(({ tag }) => tag === "body");
  return [
    isMostly((passage) => /^"?times(?: new roman)?"?$/.test(typeOf(mainItem(passage)).family)),
    links.filter((link) => link.style.color === "rgb(0, 0, 238)").length >= links.length * 0.6,
    body?.style.marginLeft === "8px" && isMostly(({ block }) => block.box.width > body.box.width - 130),
  ].filter(Boolean).length;
}

export function findProblem(scan: Scan, sheets: Sheet[]): VisibilityProblem | null {
  const hasPicture = scan.items.some((item) => isMedia(item) && area(shownBox(item)) > SCREEN_AREA * 0.03);
  if (charsOf(scan.passages) < 20 && !hasPicture) return "blank";
  if (sheets.every(({ loaded }) => loaded)) return null;
  const main = sheets.filter(shapesPage);
  if (main.some(({ awaited }) => awaited)) return "styles-missing";
  const missing = main.filter(({ loaded }) => !loaded).length;
  return missing > 0 && signsOfNoStyle(scan) >= (missing > main.length / 2 ? 2 : 3) ? "styles-missing" : null;
}
