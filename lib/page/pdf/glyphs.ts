// A page's characters, each with its place and type.
import { type Affine, boxAt, heightOf, holdsMiddle, type PageBox, pointAt, widthOf } from "./box";
import { groupsBy, middleValue } from "./collections";
import type { Pdf } from "./pdfium";

export type Face = { name: string; isBold: boolean; isItalic: boolean; isMono: boolean; isMath: boolean };
/** `isHidden` text is what a scanner recognised, and lies under the picture of the page. */
type Setting = { face: Face; size: number; isTurned: boolean; isHidden: boolean; isBitmap: boolean };
export type Glyph = PageBox & {
  text: string;
  baseline: number;
  setting: Setting;
  followsSpace: boolean;
  /** The file does not say which character this is, so `text` is only its number in the font. */
  isUnmapped: boolean;
  /** A font may have small, high digits of its own for the marks of notes. */
  isRaised: boolean;
};

const BOLD_NAME = /bold|black|heavy|demi|-medi(?:ital)?$|cm(?:ss)?bx|cmb\d|sf[bs]x|[-.]bd?i?$|lin\w+[ot]b/i;
const ITALIC_NAME = /ital|obli|slant|cm(?:bx)?(?:ti|sl)|sf(?:ti|sl|bi)|[-.](?:bold|b)?it?$|lin\w+[ot]i/i;
const MONO_NAME =
  /mono(?!type)|monl|courier|consol|menlo|monaco|typewriter|cursor|code|(?:cm|sf|tx|t1x)(?:sl|i)?tt/i;
const MATH_NAME =
  /math|cm(?:mi|b?sy|ex)|ms[ab]m|symbol|standardsym|mt(?:mi|sy|ex)|[tp]x(?:mi|sy|ex)|stmary|eu[fsr]m/i;
const ITALIC_FLAG = 0x40;
const INVISIBLE = 3;
const BLANK = /\s/;
const UNSEEN = /[\u200b-\u200f\u2060\ufeff]/;
/** How far these letters rise, in ems. */
const HEIGHTS: [RegExp, number][] = [
  [/[A-Z\dbdhkl]/, 0.69],
  [/[acemnorsuvwxz]/, 0.44],
];

/** The glyphs that lie on the page, in the order in which it draws them. */
export function glyphsOf(pdf: Pdf, text: number, toPage: Affine, page: PageBox): Glyph[] {
  const { api, out, float, double } = pdf;
  const settingAt = settingsOf(pdf, text, toPage);
  const glyphs: Glyph[] = [];
  const rises: [Setting, number][] = [];
  function inkOf(index: number): PageBox {
    api.FPDFText_GetCharBox(text, index, out, out + 8, out + 16, out + 24);
    return boxAt(toPage, double(0), double(2), double(1), double(3));
  }

  let followsSpace = false;
  for (let index = 0, count = api.FPDFText_CountChars(text); index < count; index++) {
    const code = api.FPDFText_GetUnicode(text, index);
    const isUnmapped = api.FPDFText_HasUnicodeMapError(text, index) === 1;
    const isHyphen = code === 0xad || (code === 2 && api.FPDFText_IsHyphen(text, index) === 1);
    const character = isHyphen ? "-" : String.fromCodePoint(code > 0 && code <= 0x10ffff ? code : 0xfffd);
    if (code === 32 || (!isUnmapped && (code < 32 || code > 126) && BLANK.test(character))) {
      followsSpace = true;
      continue;
    }
    if (code > 0x2000 && UNSEEN.test(character)) continue;
    const setting = settingAt(index);
    api.FPDFText_GetLooseCharBox(text, index, out);
    const box = boxAt(toPage, float(0), float(1), float(2), float(3));
    if (!holdsMiddle(page, box)) continue;
    api.FPDFText_GetCharOrigin(text, index, out, out + 8);
    const origin = pointAt(toPage, double(0), double(1));
    const { top, right, bottom } = box;
    const shown =
      isUnmapped && !isHyphen && code < 32
        ? (byShape(inkOf(index), origin.top, setting.size) ?? character)
        : character;
    // TeX hangs sums, roots and tall brackets from their top.
    const ink = setting.face.isMath && !/[\p{L}\d,.=+]/u.test(character) ? inkOf(index) : undefined;
    const hangs = ink && ink.top > origin.top - 0.15 * setting.size && heightOf(ink) > 0.8 * setting.size;
    const baseline = hangs ? (ink.top + ink.bottom) / 2 + setting.size / 4 : origin.top;
    const isRaised =
      code >= 48 &&
      code <= 57 &&
      !setting.isHidden &&
      !setting.isTurned &&
      inkOf(index).bottom < baseline - 0.2 * setting.size;
    const left = setting.isTurned ? box.left : origin.left;
    glyphs.push({
      left,
      top,
      right,
      bottom,
      text: shown,
      baseline,
      setting,
      followsSpace,
      isUnmapped,
      isRaised,
    });
    followsSpace = false;
    const height = setting.isBitmap && HEIGHTS.find(([letters]) => letters.test(character))?.[1];
    if (height) rises.push([setting, (origin.top - inkOf(index).top) / height]);
  }
  sizeBitmapFonts(glyphs, rises);
  findMonospace(glyphs);
  return glyphs;
}

/** A minus sign is often a glyph with no name, and a number is wrong without it. */
function byShape(ink: PageBox, baseline: number, size: number): string | undefined {
  return ink.bottom < baseline - 0.15 * size &&
    heightOf(ink) < 0.1 * size &&
    widthOf(ink) > 0.5 * size &&
    widthOf(ink) < 0.75 * size
    ? "−"
    : undefined;
}

/** A font is for code, whatever its name, if its narrow letters take as much room as its round ones. */
function findMonospace(glyphs: Glyph[]): void {
  const steps = new Map<Face, { narrow: number[]; round: number[] }>();
  glyphs.forEach(({ text, left, setting }, at) => {
    const next = glyphs[at + 1];
    const kind = "ilt.,(".includes(text) ? "narrow" : "acenomu".includes(text) ? "round" : undefined;
    if (!kind || next?.setting !== setting || next.followsSpace || setting.isHidden || setting.isTurned)
      return;
    // The letters of a ligature share one place.
    if (left === glyphs[at - 1]?.left) return;
    const found = steps.get(setting.face) ?? { narrow: [], round: [] };
    steps.set(setting.face, found);
    if (found[kind].length < 15) found[kind].push((next.left - left) / setting.size);
  });
  for (const [face, { narrow, round }] of steps)
    face.isMono ||= Math.abs((middleValue(narrow) ?? 0) / (middleValue(round) ?? 0) - 1) < 0.06;
}

/** Old TeX files draw letters as bitmaps, in fonts with no name and any stated size. */
function sizeBitmapFonts(glyphs: Glyph[], rises: [Setting, number][]): void {
  const measured = groupsBy(rises, ([setting]) => setting);
  const usual = middleValue(rises.map(([, size]) => size));
  if (!usual) return;
  for (const setting of new Set(glyphs.map((glyph) => glyph.setting))) {
    if (!setting.isBitmap) continue;
    const size = middleValue(measured.get(setting)?.map(([, one]) => one) ?? []) ?? usual;
    if (Math.abs(setting.size - size) > 0.35 * size) setting.size = Math.max(1, Math.round(size));
  }
}

function settingsOf(pdf: Pdf, text: number, [a, b, c, d]: Affine): (index: number) => Setting {
  const { api, out, float } = pdf;
  const faces = new Map<number, Face>();
  const settings = new Map<string, Setting>();
  let last: { object: number; setting: Setting } | undefined;

  function read(index: number, object: number): Setting {
    const font = api.FPDFTextObj_GetFont(object);
    const face = faces.get(font) ?? faceOf(pdf, font);
    faces.set(font, face);
    api.FPDFText_GetMatrix(text, index, out);
    const stated = api.FPDFText_GetFontSize(text, index);
    const [x, y] = [a * float(0) + c * float(1), b * float(0) + d * float(1)];
    const scale = Math.abs(float(0) * float(3) - float(1) * float(2)) / Math.hypot(x, y);
    const size = Math.max(0.1, Math.round(10 * Math.abs(stated) * scale) / 10 || 0);
    const isTurned = Math.abs(y) > 0.2 * x * Math.sign(stated);
    const isHidden = api.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE;
    const key = `${font} ${size} ${isTurned} ${isHidden}`;
    const setting = settings.get(key) ?? { face, size, isTurned, isHidden, isBitmap: face.name === "" };
    settings.set(key, setting);
    return setting;
  }

  return (index) => {
    const object = api.FPDFText_GetTextObject(text, index);
    if (last?.object !== object) last = { object, setting: read(index, object) };
    return last.setting;
  };
}

function faceOf({ api, string }: Pdf, font: number): Face {
  const name = string("latin1", (to, room) => api.FPDFFont_GetBaseFontName(font, to, room)).replace(
    /^\w{6}\+/,
    "",
  );
  const isMath = MATH_NAME.test(name);
  const isFlagged = name !== "" && (api.FPDFFont_GetFlags(font) & ITALIC_FLAG) !== 0;
  return {
    name,
    isBold: BOLD_NAME.test(name),
    isItalic: !isMath && (ITALIC_NAME.test(name) || isFlagged),
    isMono: MONO_NAME.test(name.replace(/unicode/i, "")),
    isMath,
  };
}
