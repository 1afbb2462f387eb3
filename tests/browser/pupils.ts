import type { Page } from "@playwright/test";
import { button, expect, link } from "./fixtures";

const PASSWORD = "correct horse";

export async function fillSignIn(page: Page, action: string, name: string, password = PASSWORD) {
  await page.getByLabel("Name").fill(name);
  await page.locator("[name=password]").first().fill(password);
  await button(page, action).click();
}

export async function enter(page: Page, action: string, name: string, password?: string) {
  await page.goto(action === "Sign in" ? "/account" : "/account?new=1");
  await fillSignIn(page, action, name, password);
}

export async function signUp(page: Page, name: string) {
  await enter(page, "Make an account", name);
  await expect(link(page, name)).toBeVisible();
}

export async function signOut(page: Page) {
  await page.goto("/account");
  await button(page, "Sign out").click();
  await expect(link(page, "Sign in")).toBeVisible();
}

export const exported = async (page: Page) => (await page.request.get("/api/vocabulary/export")).json();
