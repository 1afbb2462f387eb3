// Every form is sent with the network cut, and again once it is back.
import type { Locator, Page } from "@playwright/test";
import { article, PROSE } from "../support/site";
import { answersOf, button, expect, link, openMyWords, paste, ranked, test, word } from "./fixtures";
import { exported, signUp } from "./pupils";

const LOST = "Legible cannot be reached";
const typedIn = (page: Page) =>
  page
    .locator("input:not([type=hidden]), textarea, select")
    .evaluateAll((all) => all.map(({ value, checked }: never) => [value, checked]));

/** Fills the form in with whatever it needs. */
async function fillIn(form: Locator) {
  for (const field of await form.locator("input:not([type=hidden]), textarea").all()) {
    const type = await field.getAttribute("type");
    if (type === "file")
      await field.setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("river") });
    else if (type === "checkbox") await field.check();
    else if (type !== "range") await field.fill("typed with care");
  }
}

async function cutEveryForm(page: Page, path: string) {
  await page.goto(path);
  if (path.startsWith("/search")) await ranked(page);
  // The router is there once the page has come alive.
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  await page.context().setOffline(true);
  await page
    .locator("details:has(form)")
    .evaluateAll((all) => all.map((one) => one.toggleAttribute("open", true)));
  const forms = await page.locator("form:not([method=dialog]):visible").all();
  for (const form of forms) {
    await fillIn(form);
    const typed = await typedIn(page);
    await form.evaluate((one: HTMLFormElement) =>
      one.requestSubmit(one.querySelector("button[type=submit]")),
    );
    await expect(form.getByRole("alert"), path).toContainText(LOST);
    await expect(form.getByRole("button", { name: "Try again" })).toBeVisible();
    expect(await typedIn(page), path).toEqual(typed);
  }
  await page.context().setOffline(false);
  expect(forms.length, path).toBeGreaterThan(0);
}

test("no form loses its page or what was typed", async ({ page, web }) => {
  page.on("dialog", (dialog) => dialog.accept());
  for (const path of ["/", "/account", "/account?new=1", "/account/finish"]) await cutEveryForm(page, path);
  await paste(page, "The glacier moves slowly.");
  await page.goto(`/read?url=${web.url}/volcanoes-for-beginners.html`);
  await expect.poll(async () => JSON.stringify(await exported(page))).toContain("volcanoes");
  await page.goto("/words/import");
  const buffer = Buffer.from("word,status\nthwart,learning\n");
  await page.locator("[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await page.locator("[name=confirmed]").click();
  await expect(button(page, "Undo")).toBeVisible();
  const pages = ["/read", "/words", "/words/import", "/review", "/settings", "/search?q=volcanoes"];
  for (const path of pages) await cutEveryForm(page, path);
  await signUp(page, "Offline");
  for (const path of ["/account/merge", "/account"]) await cutEveryForm(page, path);
});

test("trying again sends what was typed, by the button that was pressed", async ({ page, context }) => {
  async function acrossCut(act: () => Promise<unknown>) {
    await page.locator("next-route-announcer").waitFor({ state: "attached" });
    await context.setOffline(true);
    await act();
    await expect(page.getByText(LOST)).toBeVisible();
    await context.setOffline(false);
    await button(page, "Try again").click();
    await expect(page.getByText(LOST)).toBeHidden();
  }
  await page.goto("/words/import");
  const buffer = Buffer.from("word,status\nthwart,learning\n");
  await page.locator("[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await page.locator("[name=confirmed]").waitFor();
  await acrossCut(() => page.locator("[name=confirmed]").click());

  await openMyWords(page);
  await page.getByText("Add a note").click();
  await page.locator("[name=note]").fill("to stop a plan");
  await acrossCut(() => button(page, "Save").click());
  await link(page, "Review").click();
  await page.locator("summary").click();
  await acrossCut(() => page.locator("[name=grade]").last().click());
  expect(await answersOf(page)).toEqual([{ word: "thwart", known: true }]);

  await link(page, "Settings").click();
  await page.getByLabel("Keep a history").waitFor();
  await acrossCut(() => page.getByLabel("Keep a history").uncheck());
  await link(page, "Read").click();
  await page.getByLabel("Paste a text").fill("The glacier moves slowly.");
  await acrossCut(() => page.locator("form:has(textarea) button").click());
  await expect(word(page, "glacier")).toBeVisible();
  expect(JSON.stringify(await exported(page))).toMatch(/^(?=.*to stop a plan)(?=.*"keepHistory":false)/);

  await page.goto("/");
  await page.getByRole("searchbox").fill("volcanoes");
  await acrossCut(() => page.keyboard.press("Enter"));
  await expect(page).toHaveURL(/q=volcanoes/);
});

test("a link that cannot be followed keeps the page, and what is done there is still saved", async ({
  page,
  context,
  web,
}) => {
  web.routes["/linked"] = article(
    `${PROSE}<p>Read about <a href="/gravity-for-beginners.html">gravity</a> as well.</p>`,
  );
  await page.goto(`/read?url=${web.url}/linked`);
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  const [here, inText] = [page.url(), page.locator(".article a").first()];
  await context.setOffline(true);
  for (const follow of [link(page, "Review"), link(page, /^Open on/), inText]) {
    await follow.press("Enter");
    const notice = page.locator(".fixed > [role=alert]").filter({ hasText: LOST });
    await notice.getByRole("button", { name: "Close" }).click();
    await expect(page).toHaveURL(here);
  }
  await inText.press("Enter");
  await expect(button(page, "Close")).toBeVisible();
  await context.setOffline(false);
  await word(page, "water").click();
  await expect.poll(() => answersOf(page)).toEqual([{ word: "water", known: false }]);
  await page.locator(".fixed").getByRole("button", { name: "Try again" }).click();
  await expect(page).toHaveURL(/gravity-for-beginners/);

  await page.route(/\/review/, (route) => route.fulfill({ status: 502 }), { times: 1 });
  await link(page, "Review").click();
  await expect(page.getByText("could not do this just now")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { name: "Nothing to review yet" })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/gravity-for-beginners/);
});

test("with no network, More says so, and a click outlasts a reload", async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await paste(page, "The patient has pneumonia.");
  await page.route("**/*", (route) =>
    route.request().method() === "POST" ? route.abort() : route.continue(),
  );
  await word(page, "pneumonia").click();
  await expect(page.getByText("1 answer not saved yet")).toBeVisible();
  await page.keyboard.press("m");
  await expect(page.getByRole("dialog")).toContainText(LOST);
  await expect(page.getByRole("dialog")).not.toContainText("not in the dictionary");
  await page.reload();
  await expect(page.getByText("1 answer not saved yet")).toBeVisible();
  await page.unrouteAll();
  await expect.poll(() => answersOf(page)).toEqual([{ word: "pneumonia", known: true }]);
});
