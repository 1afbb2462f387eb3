// A PDF through all the steps.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { problemOf, type Stage } from "@/lib/analysis/analysis";
import { shippedPath } from "@/lib/paths";
import { handout, handoutPage } from "../../support/handout";
import { openTestLegible } from "../../support/legible";
import { pdfFile } from "../../support/pdf-file";
import { startSite } from "../../support/site";

const site = await startSite({});
const legible = await openTestLegible();
afterAll(async () => {
  site.close();
  await legible.close();
});

function analyse(path: string, file: Uint8Array, until: Stage = "ranked") {
  site.routes[path] = (response) => response.writeHead(200, { "content-type": "application/pdf" }).end(file);
  return legible.analyser.shared(site.url + path, until, { learnerId: "" });
}

const size = { width: 600, height: 360 };
const plant = sharp(readFileSync(shippedPath("samples/figures/plant.svg"))).resize(size);
const picture = { ...size, bytes: await plant.flatten({ background: "white" }).jpeg().toBuffer() };

test("a PDF gets its text first, then a score, heat maps and its own figure, from one download", async () => {
  const file = handout({ hasFigure: true }, { jpegs: [picture] });
  const read = await analyse("/tides.pdf", file, "text");
  expect([read.extract.title, read.look]).toEqual(["How the tides rise", undefined]);
  const { look, judge, picture: card } = await analyse("/tides.pdf", file);
  expect(look.seen.screens.map(({ page }) => page)).toEqual([1, 2]);
  expect([judge.visibility.score > 0.6, judge.heatMaps.length]).toEqual([true, 2]);
  expect([card.thumbnail.source, site.count("/tides.pdf")]).toEqual(["figure", 1]);
});

const LOCK = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${"11".repeat(32)}>/U<${"22".repeat(32)}>>>`;

test.each([
  ["no-text", pdfFile([""])],
  ["password", handout({}, { trailer: LOCK })],
  ["broken-file", handout().subarray(0, 300)],
  ["page-size", handout({}, { page: "/MediaBox[0 0 900000 900000]" })],
  ["page-size", pdfFile([handoutPage()], { page: "/CropBox[0 660 600 700]" })],
  ["huge-pictures", handout({ hasFigure: true }, { jpegs: [{ ...picture, width: 20_000, height: 20_000 }] })],
])("a PDF that cannot be judged has the problem %s, and no score", async (problem, file) => {
  const analysis = await analyse(`/${problem}-${file.length}.pdf`, file);
  expect([problemOf(analysis), analysis.judge?.visibility ?? null]).toEqual([problem, null]);
});
