import { textContent } from "domutils";
import { parseDocument } from "htmlparser2";

/** For services that send snippets as HTML. */
export function plainText(html: string): string {
  return textContent(parseDocument(html));
}
