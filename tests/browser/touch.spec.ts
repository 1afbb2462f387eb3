import { glossFaults } from "../support/gloss-layout";
import { article, PROSE } from "../support/site";
import { answersOf, button, expect, glossIn, link, paste, teach, test, word } from "./fixtures";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, reducedMotion: "reduce" });

const sheetOf = (page) => page.getByRole("dialog");

/** What reaches outside the sheet, or is hidden inside its own box. */
const cutOff = (sheet) =>
  sheet.evaluate((dialog) =>
    [...dialog.querySelectorAll("p, span, b, bdi, h2, button")]
      .filter((part) => part.checkVisibility())
      .filter(
        (part) => part.getBoundingClientRect().right > innerWidth || part.scrollWidth > part.clientWidth + 1,
      )
      .map((part) => part.outerHTML),
  );

for (const [language, letters] of [
  ["en", /[a-z]{3}/],
  ["ar", /\p{Script=Arabic}/u],
] as const)
  test(`from a search to a finished review, with glosses in ${language}`, async ({ page }) => {
    await glossIn(page, language);
    await page.goto("/search?q=photosynthesis");
    await page.locator("[data-ranked]").waitFor({ timeout: 60_000 });
    const sheet = sheetOf(page);
    await page.locator("[data-result] .new-word[data-gloss]").first().tap();
    await expect(sheet.locator("bdi").first()).toHaveText(letters);
    await button(page, "Close").tap();

    await link(page, "Read with help").first().tap();
    await page.locator("[data-above]").first().waitFor();
    const { glosses, faults } = await glossFaults(page, 3);
    expect([glosses > 0, faults]).toEqual([true, []]);
    await page.locator("[data-above]").first().tap();
    await expect(sheet.locator("bdi").first()).toHaveText(letters);
    expect(await answersOf(page)).toEqual([]);
    await button(page, "Learn it").tap();
    await expect(page.getByText("Added to your review. Saved.")).toBeVisible();
    expect(await answersOf(page)).toMatchObject([{ known: false }]);

    await link(page, "Review").tap();
    await page.getByText("Show the meaning").tap();
    await expect(page.locator("main bdi").first()).toHaveText(letters);
    await page.getByRole("button", { name: /^Easy/ }).tap();
    await expect(page.getByRole("heading", { name: "All done" })).toBeVisible();
  });

test("a tap asks, and only the button says that a word is known", async ({ page }) => {
  await paste(page, "The ocelot hunts by the river. Ocelots are nocturnal, and two rivers are their home.");
  const sheet = sheetOf(page);
  await word(page, "ocelot").tap();
  await expect(sheet).toContainText("cat");
  // Over another word, which is not asked about.
  const { x, y } = await word(page, "river").boundingBox();
  await page.touchscreen.tap(x + 5, y + 5);
  await expect(sheet).toBeHidden();
  await expect(word(page, "ocelot")).toHaveAttribute("data-new");

  await word(page, "river").tap();
  await expect(sheet.getByText("New word for you. Saved.")).toBeInViewport({ ratio: 1 });
  await expect(sheet).toContainText("/ˈ");
  expect(await cutOff(sheet)).toEqual([]);
  expect(await answersOf(page)).toEqual([{ word: "river", known: false }]);
  await button(page, "I know it").tap();
  await expect(word(page, "rivers")).not.toHaveAttribute("data-new");
  await expect.poll(() => answersOf(page)).toEqual([{ word: "river", known: true }]);

  await word(page, "home").tap();
  await sheet.getByRole("button", { name: "Undo" }).tap();
  await expect.poll(() => answersOf(page)).toEqual([{ word: "river", known: true }]);
});

test("on a card, a tap on an unmarked word counts it as unknown, and Undo restores the earlier answer", async ({
  page,
  web,
}) => {
  web.routes["/only"] = article(
    `<p>Kelp is a large brown plant that grows in cold water near the coast.</p>${PROSE}`,
    "Kelp",
  );
  const search = web.routes["/search"];
  web.routes["/search"] = (response) =>
    response.end(JSON.stringify({ results: [{ url: `${web.url}/only`, title: "Kelp" }] }));
  await teach(page, { water: true });
  await page.goto("/search?q=kelp");
  await expect(page.locator(".card-text")).toContainText("cold water");
  web.routes["/search"] = search;
  await page.locator("[data-ranked]").waitFor({ timeout: 60_000 });
  await page.locator(".card-text").scrollIntoViewIfNeeded();
  const { x, y } = await page.locator(".card-text").evaluate((text) => {
    const nodes = document.createTreeWalker(text, NodeFilter.SHOW_TEXT);
    while (!nodes.nextNode().data.includes("water"));
    const range = new Range();
    range.setStart(nodes.currentNode, nodes.currentNode.data.indexOf("water") + 2);
    range.collapse(true);
    return range.getBoundingClientRect().toJSON();
  });
  await page.context().setOffline(true);
  await page.touchscreen.tap(x + 2, y + 8);
  await expect(page.getByText("Legible cannot be reached").first()).toBeVisible();
  await page.context().setOffline(false);
  await page.getByRole("button", { name: "Try again" }).tap();
  await expect(sheetOf(page).getByRole("heading")).toHaveText("water");
  await expect.poll(() => answersOf(page)).toEqual([{ word: "water", known: false }]);
  await sheetOf(page).getByRole("button", { name: "Undo" }).tap();
  await expect.poll(() => answersOf(page)).toEqual([{ word: "water", known: true }]);
});

test("a marked word in a link opens its sheet, which offers the link, and words in short cells work", async ({
  page,
  web,
}) => {
  web.routes["/cat"] = article(PROSE, "The wild cat");
  web.routes["/table"] = article(
    `<p>Read about the <a href="/cat">ocelot</a> today.</p><table><tr><th>Animal<th>Home<th>Mass
    <tr><td>otter<td>estuary<td>12 kg<tr><td>heron<td>marsh<td>2 kg</table>${PROSE}`,
  );
  await page.goto(`/read?url=${web.url}/table`);
  await page.locator("[data-above]").first().waitFor();
  expect((await glossFaults(page, 1)).faults).toEqual([]);
  await word(page, "estuary").tap();
  await expect(sheetOf(page)).toContainText("river");
  await button(page, "Close").tap();
  await word(page, "ocelot").tap();
  await link(page, "Open the link").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The wild cat");
});

test("a word is glossed where it first appears and after a long gap, and the options and hints are remembered", async ({
  page,
}) => {
  const filler = "We go to the park and sit in the sun with a book.\n\n".repeat(40);
  await paste(page, `An ocelot came.\n\nThe ocelot sat.\n\n${filler}The ocelot left.`);
  const ocelots = word(page, "ocelot");
  await expect(ocelots.first()).toHaveAttribute("data-above");
  await expect(ocelots.nth(1)).toHaveAttribute("data-gloss");
  await expect(ocelots.nth(1)).not.toHaveAttribute("data-above");
  await expect(page.getByText("Tap any word")).toBeVisible();
  await ocelots.last().scrollIntoViewIfNeeded();
  await expect(ocelots.last()).toHaveAttribute("data-above");

  await button(page, "Reading options").tap();
  await page.getByLabel("150%").tap();
  const stored = page.waitForResponse(
    (response) => response.request().postData()?.includes('"tap"') ?? false,
  );
  await page.getByLabel("On tap").tap();
  await stored;
  await page.reload();
  await expect(page.locator(".article")).toHaveCSS("font-size", "27px");
  await expect(page.getByText("Tap any word")).toBeHidden();
  await ocelots.first().tap();
  await expect(sheetOf(page)).toContainText("cat");
  expect((await glossFaults(page, 1)).glosses).toBe(0);
});
