import { isOwnPicture } from "./address";
import { isTextBlock, measureSizes, type SizeOf } from "./sizes";
import {
  anyWord,
  type Element,
  find,
  isElement,
  isHeading,
  namesOf,
  nameWords,
  removeAll,
  textOf,
  walk,
} from "./tree";
import type { Figure } from "./types";

const DECORATION =
  anyWord(`logos?, icons?, favicon, avatars?, gravatar, headshot, author, emoji, emoticon, smilies, smiley, badges?, sprite, spinner,
  button, btn, divider, ads?, advert\\w*, adserver, doubleclick, sponsor\\w*, tracking, beacon`);
const FORMULA = anyWord("math, latex, tex, equation, formula");
const CAPTION_NAME = /caption|legend/;
const NUMBERED_CAPTION = /^(?:fig(?:ure|\.)?|diagram|illustration|photo|image|plate)\s*\d/i;
const AD_SIZES = new Set([
  "728x90",
  "970x90",
  "970x250",
  "468x60",
  "320x50",
  "320x100",
  "300x250",
  "336x280",
  "300x600",
  "160x600",
  "120x600",
]);
const SMALLEST_SIDE = 50;
const SMALLEST_LONG_SIDE = 100;
const LONGEST_LOOSE_CAPTION = 200;

/**
 * The real pictures of the content that can be fetched, in order. Repeats, tracking pixels, logos and ads are also
 * removed from it.
 */
export function takeFigures(content: Element): Figure[] {
  const sizeOf = measureSizes(content);
  const parents = new Map<Element, Element>();
  const pictureCounts = new Map<Element, number>();
  const pictures: Element[] = [];
  walk(content, (found, parent) => {
    parents.set(found, parent);
    if (found.tag !== "img") return;
    pictures.push(found);
    for (let at: Element | undefined = found; at; at = parents.get(at))
      pictureCounts.set(at, (pictureCounts.get(at) ?? 0) + 1);
  });

  const figures = new Map<string, Figure>();
  const unwanted = new Set<Element>();
  for (const picture of pictures) {
    const { src: url, alt = "" } = picture.attributes;
    const [width, height] = [pixels(picture.attributes.width), pixels(picture.attributes.height)];
    const wrappers: Element[] = [];
    for (let at = parents.get(picture); at && at !== content && wrappers.length < 5; at = parents.get(at)) {
      if ((pictureCounts.get(at) ?? 0) > 4 || sizeOf(at).text > 1500) break;
      wrappers.push(at);
    }
    const caption = statedCaption(wrappers, parents);
    const isOwn = isOwnPicture(url ?? "");
    const fileName = isOwn ? "" : url?.replace(/\?.*/s, "").split("/").slice(-2).join(" ");
    const names = nameWords(`${fileName} ${namesOf(picture)}`);
    const isAd =
      AD_SIZES.has(`${width}x${height}`) ||
      wrappers.some(({ attributes }) => attributes.rel?.includes("sponsored"));
    const isDecoration =
      !caption && (isAd || DECORATION.test(names) || /\b(?:logo|avatar|icon)$|^advert/i.test(alt));
    const isSmall =
      Math.min(width ?? Infinity, height ?? Infinity) < SMALLEST_SIDE ||
      Math.max(width ?? height ?? Infinity, height ?? 0) < SMALLEST_LONG_SIDE;
    if (!url || isDecoration || (width ?? height ?? Infinity) < 5 || figures.has(identityOf(url)))
      unwanted.add(picture);
    else if (!isOwn && !isSmall && (caption || !FORMULA.test(names))) {
      const sole = wrappers.filter((wrapper) => pictureCounts.get(wrapper) === 1);
      figures.set(identityOf(url), {
        url,
        alt: alt.trim(),
        caption: caption || looseCaption(sole, sizeOf),
        ...(width && { width }),
        ...(height && { height }),
      });
    }
  }
  removeAll(content, (candidate) => unwanted.has(candidate));
  return [...figures.values()];
}

function pixels(attribute = ""): number | undefined {
  return /^\d+(?:\.\d+)?(?:px)?$/.test(attribute) ? Math.round(Number.parseFloat(attribute)) : undefined;
}

/** One picture is often offered in several sizes. */
function identityOf(url: string): string {
  return url
    .replace(
      /-\d+x\d+(?=\.\w+(?:\?|$))|(?<=\/)\d+px-|(?<=[?&])(?:w|h|width|height|resize|fit|q|quality)=[^&]*&?/g,
      "",
    )
    .replace(/\?$/, "");
}

/** A caption that is marked as one, inside the picture's wrappers or right after one of them. */
function statedCaption(wrappers: Element[], parents: Map<Element, Element>): string {
  const isCaption = (candidate: Element): boolean =>
    !find(candidate, ({ tag }) => tag === "img") &&
    (candidate.tag === "figcaption" ||
      CAPTION_NAME.test(namesOf(candidate)) ||
      NUMBERED_CAPTION.test(textOf(candidate)));
  for (const wrapper of wrappers) {
    const inside =
      wrapper.children.filter(isElement).find(isCaption) ??
      (wrapper.tag === "figure" && find(wrapper, isCaption));
    if (inside) return textOf(inside);
    if (textOf(wrapper)) return "";
    const siblings = parents.get(wrapper)?.children ?? [];
    const next = siblings[siblings.indexOf(wrapper) + 1];
    if (next && isElement(next) && isTextBlock(next) && isCaption(next)) return textOf(next);
  }
  return "";
}

/** In div soup a caption is only the one short line that shares a box with the picture. */
function looseCaption(wrappers: Element[], sizeOf: SizeOf): string {
  const box = wrappers.find((wrapper) => sizeOf(wrapper).text > 0);
  if (!box || sizeOf(box).text > LONGEST_LOOSE_CAPTION || find(box, isHeading)) return "";
  const isRunningText =
    box.tag !== "div" &&
    box.tag !== "figure" &&
    box.tag !== "center" &&
    !find(box, ({ tag }) => tag === "br");
  return isRunningText ? "" : textOf(box);
}
