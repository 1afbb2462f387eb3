import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import type { Figure } from "@/lib/page/types";
import { rankFigures } from "@/lib/thumbnail/figures";
import { iconsByWords } from "@/lib/thumbnail/illustration/icons";
import { illustrate } from "@/lib/thumbnail/illustration/illustrate";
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
  });
});

describe("illustrations", () => {
  test.each([
    ["Volcanoes", "volcano"],
    ["How magnets work", "magnet"],
    ["The spaniel", "dog"],
    ["What is natural selection?", "bird"],
    ["Standard deviation", "bar-chart"],
  ])("%s is shown by %s", (title, icon) => {
    expect(iconsByWords(title, "", "seed").slice(0, 3)).toContain(icon);
  });

  test("ten pages with one title look different, and one page always looks the same", async () => {
    const draw = (page: number) =>
      illustrate({ title: "Photosynthesis", about: "", seed: `https://${page}.example/` });
    const cards = await Promise.all(Array.from({ length: 10 }, (_, page) => draw(page)));
    const small = await Promise.all(cards.map((card) => sharp(card).resize(16, 12).raw().toBuffer()));
    const differences = small
      .flatMap((one, index) =>
        small
          .slice(0, index)
          .map(
            (other) =>
              one.reduce((sum, value, at) => sum + Math.abs(value - (other[at] as number)), 0) / one.length,
          ),
      )
      .sort((a, b) => a - b);
    // Mean differences out of 255. The look is drawn by chance, so the odd pair is close.
    // The target for the closest is 8, and `npm run eval -- illustrations` reports it.
    expect(differences[0]).toBeGreaterThan(4);
    expect(differences[4]).toBeGreaterThan(15);
    expect(await draw(0)).toEqual(cards[0]);
  });

  test("any words give a picture that is not blank", async () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("constructor", "__proto__", "</svg>"),
    );
    await fc.assert(
      fc.asyncProperty(text, text, async (title, seed) => {
        expect(await resizePicture(await illustrate({ title, about: title, seed }))).not.toBeNull();
      }),
      { numRuns: 20 },
    );
  });
});
