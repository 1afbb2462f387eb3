import { button, expect, paste, ranked, saved, test, word } from "./fixtures";

const sizeOf = async (page) => (await (await page.request.get("/api/vocabulary")).json()).vocabularySize;
const shown = async (page) => (await sizeOf(page)).toLocaleString("en", { maximumSignificantDigits: 2 });

test("the level above the results follows a click, and its undoing", async ({ page }) => {
  await page.goto("/search?q=gravity");
  await ranked(page);
  const level = page.getByLabel("I know").locator("option:checked");
  await expect(level).toHaveText("4,000 words (B1)");
  await page.locator("[data-result] .new-word[role=button]").first().click();
  await saved(page);
  expect(await sizeOf(page)).toBeGreaterThan(4000);
  expect(await sizeOf(page)).toBeLessThan(4600);
  await expect(level).toHaveText(`my ${await shown(page)} words (B1)`);
  await button(page, "Undo").click();
  await expect(level).toHaveText("4,000 words (B1)");
});

test("the reader shows the level, which follows clicks and is still right after Back", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await paste(page, "The ocelot hunts by the river. It is nocturnal, and its habitat is dense.");
  const level = page.getByText(/^Your level/);
  await expect(level).toHaveText("Your level: about 4,000 words (B1)");
  await word(page, "ocelot").click();
  await saved(page);
  expect(await shown(page)).not.toBe("4,000");
  await expect(level).toContainText(await shown(page));
  await page.goBack();
  await expect(level).toBeHidden();
  await page.goForward();
  await expect(level).toContainText(await shown(page));
});
