// Groups the article's paragraphs into the boxes of explanatory text.
import type { Box } from "../boxes";
import { around, bottom, sharedHeight, sharedWidth } from "../measure/geometry";
import { median } from "../measure/statistics";
import { proseOf } from "./article";
import { isCode } from "./roles";
import type { TextBlock } from "./scan";
import { sizeOf } from "./type-style";

const MAX_GAP = 120;

export function stretchesOf(passages: TextBlock[], dividers: Box[]): TextBlock[][] {
  const stretches: TextBlock[][] = [];
  let box: Box | undefined;
  for (const passage of passages) {
    const above = box;
    const next = passage.box;
    const divides = (divider: Box): boolean =>
      above !== undefined &&
      divider.y >= bottom(above) - 8 &&
      bottom(divider) <= next.y + 8 &&
      sharedWidth(divider, around(above, next)) > 0;
    const follows = above && next.y - bottom(above) < MAX_GAP && bottom(next) > above.y;
    if (above && follows && !dividers.some(divides)) {
      stretches.at(-1)?.push(passage);
      box = around(above, next);
    } else {
      stretches.push([passage]);
      box = next;
    }
  }
  return stretches.map(withoutLooseEnds).filter(explains);
}

export const BYLINE =
  /^(?:by [A-Z]|By [A-Z]|(?:Posted|Published|Written|(?:Last )?(?:[Uu]pdated|[Mm]odified|[Ee]dited)|Copyright)\b|(?:Authors?|Date|Version|Release|Section):|©)/;

/** Bylines, small print, buttons and menus before and after the text are not part of it. */
function withoutLooseEnds(stretch: TextBlock[]): TextBlock[] {
  const size = median(stretch, sizeOf) ?? 0;
  const isSmallPrint = (passage: TextBlock): boolean =>
    sizeOf(passage) < size * 0.95 && !isSentence(passage) && !isCode(passage);
  const bylines = stretch.filter(({ chars, text }) => chars <= 100 && BYLINE.test(text));
  // "Author:" and the name are two passages when they are cells of a row.
  const isByline = ({ box }: TextBlock): boolean =>
    bylines.some((byline) => sharedHeight(byline.box, box) > box.height / 2);
  const belongs = (passage: TextBlock): boolean =>
    (passage.linkChars <= passage.chars * 0.8 || proseOf(passage) > 0) &&
    (passage.chars > 100 || !(isByline(passage) || isSmallPrint(passage)));
  return stretch.slice(stretch.findIndex(belongs), stretch.findLastIndex(belongs) + 1);
}

const isSentence = ({ text, linkChars, chars }: TextBlock): boolean =>
  /[.:?。]$/.test(text) && linkChars < chars / 2;

const explains = (stretch: TextBlock[]): boolean =>
  stretch.some((passage) => proseOf(passage) > 3 || isCode(passage) || isSentence(passage)) ||
  stretch.filter((passage) => passage.linkChars === 0).length > 3;
