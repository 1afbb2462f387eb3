// The end of a text, the place in it, the home page, and sharing, on a phone.
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { answersOf, button, expect, link, paste, test, word } from "./fixtures";
import { exported } from "./pupils";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, timezoneId: "Pacific/Kiritimati" });

const LINES = Array.from({ length: 120 }, (_, n) => `Line ${n} is about a river that runs to the sea.`);
const placeSaved = (page: Page) =>
  page.waitForResponse((reply) => /"place":0\.\d/.test(reply.request().postData() ?? ""));

async function expectAccessible(page: Page, selector: string) {
  const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** The number of the first line on the screen. */
const firstLine = (page: Page) =>
  page.locator(".article [data-word]").evaluateAll((words) => {
    const starts = words.filter(({ textContent }) => textContent === "Line");
    return starts.findIndex((start) => start.getBoundingClientRect().top > 0);
  });

test("a text ends with its words, a practice and a next page, and moves nothing", async ({ page, web }) => {
  await page.goto(`/read?url=${web.url}/volcanoes-for-beginners.html`);
  await word(page, "mountain").first().tap();
  await expect.poll(() => answersOf(page)).toEqual([{ word: "mountain", known: false }]);
  await page.keyboard.press("Escape");

  const ending = page.locator("[data-ending]");
  await ending.evaluate((section) => {
    section.scrollIntoView();
    new PerformanceObserver((shifts) => {
      const moved = shifts.getEntries().flatMap(({ sources }: never) => sources as { node: Node }[]);
      if (moved.some(({ node }) => section.contains(node))) section.setAttribute("data-moved", "");
    }).observe({ type: "layout-shift" });
  });
  await expect(ending.getByRole("link", { name: /Your words again: mountain/ })).toHaveAttribute(
    "href",
    /volcanoes-(?!for)/,
  );
  await expect(ending).not.toHaveAttribute("data-moved");
  await expectAccessible(page, "[data-ending]");

  await button(page, "Practise for one minute").tap();
  const practice = page.getByRole("dialog", { name: "Practice" });
  await expect(practice.locator("p[lang=en]")).not.toContainText("mountain");
  await practice.locator("[lang=en] button").filter({ hasNotText: "mountain" }).first().tap();
  await expect(practice).toContainText("The word is “mountain”.");
  await expectAccessible(page, "dialog[open]");
  await button(page, "Next").tap();
  await practice.getByRole("button", { name: "mountain" }).tap();
  await button(page, "Next").tap();
  await expect(practice).toContainText("0 of 1 right the first time");
  await button(page, "Done").tap();

  await button(page, "Learn this word").tap();
  await expect(link(page, "Added. Review now")).toBeVisible();
  await link(page, "Legible").tap();
  await link(page, /^1 word to review today/).tap();
  await page.getByText("Show the meaning").tap();
  await expect(button(page, /^Easy/)).toBeInViewport({ ratio: 1 });
  await button(page, /^Easy/).tap();
  await expect(page.getByRole("heading", { name: "All done for now" })).toBeVisible();
  await expectAccessible(page, "main");
  await link(page, "Legible").tap();
  await expect(link(page, "1 word learnt this week mountain")).toBeVisible();
  await expect(page.getByText("Continue reading")).toBeHidden();
  const zone = (await page.context().cookies()).find(({ name }) => name === "legible.zone");
  expect(decodeURIComponent(zone.value)).toBe("Pacific/Kiritimati");
});

test("a marked word that was only read about is at the end too, until it is called known", async ({
  page,
}) => {
  await paste(page, "The ocelot sleeps by the river.");
  const listed = page.locator("[data-ending]").getByRole("checkbox", { name: /^ocelot/ });
  await word(page, "ocelot").tap();
  await button(page, "Close").tap();
  await expect(listed).toBeChecked();
  expect(await answersOf(page)).toEqual([]);
  await word(page, "ocelot").tap();
  await button(page, "I know it").tap();
  await expect(listed).toBeHidden();
});

test("a text with single line breaks goes on at its line, on any screen", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("region", { name: "Your reading and words" })).toBeHidden();
  const asked: string[] = [];
  page.on("request", (request) => request.postData()?.includes("openedAt") && asked.push(request.url()));
  await paste(page, LINES.join("\n"));
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  const saved = placeSaved(page);
  await word(page, "Line")
    .nth(70)
    .evaluate((start) => start.scrollIntoView());
  await saved;
  const left = await firstLine(page);
  expect([left > 60, asked]).toEqual([true, []]);
  await page.goto("/");
  await expectAccessible(page, "main");
  await page.setViewportSize({ width: 1200, height: 500 });
  await link(page, /^Continue reading Line 0/).tap();
  await expect.poll(async () => Math.abs((await firstLine(page)) - left)).toBeLessThanOrEqual(1);
});

test("a shared address opens, and a shared text is kept only once it is opened", async ({ page, web }) => {
  await page.goto("/");
  // As the browser gets it, under the page's policy.
  const { data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  const { share_target, icons } = JSON.parse(data);
  for (const { src } of icons)
    expect((await page.request.get(src)).headers()["content-type"]).toBe("image/png");
  const share = (text: string) =>
    page.goto(`${share_target.action}?${new URLSearchParams({ [share_target.params.text]: text })}`);
  await share(`Look! ${web.url}/gravity-for-beginners.html`);
  await expect(page).toHaveURL(/\/read\?url=.*gravity-for-beginners/);

  await share("The <b>ocelot</b> sleeps.");
  await expect(page).toHaveURL("/share");
  expect(JSON.stringify(await exported(page))).not.toContain("ocelot");
  await button(page, "Open").tap();
  await expect(page.locator(".article")).toHaveText("The <b>ocelot</b> sleeps.");
});
