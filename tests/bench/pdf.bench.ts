// From choosing a long PDF to its first screen. With --released FOLDER, beside the Legible that is built there.
import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { startApp } from "../support/app";
import { launchTestBrowser } from "../support/browser";
import { bitmap, pdfFile, put, rule, set } from "../support/pdf-file";
import { firstScreenOf, startReleased } from "./first-screen";
import { prose } from "./inputs";
import { show, showRatio, skip } from "./measure";
import { options } from "./options";

const [PAGES, WORDS, PAGES_A_CHAPTER] = [300, 300, 15];

/** Every other page has a photograph or a plot. Ten times the pages must still be under the limit on uploads. */
async function manual(pages: number, isIllustrated: boolean) {
  const size = { width: 600, height: 400 };
  const noise = sharp(randomBytes(60 * 40 * 3), { raw: { width: 60, height: 40, channels: 3 } });
  const jpegs = [{ ...size, bytes: await noise.resize(size).jpeg({ quality: 60 }).toBuffer() }];
  const height = (x: number) => 650 + 50 * Math.sin(x / 9);
  const plot = Array.from({ length: 100 }, (_, x) =>
    rule(150 + 3 * x, height(x), 153 + 3 * x, height(x + 1)),
  ).join("");
  const words = prose(pages * WORDS)
    .replace(/[^ -~]+|[\\()]/g, " ")
    .split(/ +/);
  const drawn = Array.from({ length: pages }, (_, at) => {
    const lines =
      words
        .slice(at * WORDS, (at + 1) * WORDS)
        .join(" ")
        .match(/\S.{0,88}(?= |$)/g) ?? [];
    const chapter = `Chapter ${Math.floor(at / PAGES_A_CHAPTER) + 1}`;
    const picture =
      (at % 4 ? plot : bitmap(180, 570, 240, 160)) + put(`Figure ${at / 2 + 1}: A view.`, 250, 745);
    return [
      at % PAGES_A_CHAPTER
        ? put(`${chapter}    ${at + 1}`, 80, 40, { size: 8 })
        : put(chapter, 80, 80, { size: 20 }),
      set(lines.slice(0, 36), 80, 110),
      isIllustrated && at % 2 === 0 ? picture : "",
    ].join("");
  });
  return pdfFile(drawn, { jpegs });
}

export default async function bench() {
  const [app, released] = [await startApp(), await startReleased()];
  const browser = await launchTestBrowser();
  const tab = await browser.newPage();
  tab.setDefaultTimeout(120_000);

  const firstScreen = (site, buffer: Buffer) => firstScreenOf(tab, site, "manual.pdf", buffer);

  const times = { text: [], illustrated: [], tenfold: [] };
  for (let round = -1; round < options.rounds; round++) {
    const text = released && (await firstScreen(released, await manual(PAGES, false)));
    const illustrated = await firstScreen(app, await manual(PAGES, true));
    await tab.waitForFunction(() => document.querySelector<HTMLImageElement>(".article img")?.naturalWidth);
    const tenfold = await firstScreen(app, await manual(10 * PAGES, true));
    if (await tab.getByText("This file is too long").count())
      throw new Error("The long PDF was not read whole.");
    if (round >= 0)
      for (const [name, time] of Object.entries({ text, illustrated, tenfold })) times[name].push(time);
  }
  show("The first screen of an illustrated PDF of 300 pages", times.illustrated, "ms");
  const beside = "  over the released version's for the text alone";
  if (released) showRatio(beside, times.illustrated, times.text, { atMost: 2 });
  else skip(beside, "give --released FOLDER");
  showRatio("  3,000 pages over 300", times.tenfold, times.illustrated, { atMost: 10 });
  await Promise.all([browser.close(), app.stop(), released?.stop()]);
}
