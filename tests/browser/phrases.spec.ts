import { expect, openMyWords, paste, saved, teach, test, word } from "./fixtures";

test("a split phrasal verb is glossed once, and clicked and kept as one word", async ({ page }) => {
  await teach(page, { "called off": false });
  await paste(page, "It rained all day, so they called the game off. We walked up the hill.");
  await expect(word(page, "called")).toHaveAttribute("data-gloss", /cancel|not happen|stop/);
  await expect(word(page, "off")).toHaveAttribute("data-new");
  expect(await word(page, "off").evaluate((half) => getComputedStyle(half, "::after").content)).toBe("none");
  await expect(word(page, "walked")).not.toHaveAttribute("data-new");

  await word(page, "off").click();
  await saved(page);
  await expect(word(page, "called")).not.toHaveAttribute("data-new");
  await openMyWords(page);
  await expect(page.getByRole("listitem").filter({ hasText: "call off" })).toContainText("Known");
});
