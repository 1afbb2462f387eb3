// A small, well-set handout as a PDF, and ways to spoil it.
import { bitmap, pdfFile, put, type Type } from "./pdf-file";

const LINES = [
  "Twice a day the sea comes up the beach, and twice a day it goes back again.",
  "These movements are the tides, and they are caused by the pull of the moon.",
  "The water that is nearest to the moon is pulled the most, so it rises there.",
  "People who live by the sea know the times well.",
];

/** `before` are operators that set the text's colour or spacing. */
export type Setting = Type & { leading?: number; before?: string; hasFigure?: boolean };

/** A heading, then paragraphs down to the foot of the page. `at` makes each page's heading its own. */
export function handoutPage(
  { size = 12, font, leading = 1.5, before = "", hasFigure }: Setting = {},
  at = 0,
) {
  let page = put(`${["How", "Why", "When"][at % 3]} the tides rise`, 72, 80, { size: 22, font: "bold" });
  if (hasFigure)
    page +=
      bitmap(150, 110, 300, 180) + put("Figure 1: The moon pulls the sea, and the tides rise.", 150, 306);
  page += `${before}\n`;
  for (let top = hasFigure ? 350 : 120; top < 640; top += (LINES.length + 1) * leading * size)
    page += LINES.map((line, row) => put(line, 72, top + row * leading * size, { size, font })).join("");
  return page;
}

export const handoutPages = (count: number, setting?: Setting) =>
  Array.from({ length: count }, (_, at) => handoutPage(setting, at));

export const handout = (setting?: Setting, extras?: Parameters<typeof pdfFile>[1]) =>
  pdfFile(handoutPages(2, setting), extras);
