import { DRAWING, epub, navOf, png } from "../support/epub";
import { answersOf, expect, link, test } from "./fixtures";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

const filler = (count: number) =>
  `<p>${"The boats go out to sea before the sun is up. ".repeat(10)}</p>`.repeat(count);

test("a book has its pictures and contents, and its links lead there and back", async ({ page }) => {
  const dot = `data:image/png;base64,${(await png(50, 50)).toString("base64")}${" ".repeat(200)}`;
  const buffer = epub(
    {
      one: `<h2>Nets</h2><p><img src="a.png" alt="A net"/> ${DRAWING} <img src="${dot}" alt="A dot"/></p>${filler(20)}
        <p>See <a href="two.xhtml">the next chapter</a> for the lantern<a epub:type="noteref" href="three.xhtml#n">1</a>.</p>${filler(20)}`,
      two: `<h2>Boats</h2>${filler(300)}`,
      three: `<h2>Notes</h2>${filler(20)}<p id="n">It burned oil.</p>${filler(9)}`,
    },
    {
      files: {
        "a.png": await png(),
        "nav.xhtml": navOf([
          ["Nets", "one.xhtml"],
          ["Boats", "two.xhtml"],
          ["Notes", "three.xhtml"],
        ]),
      },
    },
  );
  await page.goto("/read");
  await page.locator("[type=file]").setInputFiles({ name: "sea.epub", buffer, mimeType: "" });
  await page.locator("form:has([type=file]) button").click();
  await expect
    .poll(() =>
      page
        .locator(".article img")
        .evaluateAll((all: HTMLImageElement[]) => all.map((one) => one.naturalWidth)),
    )
    .toEqual([60, 80, 50]);

  const heading = (name: string) => page.locator(".article h2").filter({ hasText: name });
  for (const [from, to] of [
    [link(page, "the next chapter"), heading("Boats")],
    [link(page, "[1]"), page.locator(".article p").filter({ hasText: "It burned oil." })],
  ]) {
    await from.evaluate((one) => one.scrollIntoView({ block: "center" }));
    await from.tap();
    await expect(to).toBeInViewport();
    await expect(to).toBeFocused();
    await page.goBack();
    await expect(from).toBeInViewport();
    await expect(from).toBeFocused();
  }
  expect(await answersOf(page)).toEqual([]);

  await page.locator("summary", { hasText: "Contents" }).tap();
  const sections = page.getByRole("navigation", { name: "Contents" }).getByRole("link");
  await expect(sections).toHaveText([/^Nets\d+ min\d+%/, /^Boats4 h\d+%/, /^Notes\d+ min\d+%/]);
  await sections.last().tap();
  await expect(heading("Notes")).toBeInViewport();
  await expect(page.getByText("Part 2 of 2").first()).toBeVisible();
});
