// wcxb has no encyclopedia stubs and no plain directories of links, so both are put together from Wikipedia's sentences.
// They share their words, which leaves only their shape to tell them apart.
import { type Element, element, toHtml } from "@/lib/page/tree";
import type { PageKind } from "@/lib/page/types";
import { readDataset } from "../datasets";

const PAGES = 280;

export function composedPages(): { html: string; kind: PageKind }[] {
  const rows = readDataset("readability/cefr-sp/wikiauto_train.tsv.gz").trim().split("\n").slice(1);
  const sentences = rows.map((row) => (row.split("\t")[0] ?? "").replace(/ (?=[.,'])/g, ""));
  const step = Math.floor(sentences.length / PAGES);
  return Array.from({ length: PAGES }, (_, index) => {
    const own = sentences.slice(index * step, (index + 1) * step);
    const isDirectory = index % 4 === 0;
    const blocks = isDirectory
      ? directory(own, index / 4)
      : paragraphs(own.slice(0, 2 + (index % 13)), index % 3);
    return { html: blocks.map(toHtml).join(""), kind: isDirectory ? "links" : "article" };
  });
}

const link = (words: string[]): Element => element("a", [words.join(" ")], { href: "/other" });

/** Paragraphs of three sentences, each with `linkedWords` of its words linked, as in a wiki. */
function paragraphs(sentences: string[], linkedWords: number): Element[] {
  const linked = sentences.map((sentence) => {
    const words = sentence.split(" ");
    const end = 3 + linkedWords;
    return linkedWords > 0
      ? [`${words.slice(0, 3).join(" ")} `, link(words.slice(3, end)), ` ${words.slice(end).join(" ")} `]
      : [`${sentence} `];
  });
  return Array.from({ length: Math.ceil(linked.length / 3) }, (_, at) =>
    element("p", linked.slice(3 * at, 3 * at + 3).flat()),
  );
}

/** A few opening sentences, then links, with or without a note on each. */
function directory(sentences: string[], variant: number): Element[] {
  const opening = variant % 5;
  const noteWords = [0, 6, 20][variant % 3] ?? 0;
  const entries = sentences.slice(opening).map((sentence) => {
    const words = sentence.replace(/\.$/, "").split(" ");
    return element("li", [link(words.slice(0, 4)), ` ${words.slice(4, 4 + noteWords).join(" ")}`]);
  });
  return [...paragraphs(sentences.slice(0, opening), 0), element("ul", entries)];
}
