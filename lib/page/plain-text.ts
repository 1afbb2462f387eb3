import { checkElements, LIMITS } from "./limits";
import { type Element, element, oneLine, toHtml } from "./tree";

/** A line at least this long that stops in mid-sentence was wrapped, not ended. */
const WRAPPED_LINE = /^.{45,}[^.!?:"”]$/;
/** No text is wrapped this wide, so a line like this that ends a sentence is a whole paragraph. */
const PARAGRAPH_LINE = /^.{200,}[.!?"”][^\S\n]*\n/gm;

/** Plain text as paragraphs. Blank lines part them, and lines that were wrapped to a width are joined again. */
export function paragraphsOf(text: string): Element[] {
  checkElements(text.split("\n", LIMITS.elements + 1).length);
  return text
    .replace(PARAGRAPH_LINE, "$&\n")
    .split(/\n[^\S\n]*\n/)
    .map((paragraph) => paragraph.split("\n").map(oneLine).filter(Boolean))
    .filter((lines) => lines.length > 0)
    .map((lines) =>
      element(
        "p",
        lines.flatMap((line, index) => {
          if (index === lines.length - 1) return [line];
          return WRAPPED_LINE.test(line) ? [`${line} `] : [line, element("br", [])];
        }),
      ),
    );
}

/** Throws `TooComplex` if the text has more lines than a page may have elements. */
export function textToHtml(text: string): string {
  return paragraphsOf(text).map(toHtml).join("");
}
