// Whether the easier words that authors are offered fit their sentences. An offer that has changed since has no label.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { drawOffers } from "./easier-sample";
import type { Figure } from "./figures";

export default async function evaluate(): Promise<Figure[]> {
  const rows = readFileSync(join(import.meta.dirname, "easier.labels.tsv"), "utf8")
    .split("\n")
    .map((line) => line.split("\t"));
  const tried = await drawOffers("test", 100);
  const labels = tried
    .filter(({ isFirst }) => isFirst)
    .map(
      ({ sentence, start, end, easier }) =>
        rows.find(
          ([word, offer]) => word === sentence.slice(start, end) && offer === easier.join(" | "),
        )?.[2],
    );
  const share = (label?: string) => labels.filter((one) => one === label).length / labels.length;
  return [
    { name: "Offers that fit", value: share("fits"), note: `of ${labels.length}` },
    { name: "  that are clumsy", value: share("clumsy"), better: "lower" },
    { name: "  that mislead", value: share("misleads"), better: "lower" },
    { name: "  that have no label", value: share(undefined), better: "lower" },
    {
      name: "Hard words that get an offer",
      value: tried.filter(({ easier }) => easier.length > 0).length / tried.length,
      note: `of ${tried.length}`,
    },
  ];
}
