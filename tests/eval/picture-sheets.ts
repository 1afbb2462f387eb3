// Makes the sheets for a blind match of pictures to titles: npx tsx tests/eval/picture-sheets.ts FOLDER [STAGE]
// The labeller gets FOLDER/sheets, with the pictures shuffled and the titles in alphabetical order, and not FOLDER/key.tsv.
import { randomInt } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { startApp } from "../support/app";
import { startTestWeb } from "../support/test-web";

/** As on a card in a wide window. */
const [WIDTH, HEIGHT] = [200, 150];
const [GAP, COLUMNS] = [20, 5];

/** Pictures 1 to 5 are in the first row, and 6 to 10 in the second. */
async function writeSheet(urls: string[], path: string) {
  const pictures = await Promise.all(
    urls.map(async (url, at) => ({
      input: await sharp(await (await fetch(url)).bytes())
        .resize(WIDTH, HEIGHT)
        .png()
        .toBuffer(),
      left: GAP + (at % COLUMNS) * (WIDTH + GAP),
      top: GAP + Math.floor(at / COLUMNS) * (HEIGHT + GAP),
    })),
  );
  const size = { width: GAP + COLUMNS * (WIDTH + GAP), height: GAP + 2 * (HEIGHT + GAP) };
  await sharp({ create: { ...size, channels: 3, background: "#dfdcd3" } })
    .composite(pictures)
    .toFile(path);
}

const [folder, until = "thumbnails"] = process.argv.slice(2);
const queries = join(import.meta.dirname, "pictures.queries.txt");
mkdirSync(join(folder, "sheets"), { recursive: true });
const web = await startTestWeb();
const app = await startApp({
  LEGIBLE_SEARXNG_URL: web.url,
  LEGIBLE_MODELS_DIR: await hubModelsFolder(),
  // No picture depends on how its page looks, so none is rendered.
  LEGIBLE_BROWSER: "/no/browser",
});
const [key, titles] = [[], []];
try {
  for (const [at, q] of readFileSync(queries, "utf8").trim().split("\n").entries()) {
    const { results } = await app.get("/api/search", { q, until });
    const shuffled = results
      .filter(({ thumbnail }) => thumbnail)
      .map((result) => ({ ...result, order: randomInt(2 ** 32) }))
      .sort((a, b) => a.order - b.order);
    const urls = shuffled.map(({ thumbnail }) => thumbnail.url);
    await writeSheet(urls, join(folder, "sheets", `${at + 1}.png`));
    const sorted = shuffled.map(({ title }) => title).sort();
    titles.push(`${at + 1}. ${q}`, ...sorted.map((title, place) => `  ${"ABCDEFGHIJ"[place]} ${title}`));
    key.push(...shuffled.map(({ title, thumbnail }, place) => [q, place + 1, thumbnail.source, title]));
  }
} finally {
  await Promise.all([app.stop(), web.stop()]);
}
writeFileSync(join(folder, "sheets", "titles.txt"), `${titles.join("\n")}\n`);
writeFileSync(join(folder, "key.tsv"), `${key.map((row) => row.join("\t")).join("\n")}\n`);
