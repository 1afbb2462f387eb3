// Gives the pages of one list pictures that differ from each other.
import { seededRandom } from "@/lib/vocabulary/random";
import { designOf } from "./illustration/design";
import { LOOKS } from "./illustration/patterns";
import type { Design, FittedFigure, KeyTerm } from "./types";

/** Two copies of a figure at other sizes and qualities correlate by more than this, and two figures by less. */
const SAME_FIGURE = 0.96;

/**
 * `title` has lemmas, and `place` is the page's in the provider's order. Until a page is analysed it has no `made`.
 * It `isWeighed` once the models have chosen its terms and figure.
 */
export type ListedPage = {
  title: string[];
  place: number;
  made?: { at: number; isWeighed?: boolean; terms: KeyTerm[]; figure?: FittedFigure };
};

export type ListedDesign = Design & { hasFigure: boolean };

function correlation(one: number[], other: number[]): number {
  const centred = (values: number[]): number[] => {
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return values.map((value) => value - mean);
  };
  const dot = (a: number[], b: number[]): number =>
    a.reduce((sum, value, at) => sum + value * (b[at] as number), 0);
  const [a, b] = [centred(one), centred(other)];
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

export const isSameFigure = ({ likeness: one }: FittedFigure, { likeness: other }: FittedFigure): boolean =>
  one.every((grey, at) => grey === other[at]) || correlation(one, other) > SAME_FIGURE;

export const lookFor = (seed: string): number => Math.floor(LOOKS * seededRandom(seed));

const byTurn = ({ made: a }: ListedPage, { made: b }: ListedPage): number =>
  Number(!a?.isWeighed) - Number(!b?.isWeighed) || (a?.at ?? 0) - (b?.at ?? 0);

/**
 * Colours follow the provider's order, which is known from the start. Of figures, lead terms and icons, weighed
 * pages have first choice, and then the page that was made first. So a page that arrives never changes a picture,
 * and a weighed picture is final.
 */
export function designsForList(pages: ListedPage[], query: string[]): (ListedDesign | undefined)[] {
  const firstLook = lookFor(query.join(" "));
  const chosen = new Map<ListedPage, ListedDesign>();
  const figures: FittedFigure[] = [];
  for (const page of pages.toSorted(byTurn)) {
    if (!page.made) continue;
    const { terms, figure: own } = page.made;
    const figure = own && !figures.some((other) => isSameFigure(own, other)) ? own : undefined;
    if (figure) figures.push(figure);
    const otherTitles = pages.filter((other) => other !== page).map(({ title }) => title);
    const design = designOf(
      { terms, title: page.title, look: (firstLook + page.place) % LOOKS, caption: figure?.caption },
      { query, otherTitles, designs: [...chosen.values()] },
    );
    chosen.set(page, { ...design, hasFigure: figure !== undefined });
  }
  return pages.map((page) => chosen.get(page));
}
