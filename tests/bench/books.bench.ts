// From choosing a book's file to its first screen. With --released FOLDER, beside the Legible that is built there.
import { randomBytes } from "node:crypto";
import { escapeText } from "entities";
import sharp from "sharp";
import { startApp } from "../support/app";
import { launchTestBrowser } from "../support/browser";
import { epub, navOf } from "../support/epub";
import { firstScreenOf, startReleased } from "./first-screen";
import { prose } from "./inputs";
import { quiet, show, showRatio, skip, timed } from "./measure";
import { options } from "./options";

/** A novel has 100,000 words, and a picture of some 80 kB in each chapter. */
const [CHAPTERS, WORDS] = [25, 4000];

async function book(chapters: number, isIllustrated: boolean) {
  const names = Array.from({ length: chapters }, (_, at) => `c${at + 1}`);
  const files = { "nav.xhtml": navOf(names.map((name) => [name, `${name}.xhtml`])) };
  const texts = {};
  for (const name of names) {
    const paragraphs = escapeText(prose(WORDS)).replaceAll("\n\n", "</p><p>");
    texts[name] = `<h2>${name}</h2>${isIllustrated ? `<img src="${name}.jpg"/>` : ""}<p>${paragraphs}</p>`;
    const noise = sharp(randomBytes(120 * 160 * 3), { raw: { width: 120, height: 160, channels: 3 } });
    if (isIllustrated) files[`${name}.jpg`] = await noise.resize(600).jpeg({ quality: 60 }).toBuffer();
  }
  return epub(texts, { files });
}

export default async function bench() {
  const app = await startApp();
  const released = await startReleased();
  const browser = await launchTestBrowser();
  const page = await browser.newPage();

  const open = (site, buffer: Buffer) => firstScreenOf(page, site, "book.epub", buffer);
  async function listContents() {
    await quiet();
    return timed(async () => {
      await page.locator("summary", { hasText: "Contents" }).click();
      await page.locator("nav [data-inner]").first().waitFor({ timeout: 120_000 });
    });
  }

  const rounds = [];
  for (let round = -1; round < options.rounds; round++) {
    const times = {
      before: released && (await open(released, await book(CHAPTERS, false))),
      novel: await open(app, await book(CHAPTERS, true)),
      contents: await listContents(),
      tenfold: await open(app, await book(10 * CHAPTERS, true)),
    };
    if (round >= 0) rounds.push(times);
  }
  const all = (key: string) => rounds.map((times) => times[key]);
  show("The first screen of an illustrated novel", all("novel"), "ms");
  const beside = "  over the released version's for the text alone";
  if (released) showRatio(beside, all("novel"), all("before"), { atMost: 2 });
  else skip(beside, "give --released FOLDER");
  show("Its contents, when first opened", all("contents"), "ms");
  show("The first screen of a book ten times its size", all("tenfold"), "ms");
  showRatio("  over the novel's", all("tenfold"), all("novel"), { atMost: 10 });
  await Promise.all([browser.close(), app.stop(), released?.stop()]);
}
