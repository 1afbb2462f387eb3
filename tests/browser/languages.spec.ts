import { button, expect, paste, test, word } from "./fixtures";

test.describe("a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });
  const question = "Quer ver os significados em português?";

  test("is offered Portuguese, and reads with it", async ({ page }) => {
    await page.goto("/");
    await button(page, "Sim").click();
    await expect(page.getByText(question)).toBeHidden();
    await paste(page, "Plants live by photosynthesis.");
    await expect(word(page, "photosynthesis")).toHaveAttribute("data-gloss", "fotossíntese");
  });

  test("is not asked again after saying no", async ({ page }) => {
    await page.goto("/");
    await button(page, "Não, obrigado").click();
    await expect(page.getByText(question)).toBeHidden();
    await page.reload();
    await expect(page.getByText(question)).toBeHidden();
    await page.goto("/settings");
    await expect(page.getByLabel("Show meanings in")).toHaveValue("en");
  });
});

test.describe("an Arabic browser", () => {
  test.use({ locale: "ar-EG", viewport: { width: 360, height: 740 } });

  test("is asked from right to left", async ({ page }) => {
    await page.goto("/");
    await expect(button(page, "نعم")).toHaveCSS("direction", "rtl");
  });
});
