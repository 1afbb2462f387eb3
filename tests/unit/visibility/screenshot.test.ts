import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { VIEWPORT } from "@/lib/visibility/boxes";
import { judgePicture } from "@/lib/visibility/judge-picture";
import { shareInside } from "@/lib/visibility/measure/geometry";
import { launchTestBrowser } from "../../support/browser";
import { article, paragraphs } from "./probe-pages";

const browser = await launchTestBrowser();
afterAll(() => browser.close());

async function shoot(
  css = "",
  { deviceScaleFactor = 1, viewport = VIEWPORT as { width: number; height: number } } = {},
) {
  const page = await browser.newPage({ viewport, deviceScaleFactor });
  await page.setContent(article(css, paragraphs(12)));
  const picture = await page.screenshot();
  await page.close();
  return { ...(await judgePicture(picture)), picture };
}
const firstOf = ({ components }, wanted: string) => components.find(({ kind }) => kind === wanted);
const toldOf = ({ reasons }, wanted: string) => reasons.find(({ code }) => code === wanted)?.value;

const plain = await shoot();

test("a screenshot gets boxes, and reasons that point at them", () => {
  const [heading, text] = [firstOf(plain, "heading"), firstOf(plain, "text")];
  expect(shareInside({ x: 325, y: 30, width: 90, height: 20 }, heading)).toBeGreaterThan(0.7);
  expect(shareInside(text, { x: 305, y: 60, width: 670, height: 740 })).toBeGreaterThan(0.95);
  for (const box of [heading, text]) {
    const [region] = plain.reasons.find(({ component }) => component === box.kind).regions;
    expect(shareInside(region, box)).toBeGreaterThan(0.6);
  }
});

test.each([
  ["faint-text", "p { color: #aaa }", 2.3],
  ["faint-text", "body { background: #111; color: #555 }", 2.5],
  ["tight-lines", "p { line-height: 1 }", 1],
  ["long-lines", "main { width: 1260px } p { font-size: 16px }", 172],
  ["small-text", "p { font-size: 11px }", 11],
])("%s is measured in its pixels to within a seventh: %s", async (code, css, value) => {
  const judged = await shoot(css);
  expect(Math.abs(toldOf(judged, code) / value - 1)).toBeLessThan(1 / 7);
  expect(judged.score).toBeLessThan(plain.score - 0.05);
});

test("a sharper screen gives the same score, with boxes in its own pixels", async () => {
  const sharper = await shoot("", { deviceScaleFactor: 2 });
  expect(sharper.score).toBeCloseTo(plain.score, 1);
  expect(Math.abs(firstOf(sharper, "text").x - 2 * firstOf(plain, "text").x)).toBeLessThan(20);
});

test("a wider window does not make its text small", async () => {
  expect(toldOf(await shoot("", { viewport: { width: 1920, height: 1080 } }), "small-text")).toBeUndefined();
});

test("a phone's screenshot is judged at a phone's width, and a tall one from a desktop is not", async () => {
  const phone = { deviceScaleFactor: 3, viewport: { width: 390, height: 844 } };
  const css = "main { width: auto; margin: 16px }";
  const [clear, small] = [await shoot(css, phone), await shoot(`${css} p { font-size: 11px }`, phone)];
  expect(clear.reasons.map(({ code }) => code).join()).not.toMatch(/small-text|tight-lines|long-lines/);
  expect(toldOf(small, "small-text")).toBeCloseTo(11, -0.5);
  const column = { x: 30, y: 150, width: 1110, height: 2382 };
  expect(shareInside(firstOf(clear, "text"), column)).toBeGreaterThan(0.9);
  const tall = await shoot("", { viewport: { width: 1280, height: 2100 } });
  const widths = [clear, tall].map(async ({ heatMaps }) => (await sharp(heatMaps[0]).metadata()).width);
  expect(await Promise.all(widths)).toEqual([12, 40]);
});

test("a picture that was made small gets boxes, and nothing is said of its blurred letters", async () => {
  const { components, reasons } = await judgePicture(await sharp(plain.picture).resize(512).toBuffer());
  expect(components.map(({ kind }) => kind)).toContain("text");
  expect(reasons.filter(({ value }) => value !== 0)).toEqual([]);
});

test("a picture with no component has one reason, on the side of its score", async () => {
  const dot =
    "<svg xmlns='http://www.w3.org/2000/svg' width='1280' height='800'><circle cx='30' cy='30' r='9'/></svg>";
  const { components, reasons, score } = await judgePicture(await sharp(Buffer.from(dot)).png().toBuffer());
  expect([components, reasons.map(({ effect }) => effect > 0)]).toEqual([[], [score > 0.5]]);
});
