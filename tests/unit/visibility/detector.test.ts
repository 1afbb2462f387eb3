import sharp from "sharp";
import { expect, test } from "vitest";
import { type Box, type Component, VIEWPORT } from "@/lib/visibility/boxes";
import { detectComponents } from "@/lib/visibility/detector";
import { averagePrecision, overlapOf } from "@/models/training/components/precision";
import { article, paragraphs, sharedTab } from "./probe-pages";

const tab = sharedTab();

const SECTIONS = ["Where a river begins", "How it cuts a valley", "Floods and droughts", "The river's mouth"];
const links = SECTIONS.map((name, at) => `<li><a href="#s${at}">${name}</a>`).join("");
const sections = SECTIONS.map((name, at) => `<h2 id="s${at}">${name}</h2>${paragraphs(3)}`).join("");
const bar = (tall: number, at: number) =>
  `<rect x="${50 + 72 * at}" y="${200 - tall}" width="40" height="${tall}" fill="#9bd" stroke="#333"/>
  <text x="${52 + 72 * at}" y="216">${2001 + at}</text><text x="0" y="${200 - 45 * at}">${50 * at}</text>`;
const CHART = `<svg width="420" height="220" font-size="13" style="display: block; margin: auto">
  <path d="M30 5V200H415" fill="none" stroke="#333"/>${[70, 120, 180, 140, 90].map(bar).join("")}</svg>`;
const AD = `<div data-ad-slot="1" style="position: absolute; left: 970px; top: 120px; width: 300px; height: 250px;
  display: grid; place-items: center; background: linear-gradient(#c12, #603); color: #fff">
  <b style="font-size: 34px">Summer SALE</b>Free shipping on all orders
  <b style="padding: 8px 20px; background: #fc2; color: #111">Shop now</b></div>`;
const PAGE = article("", `<b>Contents</b><ol>${links}</ol>${paragraphs(1)}${CHART}${sections}`, AD);

function expectSameBoxes(found: Component[], wanted: Component[]) {
  expect(found.map(({ kind }) => kind).sort()).toEqual(wanted.map(({ kind }) => kind).sort());
  for (const box of wanted) {
    const overlaps = found.filter(({ kind }) => kind === box.kind).map((other) => overlapOf(box, other));
    expect(Math.max(...overlaps), box.kind).toBeGreaterThan(0.5);
  }
}

test("the pixels of a screen give the boxes that its DOM gives, at any size of picture", async () => {
  const { layout, screens } = await tab.look(PAGE);
  const wanted = layout.components
    .filter(({ y }) => y < VIEWPORT.height)
    .map((box) => ({ ...box, height: Math.min(box.height, VIEWPORT.height - box.y) }));
  expect(new Set(wanted.map(({ kind }) => kind)).size).toBe(5);
  const { jpeg } = screens[0];
  expectSameBoxes(await detectComponents(jpeg), wanted);
  expectSameBoxes(await detectComponents(await sharp(jpeg).resize(1920).png().toBuffer()), wanted);
});

test.each([
  [1280, 800],
  [3000, 1],
  [100, 20_000],
])("a blank picture of %i × %i has no component", async (width, height) => {
  const blank = sharp({ create: { width, height, channels: 4, background: "#0000" } });
  expect(await detectComponents(await blank.png().toBuffer())).toEqual([]);
});

test("average precision counts a repeated box as wrong, and a missed one as lost", () => {
  const at = (y: number): Box & { kind: "text" } => ({ kind: "text", x: 0, y, width: 100, height: 100 });
  const found = [0, 10, 200].map((y, rank) => ({ ...at(y), confidence: 1 - rank / 10 }));
  const trial = { components: [at(0), at(200), at(400)], known: ["text"] as const, found };
  expect(averagePrecision("text", [trial])).toBeCloseTo((1 + 2 / 3) / 3);
});
