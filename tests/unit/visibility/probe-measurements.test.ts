import { expect, test } from "vitest";
import { MEASUREMENT_NAMES, type MeasurementName } from "@/lib/visibility/layout";
import { article, PROSE, paragraphs, picture, sharedTab } from "./probe-pages";

const tab = sharedTab();
const measure = async (html: string) => (await tab.layout(html)).measurements;

test("a plain article has nothing bad", async () => {
  const found = await measure(article());
  expect(Object.keys(found).sort()).toEqual([...MEASUREMENT_NAMES].sort());
  expect(MEASUREMENT_NAMES.filter((name) => found[name].badShare > 0)).toEqual([]);
  expect(found).toMatchObject({
    typeSize: { value: 18 },
    lineSpacing: { value: 1.5 },
    contrast: { value: 21 },
    paragraphGap: { value: 1 },
    sideMargin: { value: 320 },
    paragraphLength: { value: PROSE.length },
    fontCount: { value: 1 },
    firstScreenCovered: { value: 0 },
  });
  expect(Math.abs(found.lineLength.value - 78)).toBeLessThan(6);
});

const STRIPES = "repeating-linear-gradient(45deg, white 0 5px, grey 5px 10px)";

test.each<[MeasurementName, number, string]>([
  ["typeSize", 9, "main { zoom: 0.5 }"],
  ["typeSize", 9, "main { transform: scale(0.5) }"],
  ["lineSpacing", 0.9, "p { line-height: 0.9 }"],
  ["letterSpacing", 0.3, "p { letter-spacing: 0.3em }"],
  ["wordSpacing", 1, "p { word-spacing: 1em }"],
  ["contrast", 4, "p { color: rgb(0 0 0 / 0.5) }"],
  ["contrast", 4, "main { opacity: 0.5 }"],
  ["contrast", 4, "p { color: oklch(0.598 0 0) }"],
  ["contrast", 5.7, "html { filter: contrast(0.5) }"],
  ["contrast", 21, "html { color-scheme: dark; background: black }"],
  ["contrast", 5.3, "body { background: black } main { background: #ffffff80 }"],
  ["fontWeight", 100, "p { font-weight: 100 }"],
  ["paragraphGap", 0, "p { margin: 0 }"],
  ["sideMargin", 0, "main { width: auto }"],
  ["hugeType", 1, "p { font-size: 34px }"],
  ["shortLines", 1, "main { width: 150px }"],
  ["looseLines", 1, "p { line-height: 3 }"],
  ["capitals", 1, "p { text-transform: uppercase }"],
  ["italic", 1, "p { font-style: italic }"],
  ["underlined", 1, "main { text-decoration: underline }"],
  ["centred", 1, "main { text-align: center }"],
  ["endAligned", 1, "main { text-align: right }"],
  ["endAligned", 0, "main { text-align: right; direction: rtl }"],
  ["justified", 1, "main { text-align: justify }"],
  ["monospace", 1, "main { font-family: monospace }"],
  ["decorative", 1, "main { font-family: cursive }"],
  ["shadowed", 1, "p { text-shadow: 2px 2px red }"],
  ["shadowed", 0, "p { text-shadow: 0 1px white }"],
  ["blurred", 1, "main { filter: blur(1px) }"],
  ["onPicture", 1, `body { background: ${STRIPES} }`],
  ["onPicture", 0, `body { background: ${STRIPES} } main { background: white }`],
  ["saturatedBackground", 1, "body { background: lime }"],
  ["saturatedText", 1, "p { color: red }"],
  ["overlapping", 1, "p + p { margin-top: -72px }"],
  ["clipped", 1, "p { height: 40px; overflow: hidden }"],
  ["rotated", 1, "p { rotate: 3deg }"],
  ["overflowing", 1, "main { width: 1800px }"],
  ["fontCount", 2, "p:nth-child(odd) { font-family: serif }"],
  ["colourCount", 2, "p:nth-child(odd) { color: green }"],
  ["headingProminence", 1, "h1 { font: inherit }"],
  ["moving", 1, "h1 { animation: blink 1s infinite } @keyframes blink { to { color: red } }"],
  [
    "articleCovered",
    1,
    'body::after { content: ""; position: fixed; inset: 0; z-index: 9; background: #0008 }',
  ],
])("%s is %s with %s", async (name, expected, css) => {
  const { value, regions } = (await measure(article(css)))[name];
  expect(value).toBeCloseTo(expected, 1);
  if (expected > 0) expect(regions).not.toEqual([]);
});

test("a bad part has its share, value and place", async () => {
  const { typeSize } = await measure(article("p:last-child { font-size: 10px }"));
  expect(typeSize).toMatchObject({ value: 18, badValue: 10, badShare: 0.25 });
  expect(typeSize.regions).toHaveLength(1);
  expect(typeSize.regions[0]?.y).toBeGreaterThan(400);
});

test("the room around a heading is no gap between paragraphs", async () => {
  const sections = `<h2>The mouth</h2>${paragraphs(1)}`.repeat(4);
  expect((await measure(article("p { margin: 0 }", paragraphs(2) + sections))).paragraphGap.value).toBe(0);
});

test("code and menus are not measured as text", async () => {
  const listing = `<pre style="font-size:9px">${"for (let i = 0; i < 9; i++) flow(i);\n".repeat(20)}</pre>`;
  const menu = `<nav style="font-size:9px">${PROSE}</nav>`;
  const { typeSize, monospace } = await measure(article("", paragraphs(3) + listing, menu));
  expect([typeSize.badShare, monospace.value]).toEqual([0, 0]);
});

test("a paragraph that runs past the part looked at keeps its line length", async () => {
  const { lineLength, clipped } = await measure(article("", `<p>${PROSE.repeat(300)}</p>`));
  expect(Math.abs(lineLength.value - 78)).toBeLessThan(6);
  expect(clipped.value).toBe(0);
});

test("a banner at the end of a long page covers the first screen", async () => {
  const banner = `<div><div style="position:fixed;inset:400px 0 0;background:#222">${PROSE}</div></div>`;
  const found = await measure(article("", paragraphs(200), banner));
  expect([found.firstScreenCovered.value, found.stickyBars.value]).toEqual([0.5, 0.5]);
  expect(found.articleCovered.value).toBeGreaterThan(0.4);
  expect(found.articleCovered.value).toBeLessThan(0.7);
});

test("a fixed backdrop and a fixed side menu cover nothing", async () => {
  const fixed = `<div style="position:fixed;inset:0;z-index:-1;background:ivory"></div>
    <div style="position:fixed;inset:0 auto 0 0;width:200px;background:silver"></div>`;
  expect((await measure(article("", paragraphs(4), fixed))).firstScreenCovered.value).toBe(0);
});

test("ads, stretched pictures and a late start are measured", async () => {
  const ad = '<div class="adsbygoogle" style="height:400px"></div>';
  const found = await measure(article("", ad + paragraphs(4) + picture('style="height:400px"')));
  expect(found.firstScreenAds.value).toBeCloseTo(0.25, 1);
  expect(found.articleStart.value).toBeGreaterThan(480);
  expect([found.adsInArticle.value, found.distortedPictures.value]).toEqual([1, 1]);
});
