import { article, json, PROSE } from "../support/site";
import { answersOf, button, expect, link, ranked, saved, search, test, titles } from "./fixtures";

test("a search gives cards with pictures, coverage and reasons, and says why", async ({ page }) => {
  await page.goto("/");
  await link(page, "photosynthesis").click();
  await ranked(page);
  const card = page.locator("[data-result]").first();
  await expect(page.locator("[data-result]")).toHaveCount(7);
  await expect(card).toContainText(/You know about \d+% of the words/);
  await expect(card.locator("img")).toHaveJSProperty("naturalWidth", 400);
  await expect(page.getByRole("region", { name: "Answer" })).toContainText(/photosynthesis/i);
  await expect(page.getByText(/ · Shop$/)).toBeVisible();

  await card.getByText("Why is it here?").click();
  await expect(card.getByRole("term")).toHaveText(["On the topic", "Explains", "Easy words", "Easy look"]);
  const region = card.locator('[data-region="1"]').first();
  await expect(region).toHaveCSS("opacity", "0");
  await card.locator('button[data-reason="1"]').hover();
  await expect(region).toHaveCSS("opacity", "1");
  await expect(card).toContainText("Why this picture?");
});

test("cards stream in, and do not move once the learner points at them", async ({ page, web }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const hard =
    "<p>Thylakoid photophosphorylation entails chemiosmotic translocation of protons, whereupon photosynthesis culminates in carboxylation.</p>";
  const texts = { hard: hard.repeat(6), easy: PROSE.repeat(2) };
  for (const [name, text] of Object.entries(texts)) {
    web.routes[`/${name}`] = (response) =>
      released.then(() => response.writeHead(200, { "content-type": "text/html" }).end(article(text)));
  }
  const usual = web.routes["/search"];
  web.routes["/search"] = json({
    results: Object.keys(texts).map((name) => ({
      url: `${web.url}/${name}`,
      title: `Photosynthesis: ${name}`,
      content: "Plants.",
    })),
  });
  await page.goto("/search?q=Photosynthesis");
  web.routes["/search"] = usual;
  await expect(page.getByText("Reading pages: 0 of 2")).toBeVisible();
  const boxes = () =>
    Promise.all([1, 2].map((rank) => page.locator(`[data-result="${rank}"]`).boundingBox()));
  await expect.poll(() => web.count("/easy")).toBe(1);
  await page.waitForFunction(() =>
    Object.keys(document.querySelector("[data-result]")).some((key) => key.startsWith("__react")),
  );
  await page.locator('[data-result="1"]').hover();
  await page.locator('[data-result="2"]').hover();
  const before = await boxes();
  release();
  await ranked(page);
  expect(await boxes()).toEqual(before);
  await button(page, "Show the better order").click();
  expect(await titles(page)).toEqual(["Photosynthesis: easy", "Photosynthesis: hard"]);
});

test("a query with symbols stays the same through sort, page and edit, and text stays text", async ({
  page,
  web,
}) => {
  const query = "everything C++ & C# <b>loops</b>";
  await page.goto("/");
  await search(page, query);
  await link(page, "Original").click();
  await expect(link(page, "Original")).toHaveAttribute("aria-current");
  await link(page, "Next").click();
  await expect(page.getByText("Page 2")).toBeVisible();
  await expect(page.getByRole("searchbox")).toHaveValue(query);
  await search(page, `${query} 2`);
  await expect(page).toHaveURL(/sort=provider/);
  const sent = web.requests.map(({ query }) => query.get("q")).filter((q) => q?.includes("C#"));
  expect([...new Set(sent)]).toEqual([
    "everything C++ & C# b>loops</b>",
    "everything C++ & C# b>loops</b> 2",
  ]);
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue(query);
});

test("an empty search, a failed provider and a long query each say what to do", async ({ page, web }) => {
  await page.goto("/search?q=zzzz");
  await expect(page.getByText("Check the spelling")).toBeVisible();
  const usual = web.routes["/search"];
  web.routes["/search"] = json({}, 500);
  await search(page, "broken");
  web.routes["/search"] = usual;
  await expect(page.getByText("SearXNG has an error.")).toBeVisible();
  await page.getByRole("searchbox").fill("long ".repeat(70));
  await page.keyboard.press("Enter");
  await expect(page.getByText("at most 300 characters")).toBeVisible();
  await expect(page.getByRole("searchbox")).toHaveValue("long ".repeat(70));
});

test("a click on a word on a card ranks again with no fetch, and can be undone", async ({ page, web }) => {
  await page.goto("/search?q=gravity");
  await ranked(page);
  const coverages = () => page.getByText(/You know about/).allTextContents();
  const [before, fetched] = [await coverages(), web.requests.length];
  await page.locator("[data-result] .new-word[role=button]").last().click();
  await saved(page);
  await expect.poll(coverages).not.toEqual(before);
  await button(page, "Undo").click();
  await expect.poll(() => answersOf(page)).toEqual([]);
  expect(web.requests.length).toBe(fetched);
});

test("the level, the sliders and a site's rule change the results", async ({ page }) => {
  await page.goto("/search?q=photosynthesis");
  await ranked(page);
  const usual = await titles(page);
  await page.getByLabel("I know").selectOption("20000");
  await expect.poll(() => titles(page)).not.toEqual(usual);
  const strong = await titles(page);
  await page.getByTitle("What counts most").click();
  await page.getByRole("slider", { name: "Easy look" }).fill("0");
  await expect.poll(() => titles(page)).not.toEqual(strong);

  await page.getByText("Why is it here?").last().click();
  await button(page, "Block").click();
  await expect(page.getByText("You blocked 127.0.0.1").last()).toBeInViewport();
  await expect(page.locator("[data-result]")).toHaveCount(0);
  await button(page, "Undo").last().click();
  await expect(page.locator("[data-result]")).toHaveCount(7);
});

test("the provider's corrections and suggestions are offered", async ({ page, web }) => {
  const usual = web.routes["/search"];
  web.routes["/search"] = json({ results: [], corrections: ["gravity"], suggestions: ["gravity waves"] });
  await page.goto("/search?q=gravty&exact=1");
  web.routes["/search"] = usual;
  await expect(link(page, "gravity waves")).toBeVisible();
  await page.getByRole("navigation", { name: "Did you mean" }).getByRole("link").click();
  await expect(page.locator("[data-result]")).toHaveCount(4);
});

test("j, k, Enter and / work, but not while an input method is composing", async ({ page, web }) => {
  await page.goto("/search?q=volcanoes&sort=provider");
  await ranked(page);
  const title = (n) => page.locator("[data-result] h2 a").nth(n);
  await expect(async () => {
    await page.keyboard.press("/");
    await expect(page.getByRole("searchbox")).toBeFocused({ timeout: 200 });
  }).toPass();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Input.imeSetComposition", { text: "こうごうせい", selectionStart: 6, selectionEnd: 6 });
  await page.keyboard.press("Enter");
  await page.getByRole("searchbox").blur();
  await page.locator("body").dispatchEvent("keydown", { key: "j", isComposing: true });
  await expect(title(0)).not.toBeFocused();

  for (const key of "jjjk") await page.keyboard.press(key);
  await expect(title(1)).toBeFocused();
  expect(web.requests.filter(({ query }) => query.get("q")?.includes("こ"))).toEqual([]);
  const address = await title(1).getAttribute("href");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(address);
});

test("a study plan gives shared words and an order that gets no harder", async ({ page }) => {
  await page.goto("/search?q=photosynthesis");
  await link(page, "Study plan").click();
  await expect(page.getByText(/on \d of \d pages/).first()).toBeVisible();
  const steps = await page.getByText(/of its words now/).allTextContents();
  expect(steps.length).toBeGreaterThan(3);
  for (const [now, then] of steps.map((step) => step.match(/\d+/g).map(Number)))
    expect(then).toBeGreaterThanOrEqual(now);
  await button(page, /^Add \d+ words to my review$/).click();
  await expect(page.getByText(/words added/)).toBeVisible();
  await page.goto("/words?status=learning");
  expect(await page.locator("input[name=lemma]").count()).toBeGreaterThan(5);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("search, the level and the reasons still work", async ({ page }) => {
    await page.goto("/");
    await search(page, "inflation please");
    await expect(page.getByText(/You know about/)).toHaveCount(4);
    await page.getByLabel("I know").selectOption("2000");
    await button(page, "Apply").first().click();
    await expect(page.getByLabel("I know")).toHaveValue("2000");
    await page.getByText("Why is it here?").first().click();
    await expect(page.getByText("Heat map")).toBeVisible();
  });
});

test.describe("in Japanese", () => {
  test.use({ locale: "ja-JP" });

  test("the site follows the browser, and a Japanese query is searched for in English", async ({ page }) => {
    await page.goto("/search?q=光合成");
    await expect(page.getByText("英語では photosynthesis")).toBeVisible();
    await expect(page.getByText(/知っている単語：約\d+%/)).toHaveCount(7);
    await link(page, "語注つきで読む").first().click();
    await expect(page.locator("[data-gloss]").getByText("photosynthesis").first()).toHaveAttribute(
      "data-gloss",
      "光合成",
    );

    for (const path of [
      "/",
      "/read",
      "/words",
      "/words/import",
      "/review",
      "/settings",
      "/account",
      "/check",
      "/placement",
      "/search?q=gravity",
    ]) {
      await page.goto(path);
      const own = await page.evaluate(() => {
        const body = document.body.cloneNode(true) as Element;
        for (const quoted of body.querySelectorAll('[lang="en"], script, noscript')) quoted.remove();
        return body.textContent;
      });
      expect(own, path).not.toMatch(/[a-z]{2,} [a-z]{2,}/i);
    }
    await page.goto("/settings");
    await page.getByLabel("表示言語").first().selectOption("en");
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  });
});

test("a slider moved in one tab leaves what another tab did to the other", async ({ page, context }) => {
  await page.goto("/search?q=gravity");
  const other = await context.newPage();
  await other.goto("/search?q=gravity");
  for (const [tab, name] of [
    [other, "Easy words"],
    [page, "Easy look"],
  ]) {
    await tab.getByText("What counts most").click();
    const sent = tab.waitForResponse((reply) =>
      /name="(_?\d+_)?(words|looks)"/.test(reply.request().postData() ?? ""),
    );
    await tab.getByRole("slider", { name }).fill("2");
    await sent;
  }
  await page.reload();
  await page.getByText("What counts most").click();
  for (const slider of await page.getByRole("slider").all()) await expect(slider).toHaveValue("2");
});

test("a picture stays until a better one comes, and never changes under the pointer", async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(/search\/stream.*shown=\d/, async (route) => {
    const events = await (await route.fetch()).text();
    const view = JSON.parse(events.match(/(?<=^data: ).*/gm).at(-1));
    for (const [place, { picture }] of view.cards.entries())
      Object.assign(picture, {
        path: `${picture.path}?later`,
        kind: place < 2 ? "Made by AI" : picture.kind,
        isWeighed: place === 3,
      });
    await released;
    await route.fulfill({ contentType: "text/event-stream", body: `data: ${JSON.stringify(view)}\n\n` });
  });
  await page.goto("/search?q=photosynthesis");
  await ranked(page);
  const [pointedAt, otherKind, sameKind, weighed] = [0, 1, 2, 3].map((place) =>
    page.locator("[data-result] img").nth(place),
  );
  await page.waitForFunction(() =>
    Object.keys(document.querySelector("[data-result]")).some((key) => key.startsWith("__react")),
  );
  await pointedAt.hover();
  release();
  for (const changed of [otherKind, weighed]) await expect(changed).toHaveAttribute("src", /later/);
  for (const kept of [pointedAt, sameKind]) await expect(kept).not.toHaveAttribute("src", /later/);
  await otherKind.hover();
  await expect(pointedAt).toHaveAttribute("src", /later/);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
