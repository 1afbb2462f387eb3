// Pictures from end to end: the real models in their child process, and a generator's stand-in.
import { text } from "node:stream/consumers";
import { expect as expectPage } from "@playwright/test";
import sharp from "sharp";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { runCommand, scratchFolder, startApp } from "../support/app";
import { launchTestBrowser } from "../support/browser";
import { startSampleWeb, startSite } from "../support/site";

const LEGIBLE_MODELS_DIR = await hubModelsFolder();
const web = await startSampleWeb();
afterAll(web.close);

const drawn = (await sharp("docs/results.webp").png().toBuffer()).toString("base64");

async function withGenerator(env = {}, status = 200) {
  const prompts: string[] = [];
  const generator = await startSite({
    async "/v1/images/generations"(response, request) {
      prompts.push(JSON.parse(await text(request)).prompt);
      response
        .writeHead(status, { "content-type": "application/json" })
        .end(JSON.stringify({ data: [{ b64_json: drawn }] }));
    },
  });
  const app = await startApp({
    LEGIBLE_SEARXNG_URL: web.url,
    LEGIBLE_MODELS_DIR,
    LEGIBLE_IMAGE_URL: generator.url,
    ...env,
  });
  onTestFinished(async () => {
    generator.close();
    await app.stop();
  });
  const thumbnails = async (q: string) =>
    (await app.get("/api/search", { q, until: "thumbnails" })).results.map(({ thumbnail }) => thumbnail);
  return { app, prompts, thumbnails };
}

test("`models fetch` downloads the models from the hub, and offline says why it cannot", {
  timeout: 600_000,
}, async () => {
  const env = { LEGIBLE_MODELS_DIR: scratchFolder() };
  expect(await runCommand(["models", "fetch"], env)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("LEGIBLE_OFFLINE"),
  });
  expect(await runCommand(["models", "fetch"], { ...env, LEGIBLE_OFFLINE: "" })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("100%"),
  });
});

test("each page is generated once, from its chosen prompt, up to the daily cap", {
  timeout: 180_000,
}, async () => {
  const { prompts, thumbnails } = await withGenerator({ LEGIBLE_IMAGE_DAILY_CAP: "3" });
  await thumbnails("gravity");
  const found = await thumbnails("gravity");
  expect([prompts.length, found.filter(({ source }) => source === "generated").length]).toEqual([3, 3]);
  expect(found.find(({ source }) => source !== "generated")).toMatchObject({
    url: expect.any(String),
    problem: { code: "daily-cap" },
  });
  for (const { prompt, candidates } of found) {
    expect(candidates[0].text).toBe(prompt);
    expect(candidates.map(({ origin }) => origin)).toEqual(expect.arrayContaining(["title", "summary"]));
  }
});

test("a generator with no credit is left alone, and the operator is told", { timeout: 180_000 }, async () => {
  const { app, prompts, thumbnails } = await withGenerator({}, 402);
  expect((await thumbnails("inflation")).map(({ problem }) => problem.code)).toEqual(
    Array(4).fill("no-credit"),
  );
  expect([prompts.length <= 2, app.output.stderr]).toEqual([true, expect.stringContaining("Add credit")]);
});

test("only cards that were on screen are generated, and are marked as that", {
  timeout: 180_000,
}, async () => {
  const { app, prompts } = await withGenerator();
  await app.get("/api/search", { q: "everything" });
  const browser = await launchTestBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1200, height: 600 } });
  await page.goto(`${app.url}/search?q=everything`);
  const card = page.locator("[data-result]").first();
  await expectPage(card.getByText("Made by AI")).toBeVisible({ timeout: 60_000 });
  await card.getByText("Why is it here?").click();
  await expectPage(card.locator("section li").first()).toContainText(
    await card.locator("img").getAttribute("alt"),
  );
  expect(prompts.length).toBeLessThanOrEqual(3);
});
