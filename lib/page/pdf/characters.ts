// Turns glyphs into the characters that a person sees: accents on their letters, and ligatures as their letters.
import { widthOf } from "./box";
import type { Glyph } from "./glyphs";

/** Stands for a glyph of which the file does not say what it is. */
export const UNKNOWN_GLYPH = "\ufffd";

const pairs = (from: string, to: string | string[]): [string, string][] =>
  [...from].map((character, at) => [character, to[at] as string]);

const ACCENTS = new Map([
  ...pairs("`´ˆ˜¯˘˙¨˚˝ˇ¸˛", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"),
  ...pairs("'^~\"ˊˋˉ", "\u0301\u0302\u0303\u0308\u0301\u0300\u0304"),
  // By their numbers in TeX's first fonts.
  ...pairs("\x12\x13\x14\x15\x16\x17\x18\x7f", "\u0300\u0301\u030c\u0306\u0304\u030a\u0327\u0308"),
]);
/** TeX draws these as a letter in a circle. */
const CIRCLED = new Map(pairs("cR", "©®"));
const CIRCLES = "\r\u20dd○◯";
const DOTLESS = new Map(pairs("ıȷ\x10", "iji"));
const LIGATURES = ["ff", "fi", "fl", "ffi", "ffl"];
/** What TeX's two text encodings have at the numbers that are not ASCII. */
const OLD_TEX = new Map([...pairs("\x0b\x0c\x0d\x0e\x0f", LIGATURES), ...pairs('\\"{|', "“”–—")]);
const NEW_TEX = new Map([
  ...pairs("\x1b\x1c\x1d\x1e\x1f", LIGATURES),
  ...pairs("\x10\x11\x15\x16\x88", "“”–—•"),
]);
const NO_CHARACTER = /[\p{Cc}\p{Co}\ufffe\uffff]/u;
const RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const COMBINING = /[\u0300-\u036f]/;
const LETTER = /^\p{L}/u;
/** An accent may be drawn after the rest of its line. */
const FURTHEST_BASE = 100;

export function withCharacters(glyphs: Glyph[]): Glyph[] {
  const kept = glyphs.filter((_, at) => !putOnLetter(glyphs, at));
  const encodings = texEncodings(kept);
  const [usual] = encodings.values();
  for (const glyph of kept) {
    const { text, setting } = glyph;
    // A heading's font may have no ligature to tell by.
    const encoding =
      encodings.get(setting) ?? (setting.isBitmap && !setting.face.isMono && text > " " ? usual : undefined);
    const known = glyph.isUnmapped && encoding?.get(text);
    if (known) glyph.text = known;
    else if (RAISED_DIGITS.includes(text))
      Object.assign(glyph, { text: text.normalize("NFKC"), isRaised: true });
    else if (text >= "\ufb00" && text <= "\ufb06") glyph.text = text.normalize("NFKC");
    else if ((text < " " || text > "~") && NO_CHARACTER.test(text)) glyph.text = UNKNOWN_GLYPH;
  }
  return kept;
}

/** A font is taken for one of TeX's if it has a glyph at the number of "fi" or "ff" there, just before a small letter. */
function texEncodings(glyphs: Glyph[]): Map<Glyph["setting"], Map<string, string>> {
  const encodings = new Map<Glyph["setting"], Map<string, string>>();
  glyphs.forEach(({ text, setting, isUnmapped }, at) => {
    const next = glyphs[at + 1];
    if (!isUnmapped || text >= " " || setting.face.isMath || next?.setting !== setting) return;
    const encoding = [OLD_TEX, NEW_TEX].find((one) => one.has(text));
    if (encoding && /[a-zA-Z]/.test(next.text)) encodings.set(setting, encoding);
  });
  return encodings;
}

function putOnLetter(glyphs: Glyph[], at: number): boolean {
  const accent = glyphs[at] as Glyph;
  const mark = ACCENTS.get(accent.text) ?? (accent.text > "~" && COMBINING.test(accent.text) && accent.text);
  const isCircle = CIRCLES.includes(accent.text);
  if (!(mark || isCircle) || accent.setting.isTurned) return false;
  const middle = (accent.left + accent.right) / 2;
  for (let step = 1; step <= 2 * FURTHEST_BASE; step++) {
    const place = at + (step % 2 ? (step + 1) / 2 : -step / 2);
    const base = glyphs[place];
    if (!base || Math.abs(base.baseline - accent.baseline) > 0.6 * base.setting.size) continue;
    const isOver = Math.abs(middle - (base.left + base.right) / 2) < 0.4 * widthOf(base);
    if (!isOver || !LETTER.test(DOTLESS.get(base.text) ?? base.text) || ACCENTS.has(base.text)) continue;
    const letter = isCircle
      ? CIRCLED.get(base.text)
      : ((DOTLESS.get(base.text) ?? base.text) + mark).normalize("NFC");
    // A plain quotation mark that leans over a letter is no accent.
    if (!letter || (letter.length > 1 && accent.text <= "~")) return false;
    base.text = letter;
    const next = glyphs[at + 1];
    if (next) next.followsSpace ||= accent.followsSpace;
    return true;
  }
  return false;
}
