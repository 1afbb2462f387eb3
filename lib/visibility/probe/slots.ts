// Where the page's pictures will go, found before they are fetched.
import { type PictureSlot, VIEWPORT } from "../boxes";
import { area, DEPTH } from "../measure/geometry";

const MOST_PICTURES = 3000;
/** The page may still move a little as it loads. */
const MARGIN = 200;
const USUAL = { figure: { width: 400, height: 300 }, inLine: { width: 16, height: 16 } };

function addressesOf(image: HTMLImageElement): string[] {
  const holder = image.closest("picture");
  const sets = [image, ...(holder?.querySelectorAll("source") ?? [])].map(({ srcset }) => srcset);
  return [image.src, ...sets.join(", ").split(/\s+(?:[\d.]+[wx]\s*)?,?|,\s+/)]
    .filter((address) => address && !address.startsWith("data:"))
    .flatMap((address) => URL.parse(address, document.baseURI)?.href.split("#")[0] ?? []);
}

/** Whether its box is the same whatever file arrives. */
function isSized(image: HTMLImageElement): boolean {
  const styles = image.computedStyleMap();
  const sides = ["width", "height"].filter((side) => !/^auto$|content/.test(String(styles.get(side))));
  return sides.length === 2 || (sides.length === 1 && String(styles.get("aspect-ratio")).includes("/"));
}

/** The size of the file, as far as the page tells, or else a usual one. */
function sizeOf(image: HTMLImageElement, box: DOMRect): { width: number; height: number } {
  const [width = 0, height = 0] = ["width", "height"].map((side) => Number(image.getAttribute(side)) || 0);
  if (width > 0 && height > 0) return { width, height };
  if (area(box) > 0) return { width: box.width, height: box.height };
  const wide = box.width || (box.height * 4) / 3;
  if (wide > 0) return { width: wide, height: (wide * 3) / 4 };
  const hasLineToItself =
    image.closest("figure") || image.closest("p, div, li, td, a")?.textContent.trim() === "";
  return hasLineToItself ? USUAL.figure : USUAL.inLine;
}

/** `lowerTop` gives the top of the second screen. It takes time, so it is asked only if the answer matters. */
export function findSlots(lowerTop: () => number): PictureSlot[] {
  const isPageShown = (document.body?.getBoundingClientRect().height ?? 0) > 0;
  let lower: number | undefined;
  function isJudged({ top, bottom, left, right }: DOMRect): boolean {
    if (right <= 0 || left >= VIEWPORT.width) return false;
    if (top + scrollY < VIEWPORT.height + MARGIN) return true;
    lower ??= lowerTop();
    return bottom + scrollY > lower - MARGIN && top + scrollY < lower + VIEWPORT.height + MARGIN;
  }
  return Array.prototype.slice
    .call(document.querySelectorAll("img"), 0, MOST_PICTURES)
    .map((image: HTMLImageElement) => {
      const box = image.getBoundingClientRect();
      const isLaidOut = image.getClientRects().length > 0;
      const sized = isSized(image) && (area(box) > 0 || !isLaidOut);
      // A picture only moves down as those above it arrive.
      const isNeeded =
        !isPageShown || (box.top + scrollY < DEPTH && (!sized || (isLaidOut && isJudged(box))));
      return { addresses: addressesOf(image), ...sizeOf(image, box), isSized: sized, isNeeded };
    });
}
