import AxeBuilder from "@axe-core/playwright";
import { button, expect, ranked, saved, teach, test } from "./fixtures";

const LOOKS = {
  "a phone in the dark": { viewport: { width: 360, height: 740 }, colorScheme: "dark" },
  "a desktop in the light": { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
} as const;

for (const [name, options] of Object.entries(LOOKS)) {
  test.describe(name, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    test("axe finds nothing on any screen, and nothing is wider than the screen", async ({ page, web }) => {
      async function check(screen: string) {
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            screen,
          )
          .toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), screen)
          .toBeLessThanOrEqual(0);
      }
      const visit = async (path: string) => {
        await page.goto(path);
        await check(path);
      };

      for (const path of [
        "/",
        "/placement",
        "/read",
        "/review",
        "/settings",
        "/account",
        "/account?new=1",
        "/credits",
        "/nowhere",
        "/search?q=zzzz",
      ])
        await visit(path);
      await page.goto("/search?q=photosynthesis");
      await ranked(page);
      await page.getByText("Why is it here?").first().click();
      await page.getByText("Heat map").waitFor();
      await page.locator(".new-word[role=button]").first().click();
      await saved(page);
      await check("results");
      await visit("/search/why?q=photosynthesis&result=1");
      await visit("/search/plan?q=photosynthesis");

      await page.goto(`/read?url=${web.url}/photosynthesis-two-stages.html`);
      await page.getByText("Before you read").click();
      await button(page, /to my review$/).click();
      await page.locator("[data-new]:not(a *)").first().click();
      await saved(page);
      await check("reader");
      await button(page, "More").click();
      await page.getByRole("dialog").waitFor();
      await check("entry");
      await page.keyboard.press("Escape");
      await button(page, "Reading options").click();
      await check("options");

      await teach(page, { thwart: false });
      await visit("/words");
      await visit("/account/finish");
      await page.goto("/review");
      await page.getByText("Show the meaning").click();
      await check("review");
      await page.goto("/words/import");
      await page
        .getByLabel("Choose a file")
        .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("river\n123\nlake") });
      await button(page, "Import 2 words").waitFor();
      await check("import");
      await page.goto("/check");
      await page.getByLabel("The address of a page").fill(`${web.url}/photosynthesis-lecture-notes.html`);
      await button(page, "Check address").click();
      await page.getByText("Heat map").waitFor();
      await check("check");
    });
  });
}
