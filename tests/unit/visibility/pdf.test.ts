import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test, vi } from "vitest";
import { pdfPicture } from "@/lib/page/pdf/picture";
import type { Look } from "@/lib/visibility/capture";
import { factorValuesOf } from "@/lib/visibility/factor-values";
import { judgeLook } from "@/lib/visibility/judge";
import { lookAtPdf } from "@/lib/visibility/pdf";
import { withUnmeasured } from "@/lib/visibility/unmeasured";
import { handout, handoutPage, handoutPages, type Setting } from "../../support/handout";
import { bitmap, pdfFile, put, rule, set } from "../../support/pdf-file";

const lookAt = async (file: Uint8Array) => (await lookAtPdf(file)) as Look;
const kindsOf = ({ layout }: Look) => layout.components.map(({ kind }) => kind);
const pagesOf = ({ screens }: Look) => screens.map(({ page }) => page);

const plain = await lookAt(handout());
const { score } = await judgeLook(plain);

describe("a PDF", () => {
  test("is measured as a viewer shows it at 100%, and is easy to look at when it is well set", () => {
    const { typeSize, lineSpacing, lineLength, contrast, sideMargin, letterSpacing } =
      plain.layout.measurements;
    expect([typeSize, lineSpacing, sideMargin].map(({ value }) => value)).toEqual([16, 1.5, 96]);
    expect(lineLength.value).toBeCloseTo(77, -1);
    expect(letterSpacing.value).toBeCloseTo(0, 2);
    expect(contrast.value).toBeGreaterThan(19);
    expect(score).toBeGreaterThan(0.7);
  });

  test("has its heading, figure and text where the screen shows them", async () => {
    const look = await lookAt(handout({ hasFigure: true }));
    expect(kindsOf(look).slice(0, 3)).toEqual(["heading", "figure", "text"]);
    expect(look.layout.components[1]).toEqual({ kind: "figure", x: 440, y: 147, width: 400, height: 240 });
  });

  test.each<[string, Setting]>([
    ["small-text", { size: 7 }],
    ["faint-text", { before: "0.75 g" }],
    ["faint-text", { before: "0.2 g 0 0 600 700 re f 0 g" }],
    ["tight-lines", { leading: 0.95 }],
    ["tight-letters", { before: "-1.1 Tc" }],
    ["wide-words", { before: "9 Tw" }],
    ["bold-text", { font: "bold" }],
    ["loud-background", { before: "1 1 0 rg 0 0 600 700 re f 0 g" }],
  ])("with %s scores lower, says why and shows where: %j", async (code, setting) => {
    const judged = await judgeLook(await lookAt(handout(setting)));
    const worst = judged.reasons.find(({ effect }) => effect < 0);
    expect([worst.code, judged.score < score - 0.05]).toEqual([code, true]);
    expect(worst.regions[0].x).toBeCloseTo(336, -1);
  });

  test("with lines printed over each other is told so", async () => {
    const over = set(
      Array(30).fill("A second layer of words was printed over the first by mistake."),
      90,
      123,
    );
    const { layout } = await lookAt(pdfFile([handoutPage() + over]));
    expect([plain.layout, layout].map(({ measurements }) => measurements.overlapping.value > 0.3)).toEqual([
      false,
      true,
    ]);
  });

  test("is judged past its cover, its notice and its long contents, and gets credit for the contents", async () => {
    const cover = put("A book of the sea", 100, 300, { size: 40 });
    const notice = set(
      Array(6).fill("Copyright the authors of this book. All rights reserved everywhere."),
      72,
      600,
      { size: 6 },
    );
    const contents = set(Array(30).fill("The moon and the sea . . . . . . . . . . . . 12"), 72, 120);
    const look = await lookAt(pdfFile([cover, notice, ...Array(25).fill(contents), ...handoutPages(20)]));
    expect(pagesOf(look)[0]).toBe(3);
    expect(pagesOf(look)[1]).toBeGreaterThan(27);
    expect(kindsOf(look).slice(0, 3)).toEqual(["contents", "heading", "text"]);
    expect((await judgeLook(look)).score).toBeGreaterThan(score - 0.1);
  });

  test("of 300 pages is judged by its first three", async () => {
    const short = await lookAt(pdfFile(handoutPages(3)));
    const long = await lookAt(pdfFile([...handoutPages(3), ...handoutPages(297, { size: 5 })]));
    expect(long).toEqual(short);
  });

  test("of slides is not blamed for its large type", async () => {
    const points = [
      "The moon pulls on all the water of the sea",
      "The side that is nearest rises the most",
      "It happens twice on each day of the year",
    ];
    const slides = ["Tides", "The moon", "The sun", "Spring tides", "Neap tides", "Beaches"].map(
      (title) =>
        put(title, 40, 440, { size: 40, font: "bold" }) +
        points.map((point, at) => put(`\\225 ${point}`, 40, 520 + 60 * at, { size: 26 })).join(""),
    );
    const judged = await judgeLook(await lookAt(pdfFile(slides, { page: "/CropBox[0 0 600 420]" })));
    expect(judged.reasons.map(({ code }) => code)).not.toContain("huge-text");
    expect(judged.score).toBeGreaterThan(0.6);
  });

  test("that is turned on its side looks the same", async () => {
    expect((await lookAt(handout({}, { page: "/Rotate 90" }))).layout.components).toEqual(
      plain.layout.components,
    );
  });

  test("that is a scan gets its text's place, contrast and spacing from the pixels", async () => {
    async function scanned(setting: Setting) {
      const page = sharp(await pdfPicture(handout(setting), "1-0-0-0-600-800"));
      const jpegs = [{ width: 1350, height: 1800, bytes: await page.jpeg().toBuffer() }];
      return lookAt(pdfFile([bitmap(0, 0, 600, 800)], { jpegs }));
    }
    const [clear, faint] = [await scanned({}), await scanned({ before: "0.7 g" })];
    expect(kindsOf(clear)).toContain("text");
    expect(clear.layout.measurements.lineSpacing.value).toBeCloseTo(1.5, 0.5);
    const { reasons } = await judgeLook(faint);
    expect(reasons[0]).toMatchObject({ code: "faint-text", value: expect.closeTo(2.1, 0) });
  });

  test("that takes too long to draw is given up, and the next is drawn", async () => {
    const slow = vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 60e6, system: 0 });
    const problem = await lookAtPdf(pdfFile([handoutPage() + rule(0, 0, 600, 800).repeat(300)]));
    slow.mockRestore();
    expect([problem, (await lookAt(handout())).layout]).toEqual(["slow-to-draw", plain.layout]);
  });

  test("of any size of page and type has finite measurements, and its parts inside the window", () =>
    fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 72, max: 600 }),
        fc.integer({ min: 0, max: 700 }),
        fc.integer({ min: 3, max: 60 }),
        async (right, foot, size) => {
          const { layout } = await lookAt(handout({ size }, { page: `/CropBox[0 ${foot} ${right} 800]` }));
          expect(Object.values(layout.measurements).filter(({ value }) => !Number.isFinite(value))).toEqual(
            [],
          );
          expect(layout.components.filter(({ x, y, width }) => x < 0 || y < 0 || x + width > 1280)).toEqual(
            [],
          );
        },
      ),
      { numRuns: 6, seed: 18 },
    ));
});

test("what is not measured is neither a fault nor a merit", () => {
  const values = factorValuesOf({ ...plain.layout, measurements: withUnmeasured({}) });
  expect(values.filter(({ severity }) => severity !== 0)).toEqual([]);
});
