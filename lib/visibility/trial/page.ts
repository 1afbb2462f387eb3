// The page that a change is tried on, as the probe sees it.
import type { Box } from "../boxes";
import { charsOf } from "../measure/statistics";
import { findParts, type PageParts } from "../probe/parts";
import { isCode } from "../probe/roles";
import { type PageItem, type Scan, scanPage, type TextBlock } from "../probe/scan";
import { openTrialSheet, type TrialSheet } from "./sheet";

export type TrialPage = TrialSheet & {
  scan: Scan;
  parts: PageParts;
  paragraphs: TextBlock[];
  ads: Box[];
  /** The elements that hold the main text and pass the test, if together they hold enough of it to count. */
  holders(test?: (item: PageItem) => boolean): PageItem[];
  /** Takes a property off the main text's elements and all those around them. */
  reset(property: string, value: string, test?: (item: PageItem) => boolean): void;
};

/** Less than this share of the text is a caption, a note or a stressed word. */
const LEAST_SHARE = 0.05;
const MAX_HOLDERS = 40;

export const nodesOf = (items: PageItem[]): Element[] => [...new Set(items.map(({ node }) => node))];

const lineage = (item: PageItem): PageItem[] => (item.parent ? [...lineage(item.parent), item] : [item]);

export function openTrialPage(ads: Box[]): TrialPage {
  const scan = scanPage();
  const parts = findParts(scan, scan.items[0] as PageItem, { names: [], addresses: [] });
  const prose = parts.stretches.flat().filter((passage) => !isCode(passage));
  const paragraphs = prose.length ? prose : scan.passages;
  const runs = paragraphs.flatMap((passage) => passage.runs);
  const sheet = openTrialSheet();

  function holders(test: (item: PageItem) => boolean = () => true): PageItem[] {
    const kindOf = ({ tag, element, style }: PageItem): string =>
      `${tag} ${element.className} ${style.font} ${style.color}`;
    const passing = runs.filter(({ item }) => test(item));
    if (charsOf(passing) < charsOf(runs) * LEAST_SHARE) return [];
    const kinds = [...Map.groupBy(passing, ({ item }) => kindOf(item)).values()];
    return kinds
      .filter((kind) => charsOf(kind) >= charsOf(passing) * LEAST_SHARE)
      .sort((a, b) => charsOf(b) - charsOf(a))
      .flatMap((kind) => [...new Set(kind.map(({ item }) => item))].slice(0, MAX_HOLDERS / 4))
      .slice(0, MAX_HOLDERS);
  }

  return {
    ...sheet,
    scan,
    parts,
    paragraphs,
    ads,
    holders,
    reset: (property, value, test = () => true) =>
      sheet.set(nodesOf(holders().flatMap(lineage).filter(test)), property, value),
  };
}
