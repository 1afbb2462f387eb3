import { once } from "@/lib/once";
import { readWordTable } from "@/lib/text/words";

/** The side of an icon's drawing. */
export const ICON_UNITS = 32;
const CLUES_NEEDED = 2;

const sensesByTerm = once(() => readWordTable("icons", "terms.tsv.gz"));
const drawings = once(() => readWordTable("icons", "art.tsv.gz"));

/**
 * The icon that is a picture of this very term, if the page's other lemmas leave no doubt of its sense.
 * Nothing is guessed from a word's neighbours in meaning: no icon is better than a wrong one.
 */
export function iconOf(
  lemmas: string[],
  onPage: ReadonlySet<string>,
  mayBeName: boolean,
): string | undefined {
  const senses = sensesByTerm().get(lemmas.join(" "))?.split(",") ?? [];
  const likely = senses
    .map((sense) => sense.split(" "))
    .filter(
      ([, ...clues]) =>
        (clues.length === 0 && !mayBeName) || clues.filter((clue) => onPage.has(clue)).length >= CLUES_NEEDED,
    );
  return likely.length === 1 ? likely[0]?.[0] : undefined;
}

/** SVG with its middle at 0, 0. */
export const iconArt = (icon: string): string => drawings().get(icon) ?? "";
