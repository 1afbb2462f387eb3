// Whether a page that is revised as "Check my page" advises gets the score that was promised. See docs/check.md.
import { wordedChanges } from "@/lib/features/check/wording";
import { lookLevel } from "@/lib/visibility/look-level";
import { en } from "@/messages/en";
import { openTestLegible } from "../support/legible";
import type { Figure } from "./figures";
import { type BadPage, revisionFrom, savedBadPages, writtenLessons } from "./revising-pages";

type Legible = Awaited<ReturnType<typeof openTestLegible>>;
type Written = ReturnType<BadPage["write"]>;
type Outcome = { id: string; before: number; promised: number; after: number; codes: string };

const points = (score: number) => Math.round(100 * score);

function uploadOf({ root }: BadPage, { html, css = "" }: Written) {
  const folder = { root: root ?? new Map([["css/site.css", Buffer.from(css)]]), path: "lesson.html" };
  return { name: "lesson.html", body: Buffer.from(html), contentType: "text/html", folder };
}

/** Revises the first `count` pages that are hard to look at: by the advice's words, twice over, and by its CSS. */
export async function revise(legible: Legible, pages: BadPage[], count: number) {
  const learner = await legible.accounts.load("author");
  const judged = (page: BadPage, written: Written) => legible.analyser.afresh(uploadOf(page, written));
  const outcomes: Record<"first" | "second" | "pasted", Outcome[]> = { first: [], second: [], pasted: [] };

  async function adviceOn(page: BadPage, written: Written) {
    const report = await legible.check.report(learner, uploadOf(page, written));
    const changes = wordedChanges(report, en);
    return {
      revision: changes.length > 0 ? revisionFrom(changes.map(({ advice }) => advice)) : null,
      css: changes.every(({ isInCss }) => isInCss) ? changes.flatMap(({ css }) => css).join("\n") : "",
      outcomeOf: async (revised: Written): Promise<Outcome> => ({
        id: page.id,
        before: report.visibility.score,
        promised: changes.at(-1).score,
        after: (await judged(page, revised)).judge.visibility.score,
        codes: changes.map(({ code, isTried }) => (isTried ? code : `(${code})`)).join(" "),
      }),
    };
  }

  function note(way: keyof typeof outcomes, outcome: Outcome) {
    const { id, before, promised, after, codes } = outcome;
    const [from, to, got] = [before, promised, after].map(points);
    console.error(`    ${id}, ${way}: from ${from}, ${to} promised, ${got} got, by ${codes}`);
    outcomes[way].push(outcome);
  }

  let bad = 0;
  for (const page of pages) {
    if (bad === count) break;
    const written = page.write({});
    const { judge, look } = await judged(page, written);
    if (!judge?.visibility || lookLevel(judge.visibility.score) !== "hard") continue;
    bad++;
    const isDark = look.seen.layout.measurements.backgroundLightness.value < 0.2;
    const { revision, css, outcomeOf } = await adviceOn(page, written);
    if (css) note("pasted", await outcomeOf({ ...written, html: `${written.html}<style>${css}</style>` }));
    const revised = revision && page.write(revision, isDark);
    if (!revised) continue;
    note("first", await outcomeOf(revised));
    // Only a lesson can be given headings and figures, which is what is left to ask for by now.
    const next = page.root ? null : await adviceOn(page, revised);
    if (next?.revision)
      note("second", await next.outcomeOf(page.write({ ...revision, ...next.revision }, isDark)));
  }
  return outcomes;
}

function figuresOf(name: string, outcomes: Outcome[]): Figure[] {
  const mean = (read: (outcome: Outcome) => number | boolean) =>
    outcomes.reduce((sum, outcome) => sum + Number(read(outcome)), 0) / outcomes.length;
  const miss = ({ promised, after }: Outcome) => 100 * Math.abs(promised - after);
  const [worst] = outcomes.toSorted((a, b) => miss(b) - miss(a));
  const [from, to] = [mean(({ before }) => before), mean(({ after }) => after)].map(points);
  return [
    {
      name: `${name}: within 10 points`,
      value: mean((outcome) => miss(outcome) <= 10),
      atLeast: 1,
      // The pages are drawn with this machine's fonts, and one may change sides.
      noise: 1.01 / outcomes.length,
      note: `${outcomes.length} pages, from a mean of ${from} to ${to}`,
    },
    {
      name: "  mean miss, in points",
      value: mean(miss),
      better: "lower",
      noise: 1.5,
      note: `worst: ${points(worst.promised)} promised, ${points(worst.after)} got, by ${worst.codes}`,
    },
  ];
}

export default async function evaluate(): Promise<Figure[]> {
  const legible = await openTestLegible();
  try {
    const lessons = await revise(legible, writtenLessons("test"), 20);
    const saved = await revise(legible, savedBadPages("test"), 15);
    return [
      ...figuresOf("Lessons, by the words", lessons.first),
      ...figuresOf("Lessons, by the words of a second check", lessons.second),
      ...figuresOf("Lessons, by the CSS", lessons.pasted),
      ...figuresOf("Saved pages, by the words", saved.first),
      ...figuresOf("Saved pages, by the CSS", saved.pasted),
    ];
  } finally {
    await legible.close();
  }
}
