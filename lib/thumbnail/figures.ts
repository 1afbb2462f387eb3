import type { Figure } from "@/lib/page/types";
import { contentWords, stemsOf } from "@/lib/text/words";

const MOST_FIGURES = 40;
const LONGEST_LABEL = 600;
const SMALLEST_SIDE = 80;
const WIDEST_RATIO = 5;
const LEAD_BONUS = 1.5;

const FURNITURE_IN_ADDRESS =
  /(^|[^a-z])(logos?|logotype|wordmark|(fav)?icons?|(gr)?avatars?|headshots?|profile[-_]?(pic|photo|image)s?|badges?|sprites?|spacer|emojis?|smil(ey|ie)s?|buttons?|placeholder|spinner|ads|adverts?|advertisements?|adserver|doubleclick|sponsors?|sponsored|promos?|affiliates?)([^a-z]|$)/;
// A folder named "ad" is left alone: sites that spread files over hexadecimal folders have one.
const AD_FILE = /(^|[-_])(ad|banner)([-_.]|\d+x\d)/;
const FURNITURE_IN_LABEL =
  /\b(logos?|wordmark|avatar|profile (picture|photo|image)|author (photo|picture)|photo of the author|advert|advertisement|sponsored|(buy|shop|order|subscribe|sign up|download) now|click here)\b|\b(icon|badge|button)\W*$|^ad\W*$/;
const AD_SIZES = new Set(["300x250", "336x280", "300x600", "160x600", "120x600", "320x100", "970x250"]);

function fileName(url: string): string {
  return url.startsWith("data:") ? "" : (url.split(/[?#]/)[0]?.split("/").at(-1) ?? "");
}

function isFurniture({ url, alt, caption, width, height }: Figure): boolean {
  const address = url.startsWith("data:") ? "" : url.toLowerCase();
  const sides = [width, height].filter((side): side is number => Boolean(side));
  // A long description may mention a logo or a button that the picture merely contains.
  const labels = [alt, caption].filter((label) => label.length < 100).map((label) => label.toLowerCase());
  return (
    FURNITURE_IN_ADDRESS.test(address) ||
    AD_FILE.test(fileName(address)) ||
    labels.some((label) => FURNITURE_IN_LABEL.test(label)) ||
    (!caption && AD_SIZES.has(`${width}x${height}`)) ||
    Math.min(...sides) < SMALLEST_SIDE ||
    Math.max(...sides) / Math.min(...sides) > WIDEST_RATIO
  );
}

/** What the page says that a figure shows. */
export function figureLabel({ url, alt, caption }: Figure): string {
  const label = [caption, alt === caption ? "" : alt].join(" ").trim().slice(0, LONGEST_LABEL);
  return (
    label ||
    contentWords(
      fileName(url)
        .slice(0, LONGEST_LABEL)
        .replace(/\.\w+$/, ""),
    ).join(" ")
  );
}

/** The page's figures without its logos, avatars, icons and ads, each once, in the page's order. */
export function contentFigures(figures: Figure[]): Figure[] {
  const seen = new Set<string>();
  return figures
    .filter((figure) => !seen.has(figure.url) && seen.add(figure.url) && !isFurniture(figure))
    .slice(0, MOST_FIGURES);
}

/**
 * The figures that fit more than half as well as the best. Authors put first the picture that stands for the
 * page, so a later one must fit clearly better to pass it.
 */
export function bestFirst(fits: { figure: Figure; fit: number }[], leadBonus: number): Figure[] {
  const best = Math.max(...fits.map(({ fit }) => fit));
  return fits
    .filter(({ fit }) => fit > best / 2)
    .map(({ figure, fit }, place) => ({ figure, score: fit + leadBonus / (1 + place) }))
    .sort((a, b) => b.score - a.score)
    .map(({ figure }) => figure);
}

/** The figures that fit, best first, judged by shared words. `about` is the title and the page's opening. */
export function rankFigures(figures: Figure[], about: string): Figure[] {
  const topic = stemsOf(about.slice(0, 2000));
  const fits = contentFigures(figures).map((figure) => {
    const stems = [...stemsOf(figureLabel(figure))];
    const shared = stems.filter((stem) => topic.has(stem)).length;
    return { figure, fit: shared / Math.sqrt(stems.length + 4) };
  });
  return bestFirst(fits, LEAD_BONUS);
}
