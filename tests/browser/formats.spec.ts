import sharp from "sharp";
import { docx, wordParagraph, wordPicture } from "../support/word";
import { expect, test, word } from "./fixtures";

const TEXT = "The ocelot hunts by the river, and sleeps in a tree all day.";

test("Word, Markdown and subtitle files open in the reader, which says what it cannot show", async ({
  page,
}) => {
  async function upload(name: string, body: string | Uint8Array) {
    await page.goto("/read");
    await page.locator("[type=file]").setInputFiles({ name, buffer: Buffer.from(body), mimeType: "" });
    await page.locator("form:has([type=file]) button").click();
  }
  const picture = await sharp({ create: { width: 300, height: 200, channels: 3, background: "teal" } })
    .png()
    .toBuffer();

  await upload(
    "cats.docx",
    docx(wordParagraph(TEXT) + wordParagraph(wordPicture("a.png")), { "word/a.png": picture }),
  );
  await expect(word(page, "ocelot")).toHaveAttribute("data-new");
  await expect(page.getByAltText("A wave")).toHaveJSProperty("naturalWidth", 300);

  await upload("cats.md", `# Cats\n\n**${TEXT}** ![A cat](cat.png)`);
  await expect(page.locator(".article strong")).toHaveText(TEXT);
  await expect(page.getByText(/Some pictures cannot be shown.*cat\.png/)).toBeVisible();

  await upload("cats.srt", `1\n00:00:01,000 --> 00:00:03,000\n<i>${TEXT}</i>\n`);
  await expect(page.locator(".article")).toHaveText(TEXT);

  await upload("cats.doc", Buffer.from("d0cf11e0a1b11ae1", "hex"));
  await expect(page.getByText(/old Word file/)).toBeVisible();
});
