import { type Element, element, namesOf } from "./tree";

const LAZY_SOURCE =
  /^data-(?:lazy-?|original-?|orig-|pin-|hi-res-|full-|echo)?(?:src|url|image|original|lazy(?:load)?)?$/;
/** By the whole of a file's name: "blank-map.png" and "pixel-art.png" are real pictures. */
const PLACEHOLDER =
  /^data:|\b(?:placeholder[\w-]*|(?:spacer|blank|transparent|pixel|lazy-?(?:load)?|loading|1x1)[\d_x-]*)\.(?:gif|png|svg)/i;
/** Lazy loaders name the embedded blur or blank that they show first. */
const STAND_IN_NAME = /lazy|placeholder|blur|lqip/i;
/** An address this short holds a blank of a pixel or two. */
const BLANK_LENGTH = 200;
const SVG_SHAPE = /<(?:path|circle|ellipse|line|poly|text|use)/;
/** Wide enough for the learner's column, and no more bytes than that needs. */
const WANTED_WIDTH = 800;

/** An `<img>` or `<picture>` as a plain `<img>` of the picture that would load in the end, or null if there is none. */
export function plainPicture(picture: Element): Element | null {
  const parts = [picture, ...picture.children].filter((part) => typeof part !== "string");
  const image = parts.find(({ tag }) => tag === "img") ?? picture;
  const src =
    [image, ...parts].flatMap(sourcesOf).find((source) => source && !PLACEHOLDER.test(source)) ??
    dataPicture(image);
  if (!src) return null;
  const { alt, width, height, class: classes, id, role } = image.attributes;
  const kept = Object.entries({ src, alt, width, height, class: classes, id, role });
  return element(
    "img",
    [],
    Object.fromEntries(kept.filter((entry): entry is [string, string] => entry[1] !== undefined)),
  );
}

/** The `data:` address of a picture, unless it only holds the place of one that a script loads. */
function dataPicture(image: Element): string | undefined {
  const src = image.attributes.src?.trim() ?? "";
  if (!/^data:image\//i.test(src) || STAND_IN_NAME.test(namesOf(image))) return undefined;
  if (!/^data:image\/svg/i.test(src)) return src.length > BLANK_LENGTH ? src : undefined;
  const [, base64] = src.split(";base64,");
  const drawing = base64 ? Buffer.from(base64, "base64").toString() : src.replace(/%3c/gi, "<");
  return SVG_SHAPE.test(drawing) || drawing.split("<rect").length > 2 ? src : undefined;
}

function sourcesOf({ attributes }: Element): (string | undefined)[] {
  const lazy = Object.entries(attributes).filter(
    ([name, value]) => LAZY_SOURCE.test(name) && /[./]/.test(value),
  );
  return [
    bestOfSet(attributes["data-srcset"] ?? attributes["data-lazy-srcset"]),
    ...lazy.map(([, value]) => value.trim()),
    bestOfSet(attributes.srcset),
    attributes.src?.trim(),
  ];
}

function bestOfSet(srcset = ""): string | undefined {
  // An address may hold commas, so a candidate ends at a comma only after a space or a size.
  const candidates = [...srcset.matchAll(/([^\s,]\S*)(?:\s+([\d.]+)([wx]),?)?/g)]
    .map(([, url = "", size = "1", unit]) => ({
      url: url.replace(/,$/, ""),
      width: Number(size) * (unit === "w" ? 1 : WANTED_WIDTH / 2),
    }))
    .sort((a, b) => a.width - b.width);
  return (candidates.find(({ width }) => width >= WANTED_WIDTH) ?? candidates.at(-1))?.url;
}
