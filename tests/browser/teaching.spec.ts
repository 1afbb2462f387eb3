import { button, expect, link, paste, teach, test, word } from "./fixtures";

const FILLER = "We go to the park and sit in the sun with a book.\n\n".repeat(150);

test("a teacher shares a text by link, and withdraws it", async ({ page, browser, baseURL }) => {
  await paste(page, "The ocelot hunts by the river.");
  await expect(page.getByText(/^Level A[12] · 1 min$/)).toBeVisible();
  await page.getByText("Share", { exact: true }).click();
  await button(page, "Make a link").click();
  const address = await page.getByLabel("The link").inputValue();
  await word(page, "ocelot").click();
  await expect(word(page, "ocelot")).not.toHaveAttribute("data-new");

  const pupil = await browser.newPage({ baseURL });
  await teach(pupil, { river: false });
  await pupil.goto(address);
  await expect(word(pupil, "river")).toHaveAttribute("data-gloss", /water/);
  await expect(pupil.getByText(/^Share/)).toBeHidden();

  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Withdraw the link").click();
  await button(page, "Make a link").waitFor();
  await pupil.reload();
  await expect(pupil.getByText("may have been withdrawn")).toBeVisible();
  expect(await pupil.content()).not.toContain("ocelot");
  await pupil.close();
});

test("printing gives every gloss and no menu, from the reader and from the handout", async ({ page }) => {
  await paste(page, `${FILLER}The physician saw an ocelot.`);
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(page.locator(".handout")).toHaveCount(1, { timeout: 500 });
  }).toPass();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("ruby").filter({ hasText: "ocelot" }).locator("rt")).toHaveText(/cat/);
  await expect(page.locator("nav:visible, aside:visible, button:visible")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await page.emulateMedia({ media: "screen" });
  await expect(page.locator(".handout")).toHaveCount(0);

  await link(page, "Print").click();
  await page.getByRole("combobox", { name: /^For/ }).selectOption("1000");
  await page.getByLabel("Show meanings").selectOption("list");
  await expect(page.locator("dl")).toContainText("physiciandoctor");
  await expect(page.locator(".handout")).toContainText("Meanings for 1,000 words");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("nav:visible, form:visible, a:visible")).toHaveCount(0);
});
