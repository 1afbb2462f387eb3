// Makes a card's picture of a page's figure.
import { termsOf } from "@/lib/vocabulary/search-terms";
import {
  CARD_MARGIN,
  cropToCard,
  decodePicture,
  fillsCard,
  isPhoto,
  scaleOnCard,
  sharpOf,
  toWebp,
  wholeOnCard,
} from "../resize";
import { FIGURE_WINDOW, type FittedFigure } from "../types";
import { bestArea } from "./panels";
import { isReadable } from "./readable";

const LIKENESS = { width: 16, height: 12, fit: "fill" } as const;
/** A photo that shows smaller than this, in the card's 300 pixels, is a strip. */
const THINNEST_PHOTO = 90;

export type FigureOutcome = (FittedFigure & { bytes: Uint8Array }) | "unreadable" | null;

async function fitToWindow(bytes: Uint8Array, label: string): Promise<FigureOutcome> {
  const pixels = await decodePicture(bytes);
  if (!pixels) return null;
  const { area, ink } = bestArea(pixels);
  // An upright photo is often of a person, who would lose their head.
  const isCropped = area.width >= area.height && fillsCard(pixels, area);
  const scale = scaleOnCard(area);
  const zoom = isCropped ? 1 : Math.min(1, (FIGURE_WINDOW - CARD_MARGIN) / (area.height * scale));
  const isLargePhoto = (): boolean =>
    Math.min(area.width, area.height) * scale >= THINNEST_PHOTO && isPhoto(pixels, area);
  if (!isCropped && !isLargePhoto() && !isReadable(pixels, ink, area, scale * zoom)) return "unreadable";
  const [card, likeness] = await Promise.all([
    toWebp(isCropped ? cropToCard(pixels, area) : wholeOnCard(pixels, area, ink.ground)),
    sharpOf(pixels).extract(area).resize(LIKENESS).greyscale().raw().toBuffer(),
  ]);
  return { bytes: card, zoom, ground: ink.ground, likeness: [...likeness], caption: termsOf(label) };
}

/** A card-sized WebP of the figure's best part. Null for what is not a picture, or is blank, tiny or over 40 megapixels. */
export const fitFigure = (bytes: Uint8Array, label: string): Promise<FigureOutcome> =>
  fitToWindow(bytes, label).catch(() => null);
