import { button, expect, openMyWords, paste, saved, teach, test, word } from "./fixtures";

const TEXT = "The crane is wading in the marsh near its nest. Young cranes eat insects and frogs.";

test("the text does not wait for its glosses, which come when the connection does", async ({ page }) => {
  await teach(page, { crane: false });
  await page.route("**/api/reader/glosses", (route) => route.abort());
  await paste(page, TEXT);
  await expect(word(page, "crane")).toHaveAttribute("data-new");
  await expect(word(page, "crane")).not.toHaveAttribute("data-gloss");
  await page.unrouteAll();
  await expect(word(page, "crane")).toHaveAttribute("data-gloss", /bird/, { timeout: 15_000 });
});

test("a chosen sense stands for the page, in My words and in Review, and can be changed there", async ({
  page,
}) => {
  await teach(page, { crane: true });
  await paste(page, TEXT);
  await word(page, "crane").click();
  await saved(page);
  await expect(word(page, "cranes")).toHaveAttribute("data-gloss", /bird/);
  await button(page, "More").click();
  const entry = page.getByRole("dialog");
  await expect(entry.getByRole("button", { pressed: true })).toContainText("bird");
  await entry.getByRole("button", { name: /lifts and moves/ }).click();
  await expect(entry).toBeHidden();
  await expect(word(page, "cranes")).toHaveAttribute("data-gloss", /lifts/);
  await page.reload();
  await expect(word(page, "cranes")).toHaveAttribute("data-gloss", /lifts/);

  await openMyWords(page);
  await expect(page.getByRole("listitem").filter({ hasText: "crane" })).toContainText("lifts");
  await page.getByRole("checkbox", { name: /^crane/ }).check();
  await button(page, "Learning").click();
  await expect(page.getByRole("listitem").filter({ hasText: "crane" })).toContainText("Learning");
  await page.goto("/review");
  await page.locator("summary").click();
  await expect(page.getByText("lifting tackle")).toBeVisible();
  await button(page, "Other meanings").click();
  await entry.getByRole("button", { name: /wading bird/ }).click();
  await expect(entry).toBeHidden();
  await expect(page.getByText("marshes and plains")).toBeVisible();
});

test("POST /api/gloss", async ({ app }) => {
  const response = await app.post("/api/gloss", { text: TEXT, start: 4, end: 9, vocabulary: 2000 });
  expect(await response.json()).toEqual({
    lemma: "crane",
    sense: "crane%1:05:00::",
    gloss: expect.stringMatching(/bird/),
    language: "en",
  });
  expect((await app.post("/api/gloss", { text: TEXT, start: 9, end: 4 })).status).toBe(400);
});

test("a meaning that WordNet lacks is listed, and can be picked", async ({ page }) => {
  await teach(page, { shell: true });
  await paste(page, "Crack the egg and throw away the shell. Then beat it with a fork.");
  await word(page, "shell").click();
  await saved(page);
  await expect(word(page, "shell")).toHaveAttribute("data-gloss", /hard|outer/);
  await button(page, "More").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /electrons/ })
    .click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await openMyWords(page);
  await expect(page.getByRole("listitem").filter({ hasText: "shell" })).toContainText("electrons");
});
