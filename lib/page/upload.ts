import { unescape as percentDecode } from "node:querystring";
import type { Omission } from "./omissions";
import { type Element, removeAll } from "./tree";

/**
 * An uploaded file comes without its neighbours, and has an address under `.invalid`, which leads nowhere.
 * Removes, in place, its pictures and links to them, and names the pictures.
 */
export function dropMissingFiles(content: Element): Omission[] {
  const names: string[] = [];
  removeAll(content, ({ attributes }) => {
    if (pathOfMissing(attributes.href)) delete attributes.href;
    const path = pathOfMissing(attributes.src);
    if (path) names.push(percentDecode(path.slice(1)));
    return path !== undefined;
  });
  return names.length > 0 ? [{ code: "missing-pictures", names }] : [];
}

function pathOfMissing(address = ""): string | undefined {
  return /^https:\/\/[^/]+\.invalid(\/[^?#]*)/.exec(address)?.[1];
}
