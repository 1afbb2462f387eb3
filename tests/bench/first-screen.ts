import { join } from "node:path";
import { startApp } from "../support/app";
import { quiet, timed } from "./measure";
import { options } from "./options";

/** The Legible that is built in the folder of --released, if that is given. */
export const startReleased = async () =>
  options.released
    ? startApp({}, { command: [process.execPath, join(options.released, "dist/cli.js")] })
    : undefined;

/** From sending a file to its first words on screen. */
export async function firstScreenOf(page, { url }, name: string, buffer: Buffer) {
  await page.goto(`${url}/read`);
  await page.locator("[type=file]").setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
  await quiet();
  return timed(async () => {
    await page.locator("form:has([type=file]) button").click();
    await page.locator(".article [data-word]").first().waitFor({ timeout: 120_000 });
  });
}
