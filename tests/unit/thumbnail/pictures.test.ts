import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import type { Figure } from "@/lib/page/types";
import { fitFigure } from "@/lib/thumbnail/figure/fit";
import { rankFigures } from "@/lib/thumbnail/figures";
import { letterLine } from "@/lib/thumbnail/illustration/lettering";
import { isSameFigure } from "@/lib/thumbnail/list";
import { resizePicture } from "@/lib/thumbnail/resize";
import { photo } from "./stand-in";

const svg = (width: number, height: number, body: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`);

/** Reads the red, green and blue of a card's pixel, each as off or on. */
async function pixelsOf(card: Uint8Array | null) {
  const { data, info } = await sharp(card as Uint8Array)
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect(info).toMatchObject({ width: 400, height: 300, channels: 3 });
  return (x: number, y: number) =>
    [0, 1, 2].map((at) => Number((data[(y * 400 + x) * 3 + at] as number) > 230)).join("");
}

describe("rankFigures", () => {
  const about = "Volcanoes\nA volcano is an opening where lava and ash escape.";
  const figure = (more: Partial<Figure>): Figure => ({
    url: "https://a.example/1.jpg",
    alt: "",
    caption: "",
    ...more,
  });

  test("prefers the figure that is about the page, and drops those that are not", () => {
    const cake = figure({ caption: "Our best chocolate cake" });
    const town = figure({ url: "https://a.example/2.jpg", caption: "A town that sells fruit, fish and ash" });
    const lava = figure({ url: "https://a.example/3.jpg", caption: "Lava escapes from a volcano" });
    expect(rankFigures([cake, town, lava], about)).toEqual([lava]);
  });

  test("keeps the author's first figure ahead of one that fits a little better", () => {
    const lead = figure({ caption: "Lava leaves a volcano" });
    const later = figure({ url: "https://a.example/2.jpg", caption: "Lava and ash leave a volcano" });
    expect(rankFigures([lead, later, lead], about)).toEqual([lead, later]);
  });

  test.each<Partial<Figure>>([
    { url: "https://a.example/img/site-logo.png" },
    { url: "https://secure.gravatar.example/abc" },
    { url: "https://a.example/icons/volcano.svg" },
    { url: "https://a.example/ads/1.jpg" },
    { url: "https://a.example/ad-1.jpg" },
    { alt: "Volcano World logo" },
    { alt: "Volcano icon" },
    { caption: "Sponsored: volcano tours" },
    { width: 300, height: 250 },
    { width: 728, height: 90 },
    { width: 48 },
  ])("never takes %j", (more) => {
    expect(rankFigures([figure({ alt: "A volcano", ...more })], about)).toEqual([]);
  });

  test.each<Partial<Figure>>([
    { url: "https://a.example/commons/a/ad/Silicon_roads.jpg", alt: "A volcano" },
    { caption: "The volcano in AD 79" },
    { url: "https://a.example/volcano-erupting.jpg" },
  ])("takes %j", (more) => {
    expect(rankFigures([figure(more)], about)).toHaveLength(1);
  });
});

describe("resizePicture", () => {
  test("a photo fills the card", async () => {
    const at = await pixelsOf(await resizePicture(await photo(800, 450)));
    expect([at(2, 2), at(397, 297)]).toEqual(["000", "000"]);
  });

  const ends = svg(
    800,
    450,
    '<path d="M0 0h40v450H0z" fill="red"/><path d="M760 0h40v450h-40z" fill="blue"/>',
  );
  test.each(["svg", "png"])("a transparent %s diagram keeps both ends, on white", async (format) => {
    const at = await pixelsOf(
      await resizePicture(format === "svg" ? ends : await sharp(ends).png().toBuffer()),
    );
    expect([at(18, 150), at(200, 150), at(382, 150)]).toEqual(["100", "111", "001"]);
  });

  test("a grey picture is taken", async () => {
    expect(
      await resizePicture(
        await sharp(await photo())
          .toColourspace("b-w")
          .png()
          .toBuffer(),
      ),
    ).not.toBeNull();
  });

  test("what is not a picture, or is blank, tiny, cut short or huge, gives null", async () => {
    const refused = [
      Buffer.from("<html>Not found</html>"),
      Buffer.alloc(0),
      svg(500, 400, '<rect width="500" height="400" fill="teal"/>'),
      svg(500, 400, '<circle r="200" fill="white"/>'),
      await photo(30, 30),
      (await photo()).subarray(0, 5000),
      svg(20_000, 20_000, '<circle r="9000"/>'),
    ];
    expect(await Promise.all(refused.map(resizePicture))).toEqual(refused.map(() => null));
    expect(await Promise.all(refused.map((bytes) => fitFigure(bytes, "")))).toEqual(refused.map(() => null));
  });
});

describe("fitFigure", () => {
  const png = (width: number, height: number, body: string) =>
    sharp(svg(width, height, body))
      .png()
      .toBuffer();
  const disc = (x: number, y: number, radius: number, fill: string) =>
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
  const lines = (count: number, size: number, text: string) =>
    Array.from({ length: count }, (_, at) => letterLine(text, 1.5 * size * (at + 1), size, "black")).join("");
  async function fitted(bytes: Uint8Array) {
    const outcome = await fitFigure(bytes, "");
    if (!outcome || outcome === "unreadable") throw new Error(`It gave ${outcome}`);
    return outcome;
  }

  test.each([
    ["white margins", ""],
    ["tinted margins", '<rect width="700" height="500" fill="#234"/>'],
    ["a frame", '<rect x="1" y="1" width="698" height="498" fill="none" stroke="black" stroke-width="2"/>'],
  ])("a drawing is freed of %s", async (_, around) => {
    const at = await pixelsOf((await fitted(await png(700, 500, around + disc(200, 300, 80, "red")))).bytes);
    expect([at(200, 20), at(200, 280), at(70, 150), at(330, 150)]).toEqual(Array(4).fill("100"));
  });

  test.each([
    [3, 1],
    [1, 3],
    [2, 2],
  ])("of %i by %i panels, the first is taken", async (across, down) => {
    const panels = Array.from({ length: across * down }, (_, at) =>
      disc(120 + 240 * (at % across), 120 + 240 * Math.floor(at / across), 105, at === 0 ? "red" : "blue"),
    );
    const at = await pixelsOf((await fitted(await png(240 * across, 240 * down, panels.join("")))).bytes);
    expect([at(200, 20), at(200, 280), at(70, 150), at(330, 150)]).toEqual(Array(4).fill("100"));
  });

  test("parts that an arrow joins stay together", async () => {
    const joined = `${disc(110, 110, 100, "red")}<path d="M200 110H500" stroke="black" stroke-width="2"/>${disc(590, 110, 100, "blue")}`;
    const at = await pixelsOf((await fitted(await png(700, 220, joined))).bytes);
    expect([at(60, 150), at(340, 150)]).toEqual(["100", "001"]);
  });

  test("one of two photos fills the card, without its label", async () => {
    const input = await photo(300, 240);
    const pair = sharp(
      svg(620, 290, `<rect width="620" height="290" fill="white"/>${letterLine("a", 280, 20, "black")}`),
    );
    const both = await pair
      .composite([0, 320].map((left) => ({ input, left, top: 0 })))
      .png()
      .toBuffer();
    const at = await pixelsOf((await fitted(both)).bytes);
    expect([at(2, 2), at(200, 150), at(397, 297)]).toEqual(["000", "000", "000"]);
  });

  test("an upright photo is shown whole", async () => {
    const at = await pixelsOf((await fitted(await photo(360, 400))).bytes);
    expect([at(30, 150), at(200, 150), at(370, 150)]).toEqual(["111", "000", "111"]);
  });

  test("small print is passed over, unless a drawing carries it; large print is taken", async () => {
    const words = "the quick brown fox jumps over the lazy dog again and again and then goes home to sleep";
    expect(await fitFigure(await png(700, 500, lines(20, 15, words)), "")).toBe("unreadable");
    await fitted(await png(700, 500, lines(1, 12, words) + disc(300, 250, 225, "teal")));
    await fitted(await png(700, 500, lines(4, 60, "the quick brown fox")));
  });

  test("a figure is known again at another size and quality, and is not taken for another", async () => {
    const drawing = (x: number) =>
      png(
        600,
        400,
        `<path d="M9 9V390H590" fill="none" stroke="black" stroke-width="4"/>${disc(x, 200, 150, "teal")}`,
      );
    const copy = await sharp(await drawing(200))
      .flatten({ background: "white" })
      .resize(330)
      .jpeg({ quality: 50 })
      .toBuffer();
    const [one, same, other] = await Promise.all([await drawing(200), copy, await drawing(330)].map(fitted));
    expect([isSameFigure(one, same), isSameFigure(one, other)]).toEqual([true, false]);
  });

  test("any shapes give a card or are passed over as unreadable", async () => {
    const side = fc.integer({ min: 64, max: 900 });
    const share = fc.double({ min: 0, max: 1, noNaN: true });
    await fc.assert(
      fc.asyncProperty(
        side,
        side,
        fc.array(fc.tuple(share, share), { minLength: 1, maxLength: 5 }),
        async (width, height, places) => {
          const bytes = await png(
            width,
            height,
            places.map(([x, y]) => disc(x * width, y * height, 40, "navy")).join(""),
          );
          const [outcome, plain] = await Promise.all([fitFigure(bytes, ""), resizePicture(bytes)]);
          expect(outcome === null).toBe(plain === null);
          if (outcome && outcome !== "unreadable") await pixelsOf(outcome.bytes);
        },
      ),
      { numRuns: 12 },
    );
  });
});
