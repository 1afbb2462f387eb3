// Whether a page that is revised as "Check my page" advises gets the score that was promised. See docs/check.md.
import { wordedChanges } from "@/lib/features/check/wording";
import { lookLevel } from "@/lib/visibility/look-level";
import { en } from "@/messages/en";
import { openTestLegible } from "../support/legible";
import type { Figure } from "./figures";
import { type BadPage, revisionFrom, savedBadPages, writtenLessons } from "./revising-pages";

type Legible = Awaited<ReturnType<typeof openTestLegible>>;
type Outcome = { id: string; before: number; promised: number; after: number; alone: number; codes: string };

function uploadOf({ root }: BadPage, { html, css = "" }: { html: string; css?: string }) {
  const folder = { root: root ?? new Map([["css/site.css", Buffer.from(css)]]), path: "lesson.html" };
  return { name: "lesson.html", body: Buffer.from(html), contentType: "text/html", folder };
}

/** The first `count` pages that are hard to look at, and whose advice the author can follow. */
export async function revise(legible: Legible, pages: BadPage[], count: number) {
  const learner = await legible.accounts.load("author");
  const outcomes: Outcome[] = [];
  let unfollowed = 0;
  for (const page of pages) {
    if (outcomes.length === count) break;
    const upload = uploadOf(page, page.write({}));
    const { judge, look } = await legible.analyser.afresh(upload);
    if (!judge?.visibility || lookLevel(judge.visibility.score) !== "hard") continue;
    const { score: before, reasons } = judge.visibility;
    const changes = wordedChanges(await legible.check.report(learner, upload), en);
    const revision = revisionFrom(changes.map(({ advice }) => advice));
    const revised =
      revision && page.write(revision, look.seen.layout.measurements.backgroundLightness.value < 0.2);
    if (!revised || changes.length === 0) {
      unfollowed++;
      continue;
    }
    const after = (await legible.analyser.afresh(uploadOf(page, revised))).judge.visibility.score;
    const terms = reasons.filter(({ term }) => term < 0).slice(0, 3);
    const alone =
      1 / (1 + ((1 - before) / before) * Math.exp(terms.reduce((sum, { term }) => sum + term, 0)));
    const codes = changes.map(({ code, isTried }) => (isTried ? code : `(${code})`)).join(" ");
    outcomes.push({ id: page.id, before, promised: changes.at(-1).score, after, alone, codes });
  }
  return { outcomes, unfollowed };
}

function figuresOf(name: string, { outcomes, unfollowed }: Awaited<ReturnType<typeof revise>>): Figure[] {
  const mean = (read: (outcome: Outcome) => number | boolean) =>
    outcomes.reduce((sum, outcome) => sum + Number(read(outcome)), 0) / outcomes.length;
  const miss = ({ promised, after }: Outcome) => 100 * Math.abs(promised - after);
  const [worst] = outcomes.toSorted((a, b) => miss(b) - miss(a));
  const points = (score: number) => Math.round(100 * score);
  return [
    {
      name: `${name}: within 10 points of the promise`,
      value: mean((outcome) => miss(outcome) <= 10),
      atLeast: 1,
      // The pages are drawn with this machine's fonts, and one may change sides.
      noise: 1.01 / outcomes.length,
      note: `${outcomes.length} pages, and ${unfollowed} whose advice the script cannot follow`,
    },
    {
      name: "  mean miss, in points",
      value: mean(miss),
      better: "lower",
      noise: 1.5,
      note: `worst: ${points(worst.promised)} promised, ${points(worst.after)} got, by ${worst.codes}`,
    },
    {
      name: "  the same if three terms were only taken off the sum",
      value: mean(({ alone, after }) => 100 * Math.abs(alone - after)),
      better: "neither",
      noise: 3,
    },
    {
      name: "  mean rise, in points",
      value: mean(({ before, after }) => 100 * (after - before)),
      better: "neither",
      noise: 3,
    },
  ];
}

export default async function evaluate(): Promise<Figure[]> {
  const legible = await openTestLegible();
  try {
    return [
      ...figuresOf("Written lessons", await revise(legible, writtenLessons("test"), 20)),
      ...figuresOf("Saved pages", await revise(legible, savedBadPages("test"), 10)),
    ];
  } finally {
    await legible.close();
  }
}
