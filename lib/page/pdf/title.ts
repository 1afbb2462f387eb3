import { oneLine } from "../tree";
import { linesIn, type PdfBlock } from "./blocks";
import type { BodyType } from "./body-type";
import { lettersOf } from "./headings";

/**
 * The stated title is often left over from a template, so unless the first pages show it too, it gives way to a large
 * heading that opens the document.
 */
export function pdfTitle(stated: string, blocks: PdfBlock[], body: BodyType): string {
  const first = blocks.find((block) => "lines" in block)?.page.number ?? 1;
  const opening = blocks.filter(({ page }) => page.number <= first + 1);
  const [largest] = opening
    .flatMap((block) =>
      block.kind === "heading" && block.page.number === first && block.size > 1.3 * body.size ? [block] : [],
    )
    .sort((one, other) => other.size - one.size);
  const lines = largest?.lines.map(({ spans }) =>
    spans.map(({ text, shift }) => (shift === "sup" ? " " : text)).join(""),
  );
  const shown = lettersOf(
    opening
      .slice(0, 30)
      .flatMap(linesIn)
      .map(({ text }) => text)
      .join(""),
  );
  return stated && (!lines || shown.includes(lettersOf(stated))) ? stated : oneLine(lines?.join(" ") ?? "");
}
