import { asksForConsent } from "./barriers";
import { isTextBlock, measure } from "./sizes";
import { type Element, namesOf, removeAll, textOf, wordSet } from "./tree";

const CLUTTER_TAGS = wordSet("nav footer dialog button menu search");

export function removeClutter(body: Element): void {
  const sizeOf = measure(body);
  removeAll(body, (candidate) => {
    if (isTextBlock(candidate) && asksForConsent(textOf(candidate))) return true;
    if (sizeOf(candidate).running * 2 > sizeOf(body).running) return false;
    return (
      CLUTTER_TAGS.has(candidate.tag) ||
      /\b(cookie|consent|editsection|navbox|infobox|reference)\b/.test(namesOf(candidate))
    );
  });
}
