// Whether illustrations tell apart the pages of one search, when all have the same title.
import sharp from "sharp";
import { illustrate } from "@/lib/thumbnail/illustration/illustrate";
import { designsForList } from "@/lib/thumbnail/list";
import type { Figure } from "./main";

const SEARCHES = 30;
/** The mean difference of two cards, out of 255, at which they are taken for one picture. */
const ALIKE = 8;

async function closestPair(search: number) {
  // With no text there is no lettering, so colour and pattern must do it alone.
  const pages = Array.from({ length: 10 }, (_, place) => ({
    title: ["photosynthesis"],
    place,
    made: { at: 0, terms: [] },
  }));
  const cards = await Promise.all(
    designsForList(pages, [`query ${search}`]).map(async (design) =>
      sharp(await illustrate(design))
        .resize(16, 12)
        .raw()
        .toBuffer(),
    ),
  );
  const difference = (one: Buffer, other: Buffer) =>
    one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0) / one.length;
  return Math.min(...cards.flatMap((one, at) => cards.slice(0, at).map((other) => difference(one, other))));
}

export default async function evaluate(): Promise<Figure[]> {
  const closest: number[] = [];
  for (let search = 0; search < SEARCHES; search++) closest.push(await closestPair(search));
  return [
    // Another version of the picture library draws edges a little differently.
    { name: "Difference of the closest two of ten cards", value: closest[0], atLeast: ALIKE, noise: 0.2 },
    {
      name: `Share of ${SEARCHES} such searches with no two cards alike`,
      value: closest.filter((difference) => difference > ALIKE).length / SEARCHES,
    },
  ];
}
