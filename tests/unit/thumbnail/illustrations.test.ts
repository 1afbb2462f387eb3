import { readFileSync } from "node:fs";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { shippedPath } from "@/lib/paths";
import { designOf, titleLemmas } from "@/lib/thumbnail/illustration/design";
import { drawIllustration } from "@/lib/thumbnail/illustration/draw";
import { iconArt } from "@/lib/thumbnail/illustration/icons";
import { illustrate } from "@/lib/thumbnail/illustration/illustrate";
import { LINE_WIDTH, SMALLEST_TYPE, UNITS_PER_EM } from "@/lib/thumbnail/illustration/lettering";
import { LOOKS, PALETTES } from "@/lib/thumbnail/illustration/patterns";
import { keyTermsOf } from "@/lib/thumbnail/key-terms";
import { designsForList, type ListedPage } from "@/lib/thumbnail/list";
import type { Design, KeyTerm } from "@/lib/thumbnail/types";

const termsIn = (title: string, prose: string) => keyTermsOf({ title, prose, headings: [] });
const alone = (title: string, prose: string) =>
  designOf({ terms: termsIn(title, prose), title: titleLemmas(title), look: 0 });
const wordsOn = ({ terms }: Design) => terms.map(({ text }) => text);

const EARTHQUAKE = `An earthquake is a shaking of the ground that starts at a fault. Seismic waves spread from the fault.
Tectonic plates push on each other until the fault slips. The seismic waves travel far, and a seismometer records them.
Most earthquakes happen where tectonic plates meet. For example, a volcano may be near.`;

describe("key terms", () => {
  test("are the page's own nouns and phrases, whole", () => {
    const found = termsIn("Earthquake", EARTHQUAKE).map(({ text }) => text);
    expect(
      found
        .slice(0, 4)
        .map((text) => text.toLowerCase())
        .sort(),
    ).toEqual(["earthquake", "fault", "seismic waves", "tectonic plates"]);
    expect(found.filter((text) => /^(waves|plates|example|travel|happen)$/.test(text))).toEqual([]);
  });

  test("keep a name's capitals, and lose one that only opens a sentence", () => {
    const found = termsIn(
      "",
      "Finches were studied by Charles Darwin. The finches told Charles Darwin of DNA.",
    );
    expect(found.map(({ text }) => text).sort()).toEqual(["Charles Darwin", "DNA", "finches"]);
  });
});

describe("icons", () => {
  test.each([
    ["Earthquake", EARTHQUAKE, undefined],
    [
      "Natural selection",
      "Natural selection changes a species. Darwin saw the species change. One was a bird.",
      undefined,
    ],
    ["Volcanoes", "A volcano is an opening in the crust. Magma rises in the crust.", "volcano"],
    ["Python", "The python is a snake. This reptile squeezes its prey.", "snake"],
    ["Python", "Python is a language with a simple syntax. The syntax of Python is short.", undefined],
    ["The mouse", "Move the mouse and click. The cursor follows the mouse.", "computer-mouse"],
    ["The mouse", "The mouse is a rodent. This animal is smaller than a rat.", "mouse"],
    ["The bank", "The bank of a stream is its edge. Erosion wears the bank away.", undefined],
    ["Meat Loaf", "The album by Meat was a hit. Fans of Meat bought the album.", undefined],
  ])("%s: %s", (title, prose, icon) => {
    expect(alone(title, prose).pictured?.icon).toBe(icon);
  });

  test("the shipped tables have every icon of the list", () => {
    const names = readFileSync(shippedPath("models/training/icons/subjects.txt"), "utf8").match(
      /^[a-z0-9-]+(?=:)/gm,
    );
    expect(names.filter((name) => !iconArt(name).includes("<"))).toEqual([]);
  });
});

describe("lettering", () => {
  test("adds to the title and the query", () => {
    const made = { at: 0, terms: termsIn("Earthquake", EARTHQUAKE) };
    const [design] = designsForList([{ title: ["earthquake"], place: 1, made }], ["seismic", "wave"]);
    expect(wordsOn(design).join()).toMatch(/fault/);
    expect(wordsOn(design).join()).not.toMatch(/earthquake|seismic/i);
  });

  test("leaves out the title's initials", () => {
    const design = alone("Gross domestic product", "The GDP counts exports. A high GDP may come of exports.");
    expect(wordsOn(design)).toEqual(["exports"]);
  });

  test.each([
    ["kinetic energy", "potential energy"],
    ["exothermic", "endothermic"],
  ])("under the title %s, has %s but does not lead with it", (title, rival) => {
    const terms = [rival, "heat"].map((text, at) => ({ text, lemmas: text.split(" "), weight: 10 - at }));
    expect(wordsOn(designOf({ terms, title: title.split(" "), look: 0 }))).toEqual(["heat", rival]);
  });

  test("leads with a name only where it is far ahead", () => {
    const leadWith = (weight: number) =>
      designOf({
        terms: [
          { text: "China", lemmas: ["china"], weight },
          { text: "metals", lemmas: ["metal"], weight: 1 },
        ],
        title: [],
        look: 0,
      }).terms[0].text;
    expect([1.3, 3].map(leadWith)).toEqual(["metals", "China"]);
  });

  test("under a figure has only its caption's terms, as many as fit one line", () => {
    const terms = ["lava", "magma", "pyroclastic flows", "ash", "crater"].map((text, at) => ({
      text,
      lemmas: [text],
      weight: 10 - at,
    }));
    expect(
      wordsOn(designOf({ terms, title: [], look: 0, caption: ["magma", "pyroclastic flows", "ash"] })),
    ).toEqual(["magma", "ash"]);
  });

  test("is never too small, never leaves the card, and brings no text into the markup", async () => {
    const word = fc.oneof(
      fc.stringMatching(/^[A-Za-zéñW]{3,22}$/),
      fc.string({ unit: "binary" }),
      fc.constantFrom(
        "constructor",
        "__proto__",
        "</svg><script>",
        "光合作用",
        "pneumonoultramicroscopicsilicosis",
      ),
    );
    const phrases = fc.array(
      fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => `Of ${words.join(" ")}.`),
      { maxLength: 6 },
    );
    await fc.assert(
      fc.asyncProperty(phrases, fc.nat(LOOKS), async (sentences, look) => {
        const terms = termsIn("", [...sentences, ...sentences].join(" "));
        const svg = drawIllustration(designOf({ terms, title: [], look }));
        expect(svg.replace(/<\/?(svg|g|path|rect|circle)\b[^<>]*>|\s/g, "")).toBe("");
        const lines = [...svg.matchAll(/<g fill=[^>]*translate\(\d+ (\d+)\) scale\(([\d.]+)\)">(.*?)<\/g>/g)];
        expect(lines.length > 0).toBe(terms.length > 0);
        for (const [, baseline, scale, letters] of lines) {
          const lastLetter = Number([...letters.matchAll(/translate\((\d+)\)/g)].at(-1)[1]);
          expect(Number(scale) * UNITS_PER_EM).toBeGreaterThanOrEqual(SMALLEST_TYPE);
          expect(Number(scale) * lastLetter).toBeLessThan(LINE_WIDTH);
          expect(Number(baseline)).toBeGreaterThan(100);
        }
      }),
      { numRuns: 100 },
    );
  });

  test("stands out from its ground by 7 to 1, and the smaller terms by 5.5", () => {
    const luminance = (colour: string) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, at) =>
          sum +
          weight * ((Number.parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255 + 0.055) / 1.055) ** 2.4,
        0.05,
      );
    const contrast = (one: string, other: string) =>
      Math.exp(Math.abs(Math.log(luminance(one) / luminance(other))));
    expect(
      PALETTES.filter(
        ({ ground, ink, second }) => contrast(ground, ink) < 7 || contrast(ground, second) < 5.5,
      ),
    ).toEqual([]);
  });
});

describe("a list", () => {
  test("of ten copies of one page has no two pictures alike", async () => {
    const made = { at: 0, terms: termsIn("Earthquake", EARTHQUAKE) };
    const designs = designsForList(
      Array.from({ length: 10 }, (_, place) => ({ title: ["earthquake"], place, made })),
      ["earthquake"],
    );
    const small = await Promise.all(
      designs.map(async (design) =>
        sharp(await illustrate(design))
          .resize(16, 12)
          .raw()
          .toBuffer(),
      ),
    );
    const difference = (one: Buffer, other: Buffer) =>
      one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0) / one.length;
    expect(
      Math.min(...small.flatMap((one, at) => small.slice(0, at).map((other) => difference(one, other)))),
    ).toBeGreaterThan(8);
  });

  const term = (text: string, at: number): KeyTerm => ({
    text,
    lemmas: [text],
    weight: 10 - at,
    icon: text.length === 3 ? text : undefined,
  });
  const figure = (kind: number) => ({
    zoom: 1,
    ground: "",
    caption: [],
    likeness: [0, 1, 2, 3].map((at) => Number(at === kind)),
  });
  const words = fc.shuffledSubarray(["dog", "cat", "sun", "fault", "mantle", "crust", "wave"]);
  const lists = fc
    .array(fc.tuple(words, words, fc.option(fc.nat(3)), fc.nat(1e6)), { minLength: 2, maxLength: 12 })
    .map((pages) =>
      pages.map(
        ([terms, title, kind, at], place): ListedPage => ({
          title: title.slice(0, 2),
          place,
          made: {
            at: at + place / 100,
            terms: terms.map(term),
            figure: kind === null ? undefined : figure(kind),
          },
        }),
      ),
    );

  test("repeats no figure, lead term, icon or colour", () => {
    fc.assert(
      fc.property(lists, (pages) => {
        const designs = designsForList(pages, ["wave"]);
        for (const values of [
          designs.flatMap(({ hasFigure }, at) => (hasFigure ? pages[at].made.figure.likeness.join() : [])),
          designs.flatMap(({ terms }) => terms[0]?.text ?? []),
          designs.flatMap(({ pictured }) => pictured?.icon ?? []),
          designs.map(({ look }) => look % PALETTES.length),
        ])
          expect(new Set<unknown>(values).size).toBe(values.length);
      }),
    );
  });

  test("changes no weighed picture when another page is weighed", () => {
    fc.assert(
      fc.property(lists, fc.nat(1e6), (pages, now) => {
        const weighed = pages.map((page) => ({ ...page, made: { ...page.made, isWeighed: true } }));
        const isDone = (at: number) => pages[at].made.at < now;
        const soFar = pages.map((page, at) =>
          isDone(at) ? weighed[at] : { ...page, made: { ...page.made, at } },
        );
        const [early, late] = [soFar, weighed].map((list) =>
          designsForList(list, []).filter((_, at) => isDone(at)),
        );
        expect(early).toEqual(late);
      }),
    );
  });

  test("changes no picture when another page arrives", () => {
    fc.assert(
      fc.property(lists, fc.nat(1e6), (pages, now) => {
        const soFar = designsForList(
          pages.map((page) => (page.made.at < now ? page : { ...page, made: undefined })),
          [],
        );
        expect(designsForList(pages, []).map((design, at) => soFar[at] && design)).toEqual(soFar);
      }),
    );
  });
});
