import { article, json, PROSE } from "../support/site";
import { answersOf, button, expect, link, ranked, saved, test, titles } from "./fixtures";

const answerOf = (page) => page.getByRole("region", { name: "Answer" });
const filler = (name) =>
  Array.from(
    { length: 25 },
    (_, at) => `<p>People in ${name} town ${at} have seen ${name} boat ${at} come in.</p>`,
  ).join("");
const MEDIUM = "A tide is a periodic fluctuation of the water in the sea that the Moon causes.";
const EASY = "A tide is the daily ebb of sea water on the beach.";
const HARD =
  "A tide is a periodic oscillation of littoral elevation, induced by lunar gravitation and terrestrial gyration.";

/** Has a query find these pages, each with its text far down. */
function offer(web, query, texts) {
  const results = Object.entries(texts).map(([name, text]) => {
    web.routes[`/${query}-${name}`] = article(
      `${filler(name)}<p>${text}</p>${name === "first" ? PROSE : ""}`,
      `Tides: ${name}`,
    );
    return { url: `${web.url}/${query}-${name}`, title: `Tides: ${name}` };
  });
  const usual = web.routes["/search"];
  web.routes["/search"] = (response, request, url) =>
    url.searchParams.get("q") === query
      ? json({ results: url.searchParams.get("pageno") === "1" ? results : [] })(response, request, url)
      : usual(response, request, url);
}

test("the answer steps through other pages, and opens the reader at its passage", async ({ page, web }) => {
  offer(web, "tide", { hard: HARD, easy: EASY, medium: MEDIUM });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/search?q=what is a tide");
  const answer = answerOf(page);
  await expect(answer).toContainText(EASY);
  await expect(answer.getByRole("term")).toContainText(["ebb"]);
  await expect(link(page, "Read on")).toBeInViewport({ ratio: 1 });
  for (const next of [MEDIUM, HARD, EASY]) {
    await button(page, "Say it another way").click();
    await expect(answer).toContainText(next);
  }
  await link(page, "Read on").click();
  await expect(page.locator(".article p", { hasText: "daily" })).toBeInViewport();
  expect(await page.evaluate(() => [...CSS.highlights.get("passage")].map(String))).toEqual([EASY]);
});

test("Enter on a word keeps the text and the focus, and a better passage is only offered", async ({
  page,
  web,
}) => {
  offer(web, "tide", { hard: HARD, easy: EASY, medium: MEDIUM });
  await page.goto("/search?q=tide");
  await ranked(page);
  await page.locator("[data-result]", { hasText: MEDIUM }).getByRole("button", { name: "periodic" }).focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(button(page, "Show an easier one")).toBeVisible();
  await expect(answerOf(page)).toContainText(EASY);
  await expect(page.locator(":focus")).toHaveText("fluctuation");
  await page.keyboard.press("Enter");
  await expect
    .poll(() => answersOf(page))
    .toEqual([
      { word: "periodic", known: true },
      { word: "fluctuation", known: false },
    ]);
});

test("a hard answer offers easier pages, which are read as text only", async ({ page, web }) => {
  offer(web, "tides", { hard: HARD, easy: EASY.replace("A tide is", "Tides are") });
  await page.goto("/search?q=tides&count=1");
  await expect(answerOf(page)).toContainText(HARD);
  await link(page, "Find easier pages").click();
  await expect(answerOf(page)).toContainText("daily ebb");
  await expect(answerOf(page)).toContainText("Found 1 easier page.");
  expect(web.requests.map(({ query }) => query.get("q"))).toContain("tides for beginners");
});

test("with no answer the page says so, and a repeated page leaves no card behind", async ({ page, web }) => {
  offer(web, "ebb", { first: "We saw the ebb." });
  let release = (_?: unknown) => {};
  const released = new Promise((resolve) => (release = resolve));
  web.routes["/again"] = (response) =>
    released.then(() => response.writeHead(302, { location: "/ebb-first" }).end());
  const usual = web.routes["/search"];
  web.routes["/search"] = json({
    results: ["ebb-first", "again"].map((name) => ({ url: `${web.url}/${name}`, title: name })),
  });
  await page.goto("/search?q=ebb");
  web.routes["/search"] = usual;
  await expect(page.getByText("Reading pages: 1 of 2")).toBeVisible();
  await page.locator("[data-result]").last().hover();
  release();
  await expect(answerOf(page)).toContainText("only weak matches");
  expect(await titles(page)).toEqual(["ebb-first"]);
});

test("Back finds the list as it was left, with the figures that clicks have changed", async ({ page }) => {
  await page.goto("/search?q=volcanoes");
  await ranked(page);
  const card = page.locator("[data-result]").nth(2);
  await card.hover();
  const [order, before] = [await titles(page), await card.getByText(/You know about/).textContent()];
  await card.getByRole("link", { name: "Read with help" }).click();
  const bar = page.getByRole("complementary");
  await expect(bar).toContainText(before.trim());
  await page.locator(".article [data-word]").getByText("the", { exact: true }).first().click();
  await saved(page);
  await page.goBack();
  await expect(card.getByText(/You know about/)).not.toHaveText(before);
  expect(await titles(page)).toEqual(order);
});

test("the reasons follow the sort and a site's rule", async ({ page }) => {
  await page.goto("/search?q=gravity&sort=readability");
  await ranked(page);
  const shown = (await page.getByText(/You know about/).allTextContents()).map((text) =>
    Number(text.match(/\d+/)),
  );
  expect(shown).toEqual(shown.toSorted((a, b) => b - a));
  await page.getByText("Why is it here?").first().click();
  await expect(page.getByText("in order of how many of the words you know")).toBeVisible();
  await button(page, "Raise").click();
  await expect(page.getByText("Pages from this site now come higher.")).toBeVisible();
});

test("arrow keys in the level picker send nothing until Enter, and a level in the address is a preview", async ({
  page,
}) => {
  await page.goto("/search?q=gravity&vocabulary=2000");
  await expect(page.getByText("This is a preview")).toBeVisible();
  await expect(link(page, "Read with help").first()).toHaveAttribute("href", /vocabulary=2000/);
  await link(page, "Back to my own level").click();
  await expect(page).toHaveURL(/q=gravity$/);
  const picker = page.getByLabel("I know");
  await picker.focus();
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  await expect(button(page, "Apply")).toBeVisible();
  expect((await (await page.request.get("/api/vocabulary")).json()).vocabularySize).toBeCloseTo(4000, -2);
  await page.keyboard.press("Enter");
  await expect(button(page, "Apply")).toBeHidden();
  await expect(picker).toHaveValue("8000");
  await expect(picker).toBeFocused();
});

test("the reader keeps a previewed level, shows the card's figure, and saves no click", async ({ page }) => {
  await page.goto("/search?q=gravity&vocabulary=2000&until=ranked");
  const href = await link(page, "Read with help").first().getAttribute("href");
  const url = new URL(href, page.url()).searchParams.get("url");
  const { readability } = await (
    await page.request.get("/api/page", { params: { url, vocabulary: 2000, until: "text" } })
  ).json();
  await page.goto(href);
  await expect(page.getByText("This is a preview")).toBeVisible();
  const shown = Number((await page.getByRole("complementary").innerText()).match(/\d+/)[0]);
  expect(Math.abs(shown - 100 * readability.coverage)).toBeLessThanOrEqual(1);
  const marked = page.locator("[data-new][role=button]").first();
  await marked.click();
  await expect(marked).toHaveAttribute("data-new");
  await link(page, "Back to my own level").click();
  await expect(page.getByText("This is a preview")).toBeHidden();
  expect((await (await page.request.get("/api/vocabulary")).json()).answers).toEqual([]);
});
