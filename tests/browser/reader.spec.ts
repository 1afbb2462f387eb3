import { strToU8, zipSync } from "fflate";
import { article, PROSE } from "../support/site";
import { answersOf, button, expect, link, paste, saved, teach, test, word } from "./fixtures";

const TEXT = "The ocelot hunts by the river. Ocelots are nocturnal, and two rivers are their home.";
const coverage = async (page) =>
  Number((await page.getByText(/You know about/).textContent()).match(/\d+/)[0]);

test("a click flips every form of a word, moves the meter and nothing else, and can be undone", async ({
  page,
}) => {
  await paste(page, TEXT);
  await expect(word(page, "Ocelots")).toHaveAttribute("data-gloss", /cat/);
  const [before, box] = [await coverage(page), await word(page, "home").boundingBox()];
  await word(page, "ocelot").click();
  await expect(word(page, "Ocelots")).not.toHaveAttribute("data-new");
  expect(await coverage(page)).toBeGreaterThan(before);
  await saved(page);

  await word(page, "river").dblclick();
  await expect(word(page, "rivers")).toHaveAttribute("data-gloss", /\w/);
  expect(await word(page, "home").boundingBox()).toEqual(box);
  await expect
    .poll(() => answersOf(page))
    .toEqual([
      { word: "ocelot", known: true },
      { word: "river", known: false },
    ]);
  await button(page, "More").click();
  await expect(page.getByRole("dialog")).toContainText("/ˈ");
  await page.keyboard.press("Escape");

  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect.poll(() => answersOf(page)).toEqual([]);
  await expect(word(page, "Ocelots")).toHaveAttribute("data-new");
});

test("the other predictions follow the clicks", async ({ page, web }) => {
  await page.goto(`/read?url=${web.url}/photosynthesis-two-stages.html`);
  const marked = () =>
    page.locator("[data-new]").evaluateAll((words) => new Set(words.map((one) => one.dataset.word)).size);
  const before = await marked();
  for (let click = 0; click < 6; click++) {
    await page.locator("[data-new]:not(a *)").first().click();
    await saved(page);
  }
  await expect.poll(marked).toBeLessThan(before - 6);
});

test("it works by keyboard, and text can be selected without answering", async ({ page }) => {
  await paste(page, TEXT);
  await word(page, "nocturnal").hover();
  const { x, y, width } = await word(page, "nocturnal").boundingBox();
  await page.mouse.move(x + 1, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + 10, { steps: 5 });
  await page.mouse.up();
  expect(await page.evaluate(() => String(getSelection()))).toBe("nocturnal");

  await page.locator(".article").focus();
  await page.keyboard.press("n");
  await expect(page.getByRole("button", { name: /^ocelot/, pressed: true })).toBeFocused();
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect.poll(() => answersOf(page)).toEqual([{ word: "the", known: false }]);
  await page.keyboard.press("m");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await expect(word(page, "The")).toBeFocused();
  await page.keyboard.press("u");
  await expect.poll(() => answersOf(page)).toEqual([]);
});

test("an answer that cannot be saved is shown as that, and sent again", async ({ page }) => {
  await paste(page, TEXT);
  await page.context().setOffline(true);
  await word(page, "ocelot").click();
  await expect(page.getByText("1 answer not saved yet")).toBeVisible();
  await expect(page.getByText("Saved.")).toBeHidden();
  await page.context().setOffline(false);
  await saved(page);
  expect(await answersOf(page)).toEqual([{ word: "ocelot", known: true }]);
});

test("a page keeps its structure and loses its powers, and its links stay in the reader", async ({
  page,
  web,
}) => {
  web.routes["/leaf.svg"] = (response) =>
    response
      .writeHead(200, { "content-type": "image/svg+xml" })
      .end('<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"/>');
  web.routes["/next"] = article(PROSE, "The next page");
  web.routes["/rich"] =
    article(`${PROSE}<h2>Details</h2><figure><img src="/leaf.svg" alt="A leaf" onload="window.hit=1"><figcaption>A leaf</figcaption></figure>
    <table><tr><th>Gas<th>Formula<tr><td>Oxygen<td>O2</table><pre><code>grow(&lt;b&gt;)</code></pre><p>So <math><mi>x</mi></math> grows.
    <p style="position:fixed" onclick="window.hit=1">Read <a href="/next">the next page</a> or <a href="javascript:window.hit=1">this one</a> today.
    <form action="/steal"><input name="password"></form><script>window.hit=1</script><style>body{display:none}</style>${PROSE}`);
  const outside: string[] = [];
  page.on("request", (request) => request.url().startsWith(web.url) && outside.push(request.url()));
  await page.goto("/read");
  await page.getByLabel("The address of a page").fill(`${web.url}/rich`);
  await page.keyboard.press("Enter");
  const text = page.locator(".article");
  for (const kept of ["h2", "figcaption", "table", "pre", "math"])
    await expect(text.locator(kept)).toHaveCount(1);
  await expect(text.locator("pre")).toHaveText("grow(<b>)");
  await expect(text.locator("img")).toHaveJSProperty("naturalWidth", 300);
  await expect(
    text.locator("script, style, form, input, [onclick], [onload], [href^=javascript], p[style]"),
  ).toHaveCount(0);
  expect(await page.evaluate(() => window.hit)).toBeUndefined();
  await word(page, "next").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The next page");
  expect(outside).toEqual([]);
});

test("before you read: ten words at most, each with a meaning, and figures that follow ticks and clicks", async ({
  page,
  web,
}) => {
  await page.goto(`/read?url=${web.url}/photosynthesis-two-stages.html`);
  const summary = page.locator("summary").filter({ hasText: "Before you read" });
  const figures = async () => (await summary.textContent()).match(/\d+/g).map(Number);
  await summary.click();
  await button(page, "Add 10 words to my review").waitFor();
  const rows = page.locator("details li").filter({ has: page.getByRole("checkbox") });
  await expect(rows.locator("bdi")).toHaveText(Array(10).fill(/\w/));
  const [, before, after] = await figures();
  expect(before).toBe(await coverage(page));

  await rows.first().getByRole("checkbox").uncheck();
  await expect(button(page, "Add 9 words to my review")).toBeVisible();
  const [words, , fewer] = await figures();
  expect([words, fewer < after]).toEqual([9, true]);

  const lemmas = await rows.locator("label b").allTextContents();
  await teach(page, Object.fromEntries(lemmas.map((lemma) => [lemma, true])));
  await page.locator("[data-new]:not(a *)").last().click();
  await expect(
    rows.filter({ has: page.locator("label b").getByText(lemmas[0], { exact: true }) }),
  ).toHaveCount(0);
  await expect.poll(() => coverage(page)).toBeGreaterThanOrEqual(after);
});

test("pointing at a marked word shows its whole gloss", async ({ page }) => {
  await paste(page, TEXT);
  await expect(word(page, "Ocelots")).toHaveAttribute("data-gloss", /cat/);
  await word(page, "Ocelots").hover();
  await expect(page.getByRole("tooltip")).toHaveText(await word(page, "Ocelots").getAttribute("data-gloss"));
  await word(page, "river").hover();
  await expect(page.getByRole("tooltip")).toBeHidden();
});

test("PDF, EPUB and text files open, for their owner alone, at the place where reading stopped", async ({
  page,
  browser,
}) => {
  const chapter = Array.from({ length: 60 }, (_, n) => `<p>This is paragraph ${n}. ${TEXT}</p>`).join("");
  await page.setContent(chapter);
  const files = {
    "notes.pdf": await page.pdf(),
    "notes.txt": Buffer.from(`\ufeff${TEXT}\r\n\r\n${TEXT}`, "utf16le"),
    "book.epub": Buffer.from(
      zipSync({
        mimetype: [strToU8("application/epub+zip"), { level: 0 }],
        "META-INF/container.xml": strToU8(
          '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
        ),
        "book.opf": strToU8(
          '<package><metadata><dc:title>Cats</dc:title></metadata><manifest><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>',
        ),
        "a.xhtml": strToU8(`<html><body>${chapter}</body></html>`),
      }),
    ),
  };
  for (const [name, buffer] of Object.entries(files)) {
    await page.goto("/read");
    await page.locator("[type=file]").setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
    await page.locator("form:has([type=file]) button").click();
    await expect(word(page, "ocelot").first()).toHaveAttribute("data-new");
  }

  const middle = page.locator(".article p").nth(40);
  const placeSaved = page.waitForResponse((response) =>
    /"place":0\.[5-7]/.test(response.request().postData() ?? ""),
  );
  await middle.evaluate((paragraph) => paragraph.scrollIntoView());
  await placeSaved;
  await link(page, "Read").click();
  await link(page, "Cats").click();
  await expect(middle).toBeInViewport();

  const stranger = await browser.newPage();
  await stranger.goto(page.url());
  await expect(stranger.getByText("This page was not found.")).toBeVisible();
  await stranger.close();
});

test("an over-long text is refused, and stays in its box", async ({ page }) => {
  await page.goto("/read");
  await page.getByLabel("Paste a text").evaluate((box) => Object.assign(box, { value: "a".repeat(500_001) }));
  await page.locator("form:has(textarea) button").click();
  await expect(page.getByText("at most 500,000 characters")).toBeVisible();
  expect((await page.getByLabel("Paste a text").inputValue()).length).toBe(500_001);
});

test("the bookmarklet opens a page, which is kept in a history that can be cleared and turned off", async ({
  page,
  web,
}) => {
  await page.goto("/read");
  await expect(link(page, "Read in Legible")).toHaveAttribute("href", /^javascript:/);
  const script = await link(page, "Read in Legible").getAttribute("href");
  const read = async () => {
    await page.goto(`${web.url}/gravity-for-beginners.html`);
    const noted = page.waitForResponse(
      (response) => response.request().postData()?.includes('"place"') ?? false,
    );
    await page.evaluate(script);
    await noted;
    await page.goto("/read");
  };
  await read();
  await button(page, "Clear history").click();
  await expect(page.getByText("Pages I have read")).toBeHidden();

  await page.goto("/settings");
  await Promise.all([page.waitForResponse("**/settings"), page.getByLabel("Keep a history").uncheck()]);
  await read();
  await expect(page.getByText("Pages I have read")).toBeHidden();
});

test("a text that is one long block opens without a jump", async ({ page, web }) => {
  web.routes["/one-block"] = article(`<p>${`${TEXT} `.repeat(60)}</p>`);
  await page.setViewportSize({ width: 360, height: 800 });
  await page.goto(`/read?url=${web.url}/one-block`);
  await expect(word(page, "ocelot").first()).toHaveAttribute("data-gloss");
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().reduce((sum, { value }: never) => sum + value, 0);
  });
  expect(shift).toBeLessThan(0.01);
});

test("a gloss does not move the comma after its word", async ({ page }) => {
  await paste(page, "We study ethology, and the ocelot is our cat.");
  await expect(word(page, "ethology")).toHaveAttribute("data-above");
  const glossed = await word(page, "cat").boundingBox();
  await word(page, "ethology").click();
  await expect(word(page, "ethology")).not.toHaveAttribute("data-new");
  expect(await word(page, "cat").boundingBox()).toEqual(glossed);
});
