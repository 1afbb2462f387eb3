// Reads from a PDF's glyphs how its letters are set, and from its pixels in which colours.
import type { BodyType } from "@/lib/page/pdf/body-type";
import { boxAround, grown, holdsMiddle } from "@/lib/page/pdf/box";
import { middleValue, runsOf } from "@/lib/page/pdf/collections";
import type { Face, Glyph } from "@/lib/page/pdf/glyphs";
import type { Measurements } from "../layout";
import { contrast, measureInk } from "../measure/ink";
import { isAllCapitals, measureFaces, measureTypeSizes } from "../measure/letters";
import { share } from "../measure/measurement";
import { best } from "../measure/statistics";
import { inkIn } from "../raster/ink";
import type { Raster } from "../raster/raster";
import type { PdfParagraph } from "./paragraphs";
import { type PaperSheet, placeOn } from "./sheet";

const MOST_RUNS = 400;
/** Fewer letters tell little of their spacing or their ink. */
const FEWEST_GLYPHS = 8;
/** In ems. A face's own space is between these, and a typewriter's is as wide as its letters. */
const [NARROWEST_SPACE, WIDEST_SPACE, WIDEST_MONO_SPACE] = [0.2, 0.35, 0.65];
/** Text with less contrast than this is not meant to be seen, or lies under a picture. It counts only if there is no other. */
const UNSEEN = 1.05;

/** The glyphs of the paragraphs, cut at each new line and each change of type. Code, formulas and indices are left out. */
function glyphRuns(sheet: PaperSheet, paragraphs: PdfParagraph[], body: BodyType): Glyph[][] {
  const own = paragraphs.filter((part) => part.sheet === sheet);
  const blocks = own.map(({ block }) => ({ ...grown(boxAround(block.lines), 1), size: block.size }));
  return runsOf(
    sheet.glyphs,
    (glyph, last) =>
      glyph.setting === last.setting &&
      Math.abs(glyph.baseline - last.baseline) < 0.3 * glyph.setting.size &&
      Math.abs(glyph.left - last.right) < 2 * glyph.setting.size,
  ).filter((run) => {
    const { face, size, isTurned } = (run[0] as Glyph).setting;
    if (run.length < FEWEST_GLYPHS || isTurned || face.isMath || (face.isMono && !body.isMono)) return false;
    const box = boxAround(run);
    return blocks.some((block) => holdsMiddle(block, box) && size > 0.75 * block.size);
  });
}

/** Beyond the face's own spacing, in ems. Kerning moves only some pairs, so the median does not see it. */
function gapsIn(glyphs: Glyph[]): { letterGap: number; wordGap: number } {
  const { size, face } = (glyphs[0] as Glyph).setting;
  const steps = glyphs.slice(1).map(({ left, followsSpace }, at) => ({
    followsSpace,
    gap: (left - (glyphs[at] as Glyph).right) / size,
  }));
  const letterGap = middleValue(steps.map(({ gap }) => gap)) ?? 0;
  const spaces = steps.filter(({ followsSpace }) => followsSpace).map(({ gap }) => gap - 2 * letterGap);
  // One gap may be a tab. Between letters that are far apart, PDFium sees spaces everywhere.
  const isTold = spaces.length >= 3 && spaces.length < steps.length / 2;
  const space = isTold ? (middleValue(spaces) as number) : NARROWEST_SPACE;
  const usual = Math.min(face.isMono ? WIDEST_MONO_SPACE : WIDEST_SPACE, Math.max(NARROWEST_SPACE, space));
  return { letterGap, wordGap: space - usual };
}

function runOf(sheet: PaperSheet, glyphs: Glyph[]) {
  const { baseline, setting } = glyphs[0] as Glyph;
  const { face, size, isHidden } = setting;
  const line = { ...boxAround(glyphs), top: baseline - 0.8 * size, bottom: baseline + 0.2 * size };
  const text = glyphs.map((glyph) => (glyph.followsSpace ? ` ${glyph.text}` : glyph.text)).join("");
  return {
    ...gapsIn(glyphs),
    chars: text.length,
    box: placeOn(sheet, line),
    size: size * sheet.zoom,
    weight: face.isBold ? 700 : 400,
    isLink: sheet.links.some((link) => holdsMiddle(link, line)),
    text,
    face,
    isHidden,
  };
}

/** Bold and italic faces have names of their own, and TeX has one for each size too. */
const familyOf = ({ name }: Face): string => name.toLowerCase().replace(/[-,].*|\d+/g, "");
const isPlain = ({ isBold, isItalic }: Face): boolean => !isBold && !isItalic;

export function measurePdfLetters(
  sheets: PaperSheet[],
  paragraphs: PdfParagraph[],
  body: BodyType,
  screens: Raster[],
): Partial<Measurements> {
  const all = sheets.flatMap((sheet) =>
    glyphRuns(sheet, paragraphs, body).map((glyphs) => ({ sheet, glyphs })),
  );
  const runs = all
    .filter((_, at) => at % Math.ceil(all.length / MOST_RUNS) === 0)
    .map(({ sheet, glyphs }) => runOf(sheet, glyphs));
  const onScreen = runs.flatMap((run) => {
    const [ink] = screens.flatMap((screen) => inkIn(screen, run.box) ?? []);
    return ink ? { ...run, ...ink } : [];
  });
  const inked = onScreen.filter(({ ink, paper }) => contrast(ink, paper) >= UNSEEN);
  // What a scanner recognised has the size and the place of the printed letters, but not their face.
  const printed = runs.filter(({ isHidden }) => !isHidden);
  const main = best(printed, ({ face, chars }) => chars + (isPlain(face) ? 1000 : 0))?.face;
  const set = printed.map((run) => ({
    ...run,
    family: familyOf(isPlain(run.face) ? run.face : (main as Face)),
  }));
  return {
    ...measureTypeSizes(runs),
    ...measureInk(inked.length > 0 ? inked : onScreen),
    ...measureFaces(set),
    sizeCount: measureTypeSizes(set).sizeCount,
    capitals: share(runs, ({ text }) => isAllCapitals(text)),
    italic: share(set, ({ face }) => face.isItalic),
    monospace: share(set, ({ face }) => face.isMono),
    links: share(runs, ({ isLink }) => isLink),
  };
}
