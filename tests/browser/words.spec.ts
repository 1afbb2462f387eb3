import { readFile, writeFile } from "node:fs/promises";
import { answersOf, button, expect, link, openMyWords, paste, saved, teach, test, word } from "./fixtures";

const row = (page, lemma) =>
  page.getByRole("listitem").filter({ has: page.locator(`[type=checkbox][value="${lemma}"]`) });
const upload = (page, name, buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/csv", buffer });

test("my words keeps each word's sentence and page, and can be searched, noted and changed in bulk", async ({
  page,
  web,
}) => {
  await page.goto(`/read?url=${web.url}/volcanoes-for-beginners.html`);
  await word(page, "mountain").first().click();
  await saved(page);
  await teach(page, { thwart: false, river: true });
  await openMyWords(page);
  await expect(row(page, "mountain").locator("p b")).toHaveText("mountain");
  await expect(row(page, "mountain").getByRole("link")).toHaveAttribute("href", /volcanoes-for-beginners/);

  await row(page, "thwart").getByText("Add a note").click();
  await page.getByLabel("Your note on “thwart”").fill("<b>stop</b> a plan");
  await row(page, "thwart").getByRole("button", { name: "Save" }).click();
  await expect(row(page, "thwart").locator("p")).toHaveText("<b>stop</b> a plan");
  await page.getByRole("searchbox").fill("PLAN");
  await page.keyboard.press("Enter");
  await expect(page.locator("[type=checkbox][name=lemma]")).toHaveCount(1);

  await page.goto("/words?status=unknown");
  await page.getByLabel("Choose all 2").check();
  await button(page, "Learning").click();
  await link(page, "Learning 2").click();
  await row(page, "mountain").getByRole("checkbox").check();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Remove").click();
  await expect(link(page, "All 2")).toBeVisible();
});

test("a word is reviewed in its sentence until it is known", async ({ page }) => {
  await paste(page, "The ocelot is in the tree.");
  await page.getByText("Before you read").click();
  await button(page, "Add 1 word to my review").click();
  await expect(page.getByText("1 word added")).toBeVisible();
  await link(page, "Review").click();
  await expect(page.getByText("Show the meaning")).toBeFocused();
  await expect(page.locator("form")).toContainText("The ocelot is in the tree.");
  await expect(page.getByText(/nocturnal wildcat/)).toBeHidden();
  await page.keyboard.press("Space");
  await expect(page.getByText(/nocturnal wildcat/)).toBeVisible();
  await page.keyboard.press("4");
  await expect(page.getByText(/Your next word is ready in \d+ days/)).toBeVisible();
  expect(await answersOf(page)).toEqual([{ word: "ocelot", known: true }]);
});

test("a list is previewed, imported, exported and undone", async ({ page }) => {
  await page.goto("/words/import");
  await upload(page, "photo.csv", Buffer.from("%PDF-1.4"));
  await expect(page.getByText("not a word list")).toBeVisible();
  await upload(
    page,
    "class.txt",
    Buffer.from("\ufeffUnit 3\r\n\r\nWORD\tNote\r\nHarbours\t=cmd()\r\nthwart\t\r\n", "utf16le"),
  );
  await expect(page.getByText("Unknown: 2")).toBeVisible();
  await page.getByLabel("Known", { exact: true }).check();
  await expect(page.getByText("Known: 2", { exact: true })).toBeVisible();
  expect(await answersOf(page)).toEqual([]);
  await button(page, "Import 2 words").click();
  await expect(page.getByText("2 words imported")).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Spreadsheet (CSV)").click(),
  ]);
  const csv = await readFile(await download.path());
  expect(csv.toString()).toContain(`"'=cmd()"`);
  await upload(page, "again.csv", csv);
  await expect(page.getByText("You already have everything")).toBeVisible();
  await button(page, "Undo").click();
  await expect.poll(() => answersOf(page)).toEqual([]);
});

test("a list in Shift JIS asks for its encoding and its column, and the next file starts afresh", async ({
  page,
}) => {
  await page.goto("/words/import");
  await upload(page, "old.csv", Buffer.from("mountain,ŽR"));
  await button(page, "Import 1 word").click();
  await expect(page.getByText("1 word imported")).toBeVisible();

  await upload(
    page,
    "excel.csv",
    Buffer.from("word,meaning\r\n\x8e\x52,mountain\r\n\x90\xec,river", "latin1"),
  );
  await expect(page.getByText("encoding is not UTF-8")).toBeVisible();
  await page.getByLabel("Text encoding").selectOption("shift_jis");
  await expect(page.getByText("are not English. It begins: “山”, “川”")).toBeVisible();
  const column = page.getByLabel("The English words are in");
  await column.focus();
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("row", { name: "river 川" })).toBeVisible();
  await expect(column).toBeFocused();
  await page.getByLabel("Replace mine").check();
  await button(page, "Import 2 words").click();
  await expect(page.getByText("2 words imported")).toBeVisible();

  await upload(page, "a.csv", Buffer.from("hot,cold"));
  await column.selectOption("2");
  await expect(page.getByRole("row", { name: "cold hot" })).toBeVisible();
  await upload(page, "b.csv", Buffer.from("wet,dry"));
  await expect(page.getByRole("row", { name: "wet dry" })).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Lute: all my words").click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toContain('"mountain","山');
});

test("an export that is larger than any one request may be comes back, also across a network cut", async ({
  page,
}) => {
  const archive = await (await page.request.get("/api/vocabulary/export")).json();
  const html = `<p>${"The river runs. ".repeat(31_250)}</p>`;
  const documents = Array.from({ length: 110 }, () => ({
    id: crypto.randomUUID(),
    title: "Rivers",
    html,
    at: new Date(),
  }));
  const path = test.info().outputPath("legible.json");
  await writeFile(path, JSON.stringify({ ...archive, documents }));
  await page.goto("/words/import");
  await page.route(/piece=3&/, (route) => route.abort(), { times: 1 });
  await page.getByLabel("Choose a file").setInputFiles(path);
  await button(page, "Try again").click();
  await button(page, "Import").click({ timeout: 60_000 });
  await expect(button(page, "Undo")).toBeVisible({ timeout: 60_000 });
  const back = (await (await page.request.get("/api/vocabulary/export")).json()).documents;
  expect(back.filter((text) => text.html === html).length).toBe(110);
});

test("a history of answers draws a chart", async ({ page }) => {
  const archive = await (await page.request.get("/api/vocabulary/export")).json();
  const answers = ["enzyme", "thwart", "ubiquitous"].map((lemma, month) => ({
    lemma,
    known: true,
    source: "asked",
    at: new Date(2026, month),
  }));
  await page.goto("/words/import");
  await upload(page, "legible.json", Buffer.from(JSON.stringify({ ...archive, answers })));
  await button(page, "Import 3 words").click();
  await expect(page.getByText("3 words imported")).toBeVisible();
  await page.goto("/words");
  await expect(page.getByRole("img", { name: /Your vocabulary over time/ })).toBeVisible();
});
