import { test as base, expect, type Page } from "@playwright/test";
import { type School, startSchool } from "../support/school";
import { type Site, startSampleWeb } from "../support/site";

export { expect };

/** One Legible for all the tests, over the samples as a web. Each test's browser is a new guest. */
export const test = base.extend<{ noErrors: undefined }, { web: Site; app: School }>({
  web: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const web = await startSampleWeb();
      await use(web);
      web.close();
    },
    { scope: "worker" },
  ],
  app: [
    async ({ web }, use) => {
      const app = await startSchool({
        LEGIBLE_SEARXNG_URL: web.url,
        LEGIBLE_BROWSER: process.env.LEGIBLE_BROWSER,
      });
      await use(app);
      await app.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ app }, use) => use(app.url),
  noErrors: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on("pageerror", ({ message }) => errors.push(message));
      page.on("console", (line) => /Content Security Policy/.test(line.text()) && errors.push(line.text()));
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const titles = (page: Page) => page.locator("[data-result] h2").allTextContents();
export const ranked = (page: Page) => expect(page.locator("[data-ranked]")).toBeVisible();
export const word = (page: Page, text: string) =>
  page.locator(".article [data-word]").getByText(text, { exact: true });
export const saved = (page: Page) => expect(page.getByText("Saved.")).toBeVisible();
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
export const answersOf = async (page: Page) =>
  (await (await page.request.get("/api/vocabulary")).json()).answers;
export const teach = (page: Page, answers: Record<string, boolean>) =>
  page.request.post("/api/vocabulary/answers", {
    data: { answers: Object.entries(answers).map(([word, known]) => ({ word, known })) },
  });

export async function search(page: Page, query: string) {
  await page.getByRole("searchbox", { name: "Search" }).fill(query);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Results for ${query}`);
}

/** The reader's ending lists words too, so a test must not look before the page has changed. */
export async function openMyWords(page: Page) {
  await link(page, "My words").click();
  await page.waitForURL("**/words");
}

export async function paste(page: Page, text: string) {
  await page.goto("/read");
  await page.getByLabel("Paste a text").fill(text);
  await page.locator("form:has(textarea) button").click();
  await expect(page.locator(".article")).toBeVisible();
}

export async function glossIn(page: Page, language: string) {
  await page.goto("/settings");
  await expect(async () => {
    const stored = page.waitForResponse("**/settings", { timeout: 2000 });
    await Promise.all([stored, page.locator("[name=glossLanguage]").selectOption(language)]);
  }).toPass();
}
