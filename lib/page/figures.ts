import { type Element, findAll } from "./tree";
import type { Figure } from "./types";

export function figuresOf(content: Element): Figure[] {
  return findAll(content, ({ tag }) => tag === "img").map(({ attributes }) => ({
    url: attributes.src ?? "",
    alt: attributes.alt ?? "",
    caption: "",
  }));
}
