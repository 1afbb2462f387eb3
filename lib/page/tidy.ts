import { webAddress } from "./address";
import { type Element, walk } from "./tree";

export function tidyContent(content: Element, base: string): Element {
  walk(content, (found) => {
    found.attributes = Object.fromEntries(
      Object.entries(found.attributes).filter(([name]) => /^[a-z]+$/.test(name)),
    );
    for (const name of ["href", "src"]) {
      const url = webAddress(found.attributes[name], base);
      if (url) found.attributes[name] = url.href;
    }
  });
  return content;
}
