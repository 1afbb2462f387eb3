import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { runCommand, scratchFolder } from "../support/app";
import { startSchool } from "../support/school";
import { article, PROSE } from "../support/site";
import { answersOf, button, expect, link, paste, saved, search, teach, test, word } from "./fixtures";
import { enter, exported, fillSignIn, signOut, signUp } from "./pupils";

const DIARY = "My brother is in hospital with pneumonia.";

/** A text in the reader, a search, and a text that is half typed. */
async function work([reader, results, shelf]: Page[], text: string, query: string) {
  await paste(reader, text);
  await results.goto("/");
  await search(results, query);
  await shelf.goto("/words");
  await link(shelf, "Read").click();
  await shelf.getByLabel("Paste a text").fill(text);
}

test("two pupils with three tabs each see and change nothing of each other's", async ({ page, context }) => {
  const hers = [page, await context.newPage(), await context.newPage()];
  await signUp(page, "Alice");
  await work(hers, DIARY, "volcanoes");
  await word(page, "pneumonia").click();
  await saved(page);
  await link(hers[1], "Alice").click();
  await button(hers[1], "Sign out").click();
  for (const tab of hers) {
    await expect(link(tab, "Sign in")).toBeVisible();
    await expect(tab).toHaveURL("/");
  }

  const his = [await context.newPage(), await context.newPage(), await context.newPage()];
  await signUp(his[0], "Bob");
  await work(his, "The glacier moves slowly.", "photosynthesis");
  await word(his[0], "glacier").click();
  await saved(his[0]);
  for (const tab of hers) {
    await expect(link(tab, "Bob")).toBeVisible();
    for (let step = 0; step < 3 && tab.url() !== "about:blank"; step++) {
      await tab.goBack();
      const typed = await tab.locator("textarea").evaluateAll((all) => all.map(({ value }: never) => value));
      expect(`${await tab.content()} ${typed}`).not.toMatch(/pneumonia|Alice/);
    }
  }
  expect(JSON.stringify(await exported(his[0]))).not.toMatch(/pneumonia/);

  await signOut(his[2]);
  await enter(his[2], "Sign in", "Alice");
  for (const tab of his) await expect(link(tab, "Alice")).toBeVisible();
  expect((await answersOf(page)).map(({ word }) => word)).toEqual(["pneumonia"]);
  expect(JSON.stringify(await exported(page))).not.toMatch(/glacier/);
});

test("a tab that heard of no change is refused at its first click, and clears itself", async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await signUp(page, "Cleo");
  await paste(page, DIARY);
  const other = await browser.newPage({ baseURL });
  await signUp(other, "Dan");
  await context.addCookies(await other.context().cookies());
  await word(page, "pneumonia").click();
  await expect(link(page, "Dan")).toBeVisible();
  await expect(page).toHaveURL("/");
  expect(await answersOf(other)).toEqual([]);
  await other.close();
});

test("with no JavaScript, an old tab's form is refused and the learner's own is taken", async ({
  browser,
  baseURL,
}) => {
  const context = await browser.newContext({ baseURL, javaScriptEnabled: false });
  const [old, page] = [await context.newPage(), await context.newPage()];
  await signUp(page, "Eve");
  await old.goto("/settings");
  await signOut(page);
  await signUp(page, "Finn");
  for (const expected of [null, "ja"]) {
    await old.getByLabel("My first language").selectOption("ja");
    await old.locator("form:has([name=firstLanguage]) button").click();
    await expect(old.getByText("opened for someone else")).toHaveCount(expected ? 0 : 1);
    await expect.poll(async () => (await exported(page)).preferences.firstLanguage).toBe(expected);
  }
  await context.close();
});

test("on a phone, an ended session says so, keeps the answers, and returns to the page", async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await signUp(page, "Gina");
  await paste(page, DIARY);
  const address = page.url();
  const password = (await runCommand(["users", "reset-password", "Gina"], app.settings)).stdout.trim();
  await word(page, "pneumonia").click();
  await expect(page.getByText("You are signed out. Sign in to save 1 answer.")).toBeVisible();
  await expect(page.getByText("Saved.")).toBeHidden();
  await link(page, "Sign in").click({ trial: true });
  await button(page, "Sign in").click();
  await fillSignIn(page, "Sign in", "Gina", password);
  await expect(page).toHaveURL(address);
  await expect.poll(() => answersOf(page)).toEqual([{ word: "pneumonia", known: true }]);

  await expect(link(page, "Gina")).toBeVisible();
  await runCommand(["users", "remove", "Gina"], app.settings);
  await link(page, "My words").click();
  await expect(link(page, "Gina")).toBeHidden();
  await button(page, "Go on without an account").click();
  await expect(page.getByRole("searchbox")).toBeVisible();
});

test("a guest finishes on this computer", async ({ page, context }) => {
  await teach(page, { river: true });
  await paste(page, DIARY);
  const other = await context.newPage();
  await other.goto("/");
  await link(other, "Finish on this computer").click();
  await expect(other.getByRole("listitem")).toHaveText([/1 word.*river/, /1 text.*pneumonia/]);
  const cookies = await context.cookies();
  await button(other, "Delete my work and finish").click();
  await expect(other.getByText("Everything is deleted.")).toBeVisible();
  await expect(page).toHaveURL("/");
  await context.addCookies(cookies);
  expect(await answersOf(page)).toEqual([]);
});

test("two Settings tabs do not overwrite each other", async ({ page, context }) => {
  await page.goto("/settings");
  const other = await context.newPage();
  await other.goto("/settings");
  const settings = async () => (await exported(page)).preferences;
  await page.getByLabel("Keep a history").uncheck();
  await expect.poll(settings).toMatchObject({ keepHistory: false });
  await other.getByLabel("My first language").selectOption("es");
  await expect.poll(settings).toMatchObject({ keepHistory: false, firstLanguage: "es" });
});

test("with no guests, a library link leads through sign-in to the page with its pictures", async ({
  browser,
}) => {
  const [school, folder] = [await startSchool({ LEGIBLE_GUESTS: "0" }), scratchFolder()];
  const script = "<script>document.title = 'ran'</script>";
  writeFileSync(join(folder, "leaves.html"), article(`${PROSE}<img src="class.svg">${script}`, "Leaves"));
  writeFileSync(join(folder, "class.svg"), '<svg xmlns="http://www.w3.org/2000/svg" width="77" height="9"/>');
  await runCommand(["library", "add", folder], school.settings);
  const page = await browser.newPage({ baseURL: school.url });
  await signUp(page, "Hana");
  const { results } = await (await page.request.get("/api/search?q=photosynthesis&until=results")).json();
  await signOut(page);
  await page.goto(results[0].url);
  await fillSignIn(page, "Sign in", "Hana");
  await expect(page.locator("article img")).toHaveJSProperty("naturalWidth", 77);
  await expect(page).toHaveTitle("Leaves");
  await page.close();
  await school.stop();
});
