// Pages whose look cannot be judged.
import type { VisibilityProblem } from "../types";
import { area, SCREEN_AREA } from "./geometry";
import { isMedia } from "./roles";
import { type Scan, shownBox } from "./scan";
import { charsOf } from "./statistics";
import { mainItem, typeOf } from "./type-style";

const MINOR_SHEET = /font|icon|typekit|print|highlight|prism|pygments|katex|cookie/i;

function hasFailed(sheet: CSSStyleSheet | null): boolean {
  if (!sheet) return true;
  try {
    const rules = Array.prototype.slice.call(sheet.cssRules, 0, 20) as CSSRule[];
    return rules.every((rule) => rule instanceof CSSImportRule && hasFailed(rule.styleSheet));
  } catch {
    // The rules of a failed sheet cannot be read, and neither can those of another site's.
    return true;
  }
}

function lacksSheet(): boolean {
  const links = document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet i][href]:not([disabled])");
  const wanted = [...links].filter((link) => matchMedia(link.media || "all").matches);
  const imports = [...document.querySelectorAll("style")]
    .slice(0, 20)
    .map(({ sheet }) => sheet?.cssRules[0])
    .filter((rule) => rule instanceof CSSImportRule);
  return [
    ...wanted.map(({ href, sheet }) => ({ href, sheet })),
    ...imports.map(({ href, styleSheet }) => ({ href, sheet: styleSheet })),
  ].some(({ href, sheet }) => !MINOR_SHEET.test(href) && hasFailed(sheet));
}

function looksUnstyled({ items, passages }: Scan): boolean {
  const inDefaultFace = passages.filter((passage) =>
    /^"?times( new roman)?"?$/.test(typeOf(mainItem(passage)).family),
  );
  const links = items.filter((item) => item.link === item).slice(0, 50);
  const blue = links.filter((link) => link.style.color === "rgb(0, 0, 238)");
  const signs = [
    charsOf(inDefaultFace) > charsOf(passages) / 2,
    blue.length >= links.length * 0.6,
    items.find(({ tag }) => tag === "body")?.style.marginLeft === "8px",
  ];
  return signs.filter(Boolean).length >= 2;
}

export function findProblem(scan: Scan): VisibilityProblem | null {
  const hasPicture = scan.items.some((item) => isMedia(item) && area(shownBox(item)) > SCREEN_AREA * 0.03);
  if (charsOf(scan.passages) < 20 && !hasPicture) return "blank";
  return looksUnstyled(scan) && lacksSheet() ? "styles-missing" : null;
}
