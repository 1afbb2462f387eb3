// Decides which marked words have their gloss above them, and where. A gloss floats, so it never moves a word.
import { LONG_GAP } from "@/lib/features/reader/client";
import { fitLine, type Label } from "./gloss-line";
import { type ArticleWords, placeOf } from "./words";

/** Glosses whose words' tops are closer than this would touch. */
const SAME_LINE = 16;
const CELL_MARGIN = 2;

type Box = Label & { word: HTMLElement; top: number };

export type GlossPlacer = {
  /** `asked` is the word that the learner has just clicked. It gets its gloss before any other. */
  place(words: HTMLElement[], asked?: HTMLElement): void;
};

/** As article.css writes it. A split phrase has its gloss over the verb. */
const labelOf = ({ dataset }: HTMLElement): string =>
  "rest" in dataset || !dataset.gloss ? "" : `${"doubt" in dataset ? "? " : ""}${dataset.gloss}`;

const isAbove = (word: HTMLElement): boolean => word.matches("[data-new][data-above]");

function linesOf(boxes: Box[]): Box[][] {
  const lines: Box[][] = [];
  for (const box of boxes.toSorted((a, b) => a.top - b.top)) {
    const line = lines.at(-1);
    if (line?.[0] && box.top - line[0].top < SAME_LINE) line.push(box);
    else lines.push([box]);
  }
  return lines;
}

/** `subject` is the text's title and opening. */
export function createGlossPlacer(article: HTMLElement, all: ArticleWords, subject: string): GlossPlacer {
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const title = subject.split("\n", 1)[0]?.toLowerCase() ?? "";
  const usesOf = (word: HTMLElement): HTMLElement[] => all.byLemma[placeOf(word)] ?? [];
  const orderOf = (word: HTMLElement): number => all.order.get(word) as number;

  /** Whether the learner has not just seen this gloss. A word that surely means something else here is glossed again. */
  function isDue(word: HTMLElement): boolean {
    return !usesOf(word).some((use) => {
      const gap = orderOf(word) - orderOf(use);
      const isSame = labelOf(use) === labelOf(word) || "doubt" in word.dataset;
      return gap > 0 && gap < LONG_GAP && isAbove(use) && isSame;
    });
  }

  /** The text is about the words that it repeats, and those of its title. */
  const weightOf = (word: HTMLElement): number =>
    usesOf(word).length + 10 * Number(title.includes(word.textContent.toLowerCase()));

  function boxOf(word: HTMLElement): Box {
    const { top, left, right } = word.getClientRects()[0] ?? new DOMRect();
    return { word, top, start: left, end: right, width: Math.ceil(ruler.measureText(labelOf(word)).width) };
  }

  return {
    place(words, asked) {
      const glossed = words.filter(labelOf);
      if (!glossed[0] || article.dataset.glosses !== "above") return;
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(glossed[0], "::after");
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;

      // All is measured before anything is changed, so the page is laid out once.
      const areas = Map.groupBy(glossed.map(boxOf), ({ word }) => word.closest("td, th, caption") ?? article);
      const lines = [...areas].flatMap(([area, boxes]) => {
        const { left, right } = area.getBoundingClientRect();
        const margin = area === article ? 0 : CELL_MARGIN;
        return linesOf(boxes).map((line) => ({
          line,
          edges: { left: left + margin, right: right - margin },
        }));
      });
      lines.sort((a, b) => (a.line[0] as Box).top - (b.line[0] as Box).top);

      for (const { line, edges } of lines) {
        // A gloss that is being read stays.
        const standingOf = ({ word }: Box): number => (word === asked ? 2 : Number(isAbove(word)));
        const wanted = line
          .filter((box) => standingOf(box) > 0 || isDue(box.word))
          .sort(
            (a, b) =>
              standingOf(b) - standingOf(a) || weightOf(b.word) - weightOf(a.word) || a.start - b.start,
          )
          .filter(({ word }, at, row) => row.findIndex((box) => labelOf(box.word) === labelOf(word)) === at);
        const lefts = fitLine(wanted, edges);
        for (const box of line) {
          const left = lefts.get(box);
          box.word.toggleAttribute("data-above", left !== undefined);
          if (left !== undefined) box.word.style.setProperty("--left", `${left - box.start}px`);
        }
      }
    },
  };
}
