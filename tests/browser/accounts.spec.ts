import Provider from "oidc-provider";
import { runCommand } from "../support/app";
import { startSchool } from "../support/school";
import { startSite } from "../support/site";
import { answersOf, button, expect, link, ranked, saved, search, teach, test, titles } from "./fixtures";
import { enter, signOut, signUp } from "./pupils";

test("guest, placement, search, learner, sign-up: a second browser finds the same words and order", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto("/");
  await link(page, "Take the word test").click();
  for (let turn = 1; turn <= 15; turn++) {
    await expect(page.getByText(`${turn} / 15`)).toBeVisible();
    await page.keyboard.press(turn % 2 ? "y" : "ArrowLeft");
  }
  await expect(page.getByText(/You know about [\d,]+ words \([ABC][12]\)/)).toBeVisible();
  await link(page, "Start searching").click();
  await expect(link(page, "Take the word test")).toBeHidden();
  await search(page, "photosynthesis");
  await ranked(page);
  await link(page, "Read with help").first().click();
  await page.locator("[data-new]:not(a *)").first().click();
  await saved(page);
  const answers = await answersOf(page);
  await signUp(page, "learner-one");
  await link(page, "Review").click();
  await link(page, "Say if it is yours").click();
  await button(page, "Yes, add them to my account").click();
  await expect(page).toHaveURL("/");
  await expect(link(page, "Say if it is yours")).toBeHidden();

  const second = await browser.newPage({ baseURL });
  await enter(second, "Sign in", "Learner-One");
  await expect(link(second, "learner-one")).toBeVisible();
  for (const tab of [page, second]) {
    await tab.goto("/search?q=photosynthesis");
    await ranked(tab);
  }
  expect([await answersOf(second), await titles(second)]).toEqual([answers, await titles(page)]);
  await second.close();
});

test("on a shared computer, signing out starts a new guest and signing in asks before merging", async ({
  page,
}) => {
  await signUp(page, "shared");
  await teach(page, { river: true });
  for (const [choice, word, expected] of [
    ["No, delete them", "thwart", ["river"]],
    ["Yes, add them to my account", "enzyme", ["river", "enzyme"]],
  ]) {
    await signOut(page);
    expect(await answersOf(page)).toEqual([]);
    await teach(page, { [word]: false });
    await enter(page, "Sign in", "shared");
    await button(page, choice).click();
    await expect(page).toHaveURL("/");
    expect((await answersOf(page)).map(({ word }) => word)).toEqual(expected);
  }
});

test("passwords are changed and reset, and everything can be deleted", async ({
  page,
  browser,
  baseURL,
  app,
}) => {
  await signUp(page, "changer");
  await teach(page, { river: true });
  const elsewhere = await browser.newPage({ baseURL, storageState: await page.context().storageState() });
  await page.goto("/account");
  await page.getByLabel("Old password").fill("correct horse");
  await page.getByLabel(/^New password/).fill("battery staple");
  await button(page, "Change password").click();
  await expect(page.getByText("Your password is changed")).toBeVisible();
  expect([(await answersOf(page)).length, (await elsewhere.request.get("/api/vocabulary")).status()]).toEqual(
    [1, 401],
  );
  await elsewhere.close();

  const password = (await runCommand(["users", "reset-password", "changer"], app.settings)).stdout.trim();
  await enter(page, "Sign in", "changer", "battery staple");
  await expect(page.getByText("The name or the password is wrong.")).toBeVisible();
  await enter(page, "Sign in", "changer", password);
  await link(page, "changer").click();
  await page.getByText("Delete all my data").click();
  await page.getByLabel("Your password").fill(password);
  await page.getByLabel("I understand").check();
  await button(page, "Delete everything").click();
  await expect(page.getByText("Everything is deleted.")).toBeVisible();
  await signUp(page, "changer");
  expect(await answersOf(page)).toEqual([]);
});

test("a real OIDC server asks each pupil at one computer who they are", async ({ browser }) => {
  // Another address than Legible's, so that the way back is from another site.
  const school = await startSite({}, "127.0.0.2");
  const app = await startSchool({
    LEGIBLE_OIDC_ISSUER: school.url,
    LEGIBLE_OIDC_ID: "legible",
    LEGIBLE_OIDC_SECRET: "secret",
    LEGIBLE_OIDC_NAME: "School",
  });
  const provider = new Provider(school.url, {
    clients: [
      { client_id: "legible", client_secret: "secret", redirect_uris: [`${app.url}/api/auth/callback/oidc`] },
    ],
    claims: { openid: ["sub"], profile: ["name"] },
    findAccount: (_context, accountId) => ({
      accountId,
      claims: () => ({ sub: accountId, name: `Pupil ${accountId}` }),
    }),
  }).callback();
  school.routes["*"] = (response, request) => provider(request, response);

  const page = await browser.newPage({ baseURL: app.url });
  for (const [login, words] of [
    ["7", []],
    ["8", []],
    ["7", ["river"]],
  ] as const) {
    await page.goto("/account");
    await button(page, "Continue with School").click();
    await page.locator("[name=login]").fill(login);
    await page.locator("[name=password]").fill("any");
    await button(page, "Sign-in").click();
    await button(page, "Continue").click();
    await expect(link(page, `Pupil ${login}`)).toBeVisible();
    expect((await answersOf(page)).map(({ word }) => word)).toEqual(words);
    await teach(page, { [login === "7" ? "river" : "lake"]: true });
    await signOut(page);
  }
  await page.close();
  school.close();
  await app.stop();
});
