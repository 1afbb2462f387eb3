import type { Browser } from "playwright-core";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { VIEWPORT } from "@/lib/visibility/boxes";
import { captureLook, type Screen } from "@/lib/visibility/capture";
import { bestChanges } from "@/lib/visibility/changes";
import { judgeLook } from "@/lib/visibility/judge";
import { judgePicture } from "@/lib/visibility/judge-picture";
import { en } from "@/messages/en";
import { launchTestBrowser } from "@/tests/support/browser";

const PROSE = `Rain starts as water that the sun lifts from seas and lakes. High in the sky the air is cold, so the
  water gathers into small drops around specks of dust. When the drops grow heavy they fall, and rivers carry them
  back to the sea, where the whole journey begins again.`;

const article = (css = "", extra = "", prose = PROSE) => `<!doctype html>
  <style>body { max-width: 660px; margin: 30px auto; font: 17px/1.55 sans-serif; color: #222 } ${css}</style>
  ${extra}<article><h1>How rain forms</h1>
  ${`<h2>The water cycle</h2><p>${prose}</p><p>${prose}</p><p>${prose}</p>`.repeat(5)}</article>`;

let browser: Browser;
let plain: Awaited<ReturnType<typeof judge>>;

async function judge(html: string) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.setContent(html);
  const look = await captureLook(await page.context().newCDPSession(page));
  await page.close();
  return { ...(await judgeLook(look)), look };
}

/** The mean of a heat map's blue less its red, weighted by opacity, over a rectangle of cells. */
async function lean(heatMap: Uint8Array, cells: sharp.Region) {
  const rgba = await sharp(heatMap).extract(cells).raw().toBuffer();
  let sum = 0;
  for (let at = 0; at < rgba.length; at += 4) sum += Math.sign(rgba[at + 2] - rgba[at]) * rgba[at + 3];
  return sum / (rgba.length / 4);
}

beforeAll(async () => {
  browser = await launchTestBrowser();
  plain = await judge(article());
});
afterAll(() => browser.close());

describe("a page", () => {
  test("that is well set scores high, and its strongest reason is a merit", () => {
    expect(plain.score).toBeGreaterThan(0.7);
    expect(plain.reasons[0].effect).toBeGreaterThan(0);
    const strengths = plain.reasons.map(({ effect }) => Math.abs(effect));
    expect(strengths).toEqual(strengths.toSorted((a, b) => b - a));
    expect(plain.contributions.text).toBeGreaterThan(0);
    expect(plain.contributions.ad).toBe(0);
  });

  test.each([
    ["p { font-size: 11px }", /^The text is small: 11 px$/],
    ["p { color: #bbb }", /^The text is faint: contrast 1\.9 to 1$/],
    ["body { max-width: 1230px }", /^The lines are long: about 1\d\d letters$/],
    ["p { line-height: 0.95 }", /^The lines are close together$/],
    ["p { text-transform: uppercase }", /^The text is in capital letters$/],
    ["p:nth-of-type(3n) { font-size: 9px }", /^Some text is small: 9 px$/],
  ])("with %s scores lower and says why", async (css, words) => {
    const damaged = await judge(article(css));
    const [change] = bestChanges(damaged);
    expect(damaged.score).toBeLessThan(plain.score - 0.05);
    expect(en.visibility.reason(change)).toMatch(words);
    expect(damaged.reasons.find(({ code }) => code === change.code).regions.length).toBeGreaterThan(0);
  });

  test.each([
    "h1, h2 { color: #b0306a }",
    "html { background: #15171c } body { color: #e4e4e4 }",
    "body { font-family: serif }",
  ])("with %s scores about the same", async (css) => {
    expect(Math.abs((await judge(article(css))).score - plain.score)).toBeLessThan(0.05);
  });

  test("that is partly covered scores lower, and the cover is its reason and is red", async () => {
    const banner = `<div style="position:fixed;inset:auto 0 0;height:320px;background:#234">We use cookies</div>`;
    const covered = await judge(article("", banner));
    const [reason] = covered.reasons;
    expect(covered.score).toBeLessThan(plain.score - 0.2);
    expect(en.visibility.reason(reason)).toMatch(/cover/);
    expect(reason.regions.every(({ y }) => y > 450)).toBe(true);
    expect(await lean(covered.heatMaps[0], { left: 0, top: 16, width: 40, height: 9 })).toBeLessThan(-40);
    expect(await lean(plain.heatMaps[0], { left: 10, top: 4, width: 20, height: 20 })).toBeGreaterThan(10);
    expect(covered.heatMaps).toHaveLength(covered.look.screens.length);
  });

  test("pays for the room an ad takes, not for having one", async () => {
    const ad = (width: number, height: number) =>
      `<ins class="adsbygoogle" style="position:absolute;top:0;right:0;width:${width}px;height:${height}px;background:#eee"></ins>`;
    const [small, large] = [await judge(article("", ad(234, 60))), await judge(article("", ad(300, 800)))];
    expect(Math.abs(small.score - plain.score)).toBeLessThan(0.03);
    expect(en.visibility.reason(bestChanges(large)[0])).toBe("Ads fill 23% of the screen");
    expect(large.contributions.ad).toBeLessThan(-0.05);
  });

  test("gains about what its best change promises", async () => {
    const [change, ...others] = bestChanges(await judge(article("p { font-style: italic }")));
    expect(en.visibility.advice(change)).toMatch(/italics/);
    expect(others.length).toBeLessThanOrEqual(2);
    expect(Math.abs(plain.score - change.score)).toBeLessThan(0.1);
  });

  test("whose screenshots are washed out scores lower, though it measures the same", async () => {
    const wash = async ({ top, jpeg }: Screen) => ({
      top,
      jpeg: await sharp(jpeg).linear(0.2, 204).toBuffer(),
    });
    const washed = await judgeLook({
      ...plain.look,
      screens: await Promise.all(plain.look.screens.map(wash)),
    });
    expect(washed.score).toBeLessThan(plain.score - 0.05);
    expect(bestChanges(washed)[0].code).toBe("unclear-article");
  });

  test("written right to left, or very tall, is not marked down for it", async () => {
    const hebrew =
      "הגשם מתחיל במים שהשמש מרימה מן הים ומן האגמים, והאוויר הקר הופך אותם לטיפות קטנות. ".repeat(3);
    expect((await judge(article("html { direction: rtl }", "", hebrew))).score).toBeGreaterThan(0.6);
    expect((await judge(article("body { height: 3000000px }"))).score).toBeCloseTo(plain.score, 1);
  });

  test("that is blank still gets a low score and a reason", async () => {
    const blank = await judge("<!doctype html>");
    expect(blank.score).toBeLessThan(0.3);
    expect(blank.reasons[0].effect).toBeLessThan(0);
  });
});

describe("a picture", () => {
  const screenshot = () => sharp(plain.look.screens[0].jpeg);
  const filled = (width: number, height: number) =>
    sharp({ create: { width, height, channels: 3, background: "white" } });

  test("of a clear page beats one of a wall of tiny text", async () => {
    const wall = await judge(
      article("body { max-width: none; margin: 0; font: 10px/1 serif }", "", PROSE.repeat(8)),
    );
    const [good, bad] = await Promise.all(
      [plain, wall].map(({ look }) => judgePicture(look.screens[0].jpeg)),
    );
    expect(good.score).toBeGreaterThan(bad.score + 0.3);
    expect(bad.reasons[0].effect).toBeLessThan(0);
  });

  test("scores the same in grey, with transparency, and in 16 bits", async () => {
    const { score } = await judgePicture(await screenshot().png().toBuffer());
    for (const image of [
      screenshot().toColourspace("b-w"),
      screenshot().ensureAlpha(),
      screenshot().toColourspace("rgb16"),
    ]) {
      expect((await judgePicture(await image.png().toBuffer())).score).toBeCloseTo(score, 1);
    }
  });

  test.each([
    [640, 120],
    [390, 844],
    [200, 40_000],
  ])("of %i by %i gets a heat map of its shape and regions inside it", async (width, height) => {
    const bytes = await filled(width, height)
      .composite([{ input: await screenshot().resize(160).toBuffer(), tile: true }])
      .png()
      .toBuffer();
    const { heatMaps, reasons } = await judgePicture(bytes);
    expect(await sharp(heatMaps[0]).metadata()).toMatchObject({
      width: 40,
      height: Math.ceil((40 * height) / width),
    });
    for (const box of reasons[0].regions) expect(box.y + box.height).toBeLessThanOrEqual(height);
  });

  test("that cannot be judged is refused with its cause", async () => {
    const png = await screenshot().png().toBuffer();
    const refusals = [
      [new Uint8Array(), "not-a-picture"],
      [Buffer.from("<svg xmlns='http://www.w3.org/2000/svg' width='200' height='200'/>"), "not-a-picture"],
      [png.subarray(0, png.length / 2), "not-a-picture"],
      [await filled(20, 20).png().toBuffer(), "picture-size"],
      [await filled(800, 600).jpeg().toBuffer(), "blank"],
    ] as const;
    for (const [bytes, code] of refusals) await expect(judgePicture(bytes)).rejects.toMatchObject({ code });
  });
});
