// An illustration is laid out like a book's cover: a band of pattern, a page's terms, and perhaps one icon.
// This only joins strings into SVG, so the server may do it.
import { CARD, type Design, FIGURE_WINDOW, type FittedFigure } from "../types";
import { ICON_UNITS, iconArt } from "./icons";
import {
  inOneLine,
  inTwoLines,
  LETTERING_MARGIN,
  letterLine,
  SMALLEST_TYPE,
  typeFor,
  widthInEms,
} from "./lettering";
import { PALETTES, type Palette, TILES } from "./patterns";

const LARGEST_TYPE = { oneLine: 60, twoLines: 48, others: 38 };
/** A lead term that would be smaller than this on one line takes two. */
const TYPE_TO_BREAK = 46;
const PADDING = 16;
const PLATE = { fill: "#fffdf7", radii: [88, 80, 72, 64, 56, 48, 40], gap: 10 };
/** The icon's side, as a share of its plate's radius. */
const ICON_ON_PLATE = 1.36;

type Line = { text: string; size: number; isLead: boolean; top: number };

const heightOf = ({ size, isLead }: Omit<Line, "top">): number => size * (isLead ? 1.1 : 1.14);

/** The terms as lines, stacked up from the foot of the card. */
function setLines([lead, ...others]: string[]): Line[] {
  if (lead === undefined) return [];
  const broken = typeFor([lead]) < TYPE_TO_BREAK ? inTwoLines(lead) : [lead];
  const leadSize = Math.min(
    typeFor(broken),
    broken.length > 1 ? LARGEST_TYPE.twoLines : LARGEST_TYPE.oneLine,
  );
  const size = Math.max(SMALLEST_TYPE, Math.min(LARGEST_TYPE.others, 0.75 * leadSize, typeFor(others)));
  const lines = [
    ...broken.map((text) => ({ text, size: leadSize, isLead: true })),
    ...others.map((text) => ({ text, size, isLead: false })),
  ];
  let top = CARD.height - PADDING;
  return lines
    .toReversed()
    .map((line) => {
      top -= heightOf(line);
      return { ...line, top };
    })
    .reverse();
}

/** Whole squares across, in rows from `height` up past the top. */
function band(
  look: number,
  height: number,
  { field, ground, second, bright }: Palette,
  isQuiet: boolean,
): string {
  const tile = TILES[look % TILES.length] as (typeof TILES)[number];
  const wantedRows = Math.max(1, Math.round(height / (look % 3 === 0 ? 56 : 100)));
  const columns = Math.floor((CARD.width * wantedRows) / height);
  const side = CARD.width / columns;
  const rows = Math.ceil(height / side);
  const colours = isQuiet ? [ground] : [ground, bright, second];
  const squares = Array.from({ length: rows * columns }, (_, square) => {
    const [row, column] = [Math.floor(square / columns), square % columns];
    const at = row + column;
    const drawn = tile(colours[at % colours.length] as string, isQuiet || at % 3 === 1 ? field : bright, at);
    return `<g transform="translate(${2 * column + 1} ${2 * row + 1})">${drawn}</g>`;
  });
  return `<rect width="${CARD.width}" height="${height}" fill="${field}"/>
    <g transform="translate(0 ${height - rows * side}) scale(${side / 2})" opacity="${isQuiet ? 0.3 : 1}">${squares.join("")}</g>`;
}

/** In the top right corner, on the largest plate that keeps clear of the words. */
function plate(icon: string, lines: Line[], { ground }: Palette): string {
  const middleOf = (radius: number) => ({ x: CARD.width - PADDING - radius, y: PLATE.gap + radius });
  const isClear = (radius: number): boolean =>
    lines.every(({ text, size, top }) => {
      const { x, y } = middleOf(radius);
      const right = LETTERING_MARGIN + size * widthInEms(text);
      return Math.hypot(Math.max(0, x - right), Math.max(0, top + size / 8 - y)) >= radius + PLATE.gap;
    });
  const radius = PLATE.radii.find(isClear) ?? Math.min(...PLATE.radii);
  const { x, y } = middleOf(radius);
  return `<g transform="translate(${x} ${y})"><circle r="${radius}" fill="${PLATE.fill}" stroke="${ground}" stroke-width="5"/>
    <g transform="scale(${(ICON_ON_PLATE * radius) / ICON_UNITS})">${iconArt(icon)}</g></g>`;
}

const cardSvg = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}" viewBox="0 0 ${CARD.width} ${CARD.height}">${body}</svg>`;

const paletteOf = (look: number): Palette => PALETTES[look % PALETTES.length] as Palette;

export type FigureToDraw = Pick<FittedFigure, "zoom" | "ground"> & { bytes: Uint8Array };

/** The figure takes the place of the pattern, and leaves room for one line of terms. */
export function drawLabelledFigure(
  { terms, look }: Design,
  { bytes, zoom, ground }: FigureToDraw,
  format: "png" | "webp",
): string {
  const palette = paletteOf(look);
  const text = inOneLine(terms);
  const size = Math.min(LARGEST_TYPE.others, typeFor([text]));
  const [width, height] = [CARD.width * zoom, CARD.height * zoom];
  return cardSvg(`<rect width="100%" height="100%" fill="${ground}"/>
    <image x="${(CARD.width - width) / 2}" y="${(FIGURE_WINDOW - height) / 2}" width="${width}" height="${height}"
      href="data:image/${format};base64,${Buffer.from(bytes).toString("base64")}"/>
    <rect y="${FIGURE_WINDOW}" width="100%" height="100%" fill="${palette.ground}"/>
    ${letterLine(text, (FIGURE_WINDOW + CARD.height) / 2 + 0.28 * size, size, palette.ink)}`);
}

export function drawIllustration({ terms, pictured, look }: Design): string {
  const palette = paletteOf(look);
  const icon = pictured?.icon;
  const lines = setLines(terms.map(({ text }) => text));
  const bandHeight = lines[0] ? Math.round(lines[0].top - PADDING / 2) : CARD.height;
  const words = lines.map(({ text, size, isLead, top }) =>
    letterLine(text, top + 0.88 * size, size, isLead ? palette.ink : palette.second),
  );
  return cardSvg(`<rect width="100%" height="100%" fill="${palette.ground}"/>
    ${band(look, bandHeight, palette, icon !== undefined)}${words.join("")}${icon ? plate(icon, lines, palette) : ""}`);
}
