import type { Page } from "@playwright/test";
import { BAD_STYLES, folderOf, HARD_TEXT, LESSON_FILES, lesson, zipOf } from "../support/lesson";
import { button, expect, test } from "./fixtures";

const steps = (page: Page) => page.locator("li[data-reason]");
const since = (page: Page) => page.locator("[data-since]");
const upload = (page: Page, name: string, body: string | Buffer) =>
  page.getByLabel("An HTML file").setInputFiles({ name, mimeType: "", buffer: Buffer.from(body) });

async function open(page: Page) {
  await page.goto("/check");
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
}

test("an address and a screenshot each get a report", async ({ page, web }) => {
  await open(page);
  await page.getByLabel("The address of a page").fill(`${web.url}/photosynthesis-lecture-notes.html`);
  await page.keyboard.press("Enter");
  await expect(steps(page)).toHaveCount(3);
  await expect(page.getByText("The hardest words at each level")).toBeVisible();
  await upload(page, "shot.png", await page.screenshot());
  await expect(page.getByText("from the picture alone")).toBeVisible();
  await expect(page.getByRole("img", { name: "Your picture" })).toBeVisible();
  await expect(page.getByLabel("Parts of the page")).toBeChecked();
  await upload(page, "empty.png", "");
  await expect(page.getByText("not a whole PNG or JPEG")).toBeVisible();
});

test("a lone file asks for its folder, and the next check says what was mended", async ({ page }) => {
  await open(page);
  await upload(page, "index.html", lesson());
  await expect(page.getByText("did not come with it: css/site.css")).toBeVisible();
  const chooser = page.waitForEvent("filechooser");
  await page.locator("[data-checked]").getByRole("button", { name: "Choose a folder" }).click();
  await (await chooser).setFiles(folderOf(LESSON_FILES));
  await expect(page.locator("[data-checked] select")).toHaveValue("index.html");
  await expect(steps(page)).toHaveCount(3);

  const css = await page.locator("[data-report] pre").textContent();
  await upload(page, "site.zip", zipOf({ ...LESSON_FILES, "css/site.css": BAD_STYLES + css }));
  await expect(since(page)).toContainText("Mended: Small text");

  await upload(page, "site.zip", zipOf(LESSON_FILES).subarray(0, 500));
  await expect(page.getByText("damaged or cut short")).toBeVisible();
  await expect(since(page)).toBeVisible();
});

test("a pasted text is revised on a phone, by keyboard, and outlasts a reload", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page);
  const box = page.getByLabel("Or paste a text");
  await page.getByLabel("Your readers know").selectOption("2000");
  await box.fill(`${HARD_TEXT} <b>Go.</b>`);
  await button(page, "Check text").click();
  await expect(page.getByText("1 sentence over 16 words")).toBeVisible();
  await expect(page.locator("[data-marked]")).toContainText("<b>Go.</b>");

  await button(page, "utilize").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await button(page, "Use “hard”").press("Enter");
  await expect(box).toHaveValue(/It was a hard job/);
  await expect(since(page)).toContainText("Hard words that are gone: arduous");
  await expect(page.locator("[data-mark]:focus")).toHaveCount(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);

  await button(page, "Undo").click();
  await expect(button(page, "arduous")).toBeVisible();
  await page.reload();
  await expect(box).toHaveValue(/an arduous job/);
  await expect(page.getByLabel("Your readers know")).toHaveValue("2000");
});

test("a check that finds no network keeps the text, and can be tried again", async ({ page, context }) => {
  await open(page);
  await context.setOffline(true);
  await page.getByLabel("Or paste a text").fill(HARD_TEXT);
  await button(page, "Check text").click();
  await expect(page.getByText("Legible cannot be reached")).toBeVisible();
  await context.setOffline(false);
  await button(page, "Try again").click();
  await expect(page.locator("[data-marked]")).toContainText("Farmers utilize the river.");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a text is still checked", async ({ page }) => {
    await page.goto("/check");
    await page.getByLabel("Or paste a text").fill(HARD_TEXT);
    await button(page, "Check text").click();
    await expect(page.locator("[data-marked]")).toContainText("arduous");
  });
});
